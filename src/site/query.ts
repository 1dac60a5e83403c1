export const OPTIONS = [
  'table',
  'seed',
  'rules',
  'opponent',
  'replay',
  'speed',
  'inspect',
  'room',
  'scenario',
  'level',
  'demo',
  'daily',
  'friend',
  'walk',
  'edit',
];

/** What ends the sentence, or closes the bracket or quotation, that a link was written in. */
const TRAILING_MARK = /[\s.,;:!?)\]>"'’”*]/;

/** An ampersand as HTML writes it, however many times over. */
const HTML_AMPERSAND = /&(?:amp(?:;|%3B))+/gi;
/** Some apps add their own options after a second question mark. */
const SECOND_QUERY = new RegExp(`\\?(?=(?:${OPTIONS.join('|')}|utm_\\w+|\\w+clid)=)`, 'gi');
/** An option that was percent-encoded along with the one before it. */
const SWALLOWED = new RegExp(`[&;](?:amp;)*(?=(?:${OPTIONS.join('|')})(?:=|&|$))`, 'i');

/** Without the spaces around it, or the unseen characters that apps put in so that a long link can wrap. */
export function visible(text: string): string {
  return text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '').trim();
}

function withoutMarks(text: string): string {
  let end = text.length;
  while (TRAILING_MARK.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** What was encoded once too often has been decoded by now, and can be split. */
function optionsIn(name: string, value: string): [string, string][] {
  const whole = name.includes('=') ? name : `${name}=${value}`;
  // A seed may be any text, so nothing in it can be taken for damage.
  return (name === 'seed' ? [whole] : whole.split(SWALLOWED)).map((part) => {
    const [typed = '', ...rest] = part.split('=');
    const [option, given] = [withoutMarks(visible(typed)).toLowerCase(), rest.join('=')];
    return [option, option === 'seed' ? given : withoutMarks(visible(given))];
  });
}

/**
 * The options in a query string, as they were before a mail or chat app passed the link on. Everything that reads an
 * option starts here.
 */
export function readQuery(search: string): URLSearchParams {
  const mended = search.replace(/^\?+/, '').replace(SECOND_QUERY, '&').replace(HTML_AMPERSAND, '&');
  return new URLSearchParams([...new URLSearchParams(mended)].flatMap(([name, value]) => optionsIn(name, value)));
}

// A downloaded site's index.html and credits, which are the designer's and no longer the game's.
import { type About, CREDIT_META } from './about.ts';
import { DEFAULTS_META, STORAGE_META, VISITORS_META } from './defaults.ts';
import type { Additions } from './show.ts';

export const POSTER_SIZE = { width: 1200, height: 630 } as const;
const GAME_CREDIT = 'Chamber Deck, by the Chamber Deck developers, under the MIT licence.';
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '"': '&quot;',
  '<': '&lt;',
  '>': '&gt;',
  '\n': '&#10;',
};

const escaped = (text: string): string => text.replace(/[&"<>\n]/g, (sign) => ENTITIES[sign] as string);

/** Open Graph's tags are properties, and all others names. */
function meta(name: string, content: string | number | undefined): string[] {
  const key = name.startsWith('og:') ? 'property' : 'name';
  return content === undefined ? [] : [`<meta ${key}="${name}" content="${escaped(`${content}`)}" />`];
}

/** People write a folder's address with its last slash or without, or with the page's own name. */
function folderOf(siteAddress: string): string {
  return `${siteAddress.replace(/[?#].*/, '').replace(/\/(index\.html?)?$/i, '')}/`;
}

function previewTags({ about: { title }, poster, siteAddress }: Additions, description: string): string[] {
  const folder = siteAddress && folderOf(siteAddress);
  const picture = [
    ...meta('og:image', `${folder ?? ''}${poster}`),
    ...meta('og:image:width', POSTER_SIZE.width),
    ...meta('og:image:height', POSTER_SIZE.height),
    ...meta('og:image:alt', `A view of ${title}`),
    ...meta('twitter:card', 'summary_large_image'),
  ];
  return [
    ...meta('og:type', 'website'),
    ...meta('og:title', title),
    ...meta('og:description', description),
    ...meta('og:url', folder),
    ...(poster ? picture : []),
  ];
}

export function pageFor(page: string, additions: Additions): string {
  const { defaults, storageName, about, poster } = additions;
  const { title, byline, link, credits } = about;
  const description = about.description ?? `Look round ${title}, then sit down to a game of cards in it.`;
  const head = [
    ...meta(DEFAULTS_META, `${new URLSearchParams(defaults)}`),
    ...meta(STORAGE_META, storageName),
    ...meta(VISITORS_META, ''),
    ...credits.flatMap((credit) => meta(CREDIT_META, credit)),
    ...meta('description', description),
    ...meta('author', byline),
    ...(link ? [`<link rel="author" href="${escaped(link)}" />`] : []),
    ...previewTags(additions, description),
    `<title>${escaped([title, byline].filter(Boolean).join(' · '))}</title>`,
  ];
  const backdrop =
    poster && ` style="background: linear-gradient(#060911b0, #060911b0), url(${poster}) center / cover"`;
  // By functions, since a `$` in a designer's text would otherwise be a pattern.
  return page
    .replace(/<meta name="description"[^>]*>\s*/, '')
    .replace(/<title>.*?<\/title>/, () => head.join('\n    '))
    .replace('id="splash"', (id) => id + (backdrop ?? ''))
    .replaceAll('<strong>CHAMBER DECK<', () => `<strong>${escaped(title)}<`);
}

export function creditsText({ title, byline, link, credits }: About): string {
  const game = `${GAME_CREDIT}\nThe Credits page of its menu, and licenses.md, name what it is made with.`;
  return `${[[title, byline, link].filter(Boolean).join('\n'), ...credits, game].join('\n\n')}\n`;
}

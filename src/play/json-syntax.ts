// People edit these files by hand. Each browser words JSON.parse's complaint in its own way, and some give no line.
import { brief } from './file-problem.ts';

/** Quoted text, which may run to the end of a file that was cut short; or a sign; or anything else. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*(?:"|\\?$)|[{}[\],:]|[^ \t\r\n{}[\],:]+/g;
/** In a longer line, a mistake's place is given as well. */
const SHORT_LINE = 120;
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']' };

type Expected = 'value' | 'name' | 'colon' | 'comma';

function isPlainValue(token: string): boolean {
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

function causeAt(token: string, previous: string, expected: Expected, closer: string | undefined): string {
  if (/^(\/[/*]|#)/.test(token)) return 'has a comment, which JSON does not allow.';
  if (token.startsWith('```')) return 'has the ``` that marks code in a chat or a page. Take those lines out.';
  if (/^[“”„‘’']/.test(token)) return `has ${token[0]} in place of a straight double quote (").`;
  if (/^\s/.test(token)) return 'has a special space, such as a no-break space. Type its spaces again.';
  if (token.startsWith('"') && !isPlainValue(token))
    return /\\/.test(token)
      ? 'has a backslash in its text. Write / or \\\\ for it.'
      : 'has text with no closing quote, or with a tab or a line break in it.';
  if (previous === ',' && token === closer) return `has a ${closer} straight after a comma. Take the comma out.`;
  const wanted = {
    value: 'a number, true, false, a list, an object or text in double quotes',
    name: 'a name in double quotes',
    colon: 'a colon',
    comma: closer ? `a comma or ${closer}` : 'the end of the file',
  }[expected];
  return `has ${brief(token)} where ${wanted} should be.`;
}

function placeOf(text: string, index: number): string {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return `Line ${lines.length}${column > SHORT_LINE ? `, at character ${column},` : ''}`;
}

/** Says where and how text that JSON.parse refused goes wrong. */
export function syntaxMistake(text: string): string {
  const closers: string[] = [];
  let expected: Expected = 'value';
  let previous = '';
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const closer = closers.at(-1);
    if (token === closer && (expected === 'comma' || CLOSERS[previous] === closer)) {
      closers.pop();
      expected = 'comma';
    } else if (expected === 'value' && (token === '{' || token === '[')) {
      closers.push(CLOSERS[token] as string);
      expected = token === '{' ? 'name' : 'value';
    } else if (expected === 'value' && isPlainValue(token)) expected = 'comma';
    else if (expected === 'name' && token.startsWith('"') && isPlainValue(token)) expected = 'colon';
    else if (expected === 'colon' && token === ':') expected = 'value';
    else if (expected === 'comma' && token === ',' && closer) expected = closer === '}' ? 'name' : 'value';
    else if (closer && index + token.length === text.length && !/^[}\]]/.test(token)) break;
    else return `${placeOf(text, index)} ${causeAt(token, previous, expected, closer)}`;
    previous = token;
  }
  return `It may have been cut short: it ends without a closing ${closers.at(-1)}.`;
}

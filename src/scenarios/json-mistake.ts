// Scenarios are typed by hand. Each browser words JSON.parse's complaint in its own way, and some give no line.
import { brief } from '../play/file-problem.ts';

const TOKEN = /"(?:[^"\\\n]|\\.)*"|[{}[\],:]|[^ \t\r\n{}[\],:]+/g;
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

/** Says where and how text that JSON.parse refused goes wrong. */
export function jsonMistake(text: string): string {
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
    else return `Line ${text.slice(0, index).split(/\r\n?|\n/).length} ${causeAt(token, previous, expected, closer)}`;
    previous = token;
  }
  return `It ends without a closing ${closers.at(-1)}.`;
}

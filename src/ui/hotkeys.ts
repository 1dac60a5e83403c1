/** Greek and Hebrew have punctuation where Q and W would be, and no other key for them. */
const STANDS_FOR_LETTER = ['KeyQ ;', 'KeyQ /', "KeyW '"];

/**
 * The hotkey that a key means, on any layout: the digit or Latin letter that it types, in upper case, or else the one
 * in its place on a US keyboard. So AZERTY's `&` is 1, and Russian's `ы` is S. Other keys keep their names.
 */
export function hotkeyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z\d`]$/i.test(key)) return key.toUpperCase();
  if (/^(?!Dead|Process)[A-Z]\w+$/.test(key)) return key;
  if (code === 'Backquote') return '`';
  // Dvorak and AZERTY move letters aside for punctuation, which must not fire the letter's hotkey too.
  const hasLettersElsewhere = /^[!-~]$/.test(key) && !STANDS_FOR_LETTER.includes(`${code} ${key}`);
  const isLetter = code.startsWith('Key') && !hasLettersElsewhere && !/^\p{Script=Latin}$/u.test(key);
  return isLetter || code.startsWith('Digit') ? code.slice(-1) : key.toUpperCase();
}

export function isInspectorKey(event: KeyboardEvent): boolean {
  return ['`', 'F2'].includes(hotkeyOf(event)) && !event.ctrlKey && !event.metaKey;
}

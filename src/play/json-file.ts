/** The JSON in a file that someone has picked. An error's message goes on from the file's name. */
export function parseJsonFile(text: string): unknown {
  // Trimming also drops the byte order mark that Windows editors add.
  const json = text.trim();
  if (!json) throw new Error('is empty.');
  if (json.includes('\0')) throw new Error('is not UTF-8 text. If you edited it, save it again as UTF-8.');
  if (json.startsWith('<')) throw new Error('is a web page. Download the file itself, not the page that shows it.');
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(/^[{[]/.test(json) ? 'is cut short, or has a mistake in its JSON.' : 'is not a JSON file.');
  }
}

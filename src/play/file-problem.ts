const LONGEST_QUOTE = 40;

/** Why a file cannot be used, in words for whoever gave it. No other error's message is fit to show. */
export class FileProblem extends Error {}

export const notLoaded = (): FileProblem =>
  new FileProblem('Part of the game could not be loaded. Check the connection, and reload.');

/** Every fault in a file is already a `FileProblem`, so any other error is a failed download of the game's own code. */
export function causeOf(error: unknown): string {
  return (error instanceof FileProblem ? error : notLoaded()).message;
}

export function cannotOpen(fileName: string, error: unknown): string {
  return `${fileName} cannot be opened. ${causeOf(error)}`;
}

export const unreadable = (name: string): FileProblem =>
  new FileProblem(`${name} cannot be read from this device. It may be a folder, or have changed since it was picked.`);

/** Such as "start.player.hands[0]". */
export function pathText(path: readonly unknown[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${brief(String(key))}`));
  return steps.join('').slice(1);
}

/** `complaint` follows the path: "start.you.health" "is 9. It can be…". */
export function mistake(path: readonly unknown[], complaint: string): FileProblem {
  return new FileProblem(`${pathText(path) || 'The file'} ${complaint}`);
}

export function checkSize(bytes: number, mostBytes: number): void {
  if (bytes > mostBytes) throw new FileProblem(`It is over the limit of ${mostBytes / 1e6} MB.`);
}

export function brief(text: string, longest: number = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** Refuses what servers and downloads give in place of a file. `start` is its first few characters. */
export function refusePlaceholder(name: string, start: string): void {
  if (/^\s*<(!doctype html|html|head|body)\b/i.test(start))
    throw new FileProblem(`${name} is a web page, not the file itself.`);
  if (start.startsWith('version https://git-lfs'))
    throw new FileProblem(`${name} is a Git LFS pointer, not the file itself.`);
}

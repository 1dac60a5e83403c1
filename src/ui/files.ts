import { checkSize, unreadable } from '../play/file-problem.ts';

/** Hands the player a file. */
export function downloadBlob(fileName: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The download reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(fileName: string, json: string): void {
  downloadBlob(fileName, new Blob([json], { type: 'application/json' }));
}

let picker: HTMLInputElement | undefined;

/** Asks the player for files. Call it within a press. Nothing happens if they cancel. */
export function pickFiles(
  options: { readonly accept?: string; readonly multiple?: boolean },
  use: (files: readonly [File, ...File[]]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, ...options });
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    const [first, ...others] = input.files ?? [];
    input.remove();
    if (first) use([first, ...others]);
  });
  // A picker that the browser refused to open fires no event, so it is still there.
  picker?.remove();
  // iOS may collect an input that is outside the document while its picker is open.
  picker = document.body.appendChild(input);
  input.click();
}

/** Unlike `file.text()`, a FileReader follows a byte order mark, so it also reads the UTF-16 that Windows writes. */
export function readText(file: Blob, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    checkSize(file.size, mostBytes);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(unreadable('It'));
    reader.readAsText(file);
  });
}

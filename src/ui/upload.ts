/** Asks the player for files. Call it within a press. Nothing happens if they cancel. */
export function pickFiles(
  options: { readonly accept?: string; readonly multiple?: boolean },
  use: (files: readonly [File, ...File[]]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  input.addEventListener('change', () => {
    const [first, ...others] = input.files ?? [];
    if (first) use([first, ...others]);
  });
  input.click();
}

/** Asks the player for a file. Call it within a press. Nothing happens if they cancel. */
export function pickFile(accept: string, use: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]));
  input.click();
}

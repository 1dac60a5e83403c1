/** Hands the player a JSON file. */
export function downloadText(fileName: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The download reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

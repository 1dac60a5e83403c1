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

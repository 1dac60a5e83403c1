import type { Page } from '@playwright/test';

export function drop(page: Page, name: string, bytes: Uint8Array | string): Promise<void> {
  return page.evaluate(
    ([fileName, data]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], fileName));
      document
        .querySelector('canvas')
        ?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(bytes).toString('base64')] as const,
  );
}

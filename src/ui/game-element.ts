/** The element that holds the canvas and the page mirror. A pointer may land on either, so input is listened for here. */
export function gameElementOf(canvas: HTMLElement): HTMLElement {
  return canvas.parentElement ?? canvas;
}

/** Whether an event is for a field, which the browser looks after. */
export function isInField({ target }: Event): boolean {
  return (target as Element).localName === 'input';
}

/** Whether a key is the game's, and not the browser's or the inspector's. `inert` alone does not stop keys. */
export function isGameKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent, game: HTMLElement): boolean {
  const isAimedAtGame = target === document.body || game.contains(target as Node);
  return isAimedAtGame && !game.inert && !ctrlKey && !metaKey && !altKey;
}

/** Ctrl+wheel, which is also how a trackpad's pinch arrives, zooms the page. */
export function isPageZoom({ ctrlKey, metaKey }: WheelEvent): boolean {
  return ctrlKey || metaKey;
}

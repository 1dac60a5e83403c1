import { gameElementOf } from '../../ui/game-element.ts';
import { isInspectorKey } from '../../ui/hotkeys.ts';

/** A screen reader sends a click alone. */
const TAKING_OVER = ['pointerdown', 'keydown', 'wheel', 'click'];
/** A moving mouse would otherwise fill the inspector's timeline. */
const LEAST_GAP_MS = 1000;

function listen(types: readonly string[], listener: (event: Event) => void): () => void {
  const listening = new AbortController();
  for (const type of types) addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

/** The demo can be inspected while it plays. The inspector is the only other thing on the page. */
function isForInspector(event: Event, canvas: HTMLCanvasElement): boolean {
  const { target } = event;
  if (event instanceof KeyboardEvent && isInspectorKey(event)) return true;
  const game = gameElementOf(canvas);
  return target instanceof Element && !game.contains(target) && !target.contains(game);
}

/** Calls back when someone asks to play. Returns its unbind. */
export function onTakeover(canvas: HTMLCanvasElement, isPaused: () => boolean, callback: () => void): () => void {
  return listen(TAKING_OVER, (event) => {
    // The click that ends the tap on Start Demo is not a visitor's: theirs would have begun with a pointerdown.
    if ((event.type === 'click' && event.target === canvas) || (event as KeyboardEvent).repeat || isPaused()) return;
    if (isForInspector(event, canvas)) return;
    // The gesture that takes over must not also make the first move.
    event.stopPropagation();
    if (event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key)) event.preventDefault();
    callback();
  });
}

/** Calls back while someone is at the controls. Returns its unbind. */
export function onActivity(callback: () => void): () => void {
  let last = Number.NEGATIVE_INFINITY;
  return listen([...TAKING_OVER, 'pointermove'], () => {
    if (performance.now() - last < LEAST_GAP_MS) return;
    last = performance.now();
    callback();
  });
}

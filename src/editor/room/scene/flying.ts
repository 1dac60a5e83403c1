import { isGameKey } from '../../../ui/game-element.ts';
import type { EditorCamera } from './camera.ts';

/** By each key's place, as right, up and ahead. */
const MOVES: Readonly<Record<string, readonly [number, number, number]>> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyQ: [0, -1, 0],
  KeyE: [0, 1, 0],
};
const HURRY = 3;
/** A frame that comes late must not throw the camera across the level. */
const LONGEST_STEP_MS = 300;

/** Flies the camera while keys are held, until the signal says to stop. Returns what to call before each frame. */
export function bindFlying(game: HTMLElement, camera: EditorCamera, signal: AbortSignal): () => void {
  const held = new Set<string>();
  let pace = 1;
  let since = 0;

  function advance(): void {
    const now = performance.now();
    const stride = (Math.min(LONGEST_STEP_MS, now - since) / 1000) * pace;
    since = now;
    for (const code of held) {
      const [right = 0, up = 0, ahead = 0] = MOVES[code] ?? [];
      camera.fly(right * stride, up * stride, ahead * stride);
    }
  }

  function press(event: KeyboardEvent): void {
    pace = event.shiftKey ? HURRY : 1;
    // A press on the scene would move the table, so the keys also work while a button of the panel has the focus.
    const isOnButton = (event.target as Element).matches('#editor :is(aside, button, summary, [type=range])');
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!MOVES[event.code] || !(isGameKey(event, game) || (isOnButton && isPlain))) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    advance();
    held.add(event.code);
    // This asks for the first frame.
    camera.fly(0, 0, 0);
  }

  function release({ code, shiftKey }: KeyboardEvent): void {
    advance();
    held.delete(code);
    pace = shiftKey ? HURRY : 1;
  }

  addEventListener('keydown', press, { signal, capture: true });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', () => held.clear(), { signal });
  return advance;
}

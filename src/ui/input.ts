import { createFocus, type Focus } from './focus.ts';
import { gameElementOf } from './game-element.ts';
import { bindKeyboard } from './keyboard.ts';
import type { Mirror } from './mirror.ts';
import { bindPointer } from './pointer.ts';
import { createPresses } from './presses.ts';
import type { Targets } from './targets.ts';

/** Joins every input device to the HUD. */
export function bindInput(canvas: HTMLElement, main: HTMLElement, mirror: Mirror, targets: Targets): Focus {
  const surface = gameElementOf(canvas);
  const presses = createPresses(targets);
  const focus = createFocus(main, canvas, mirror, targets, presses);
  bindPointer(canvas, mirror, targets, presses);
  bindKeyboard(surface, targets, focus);

  // A screen reader's or a script's. It names its control, so it is always meant.
  main.addEventListener('click', ({ target }) => {
    const id = mirror.idOf(target);
    if (id) targets.press(id);
  });

  let connect: ((pad: Gamepad) => void) | undefined;
  addEventListener('gamepadconnected', async ({ gamepad }) => {
    const { createGamepads } = await import('./gamepad.ts');
    connect ??= createGamepads(surface, targets, focus);
    connect(gamepad);
  });
  return focus;
}

import { createFocus, type Focus } from './focus.ts';
import { gameElementOf, isGameKey, isInField } from './game-element.ts';
import { hotkeyOf } from './hotkeys.ts';
import type { Mirror } from './mirror.ts';
import { bindPointer } from './pointer.ts';
import { createPresses } from './presses.ts';
import { isScrollable, isUsable, type Targets } from './targets.ts';
import type { Widget } from './widget.ts';

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const SCROLL_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: -48,
  ArrowDown: 48,
  PageUp: -240,
  PageDown: 240,
  Home: -1e6,
  End: 1e6,
};

function bindKeyboard(game: HTMLElement, targets: Targets, focus: Focus): void {
  function navigate(key: string): boolean {
    const list = targets.reachable().find(isScrollable);
    const distance = SCROLL_KEYS[key];
    const direction = ARROWS[key];
    if (list && distance && !(direction && focus.current()?.list)) targets.scrollBy(list.id, distance);
    else if (direction) focus.step(direction);
    return !!(direction || (list && distance));
  }

  /** True if the game used the key, which then does nothing else: a host page must not scroll. A held key acts once. */
  function handle(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    if (key === 'Escape') return repeat || targets.dismiss() || targets.read(undefined);
    // Up and Down lead out of a field. It keeps the other keys, but for those that would only scroll a host page.
    if (isInField(event) && key !== 'ArrowUp' && key !== 'ArrowDown')
      return (event.target as HTMLInputElement).readOnly && (key === ' ' || (key in SCROLL_KEYS && !event.shiftKey));
    if (key === 'Enter' || key === ' ') {
      if (!repeat) focus.confirm(event.timeStamp);
      return true;
    }
    if (navigate(key)) return true;

    const hotkey = hotkeyOf(event);
    const control = targets.reachable().find(({ widget }) => widget.control?.hotkey === hotkey);
    if (!control) return false;
    if (repeat) return true;
    if (isUsable(control)) targets.press(control.id);
    else targets.read(control.id);
    return true;
  }

  addEventListener('keydown', (event) => {
    if (isGameKey(event, game) && handle(event)) event.preventDefault();
  });
}

/** Joins every input device to the HUD. */
export function bindInput(canvas: HTMLElement, main: HTMLElement, mirror: Mirror, targets: Targets): Focus {
  const game = gameElementOf(canvas);
  const presses = createPresses(targets);
  const focus = createFocus(main, canvas, mirror, targets, presses);
  bindPointer(canvas, mirror, targets, presses);
  bindKeyboard(game, targets, focus);

  // A click on the mirror comes from a screen reader or a script. It names its control, so it always counts.
  main.addEventListener('click', ({ target }) => {
    const id = mirror.idOf(target);
    if (id) targets.press(id);
  });

  const fieldOf = ({ target }: Event): Widget['field'] =>
    targets.reachable().find(({ id }) => mirror.elementOf(id) === target)?.widget.field;
  main.addEventListener('input', (event) => fieldOf(event)?.onInput?.((event.target as HTMLInputElement).value));
  main.addEventListener('keydown', (event) => event.key === 'Enter' && fieldOf(event)?.onEnter?.());

  let connect: ((pad: Gamepad) => void) | undefined;
  addEventListener('gamepadconnected', async ({ gamepad }) => {
    const { createGamepads } = await import('./gamepad.ts');
    connect ??= createGamepads(game, targets, focus);
    connect(gamepad);
  });
  return focus;
}

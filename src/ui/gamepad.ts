import { type Direction, moveFocus } from './directions.ts';
import type { Focus } from './focus.ts';
import { isScrollable, type Targets } from './targets.ts';

/** Frames can be too far apart to catch a short press. */
const POLL_MS = 16;
const REPEAT_MS = { first: 400, next: 130 };
/** A stick that rests near one threshold would chatter. */
const TILT = { press: 0.6, release: 0.4 };
const PAGE = 120;

/** One input of the standard mapping. */
interface Binding {
  /** The key that it stands for, to the demo and the free camera. */
  readonly key: string;
  readonly button?: number;
  readonly stick?: readonly [axis: number, sign: number];
  readonly repeats?: boolean;
  act?(): void;
}

function bindingsFor(targets: Targets, focus: Focus): Binding[] {
  const arrow = (key: string, button: number, direction: Direction): Binding => ({
    key,
    button,
    stick: [direction.axis === 'x' ? 0 : 1, direction.sign],
    repeats: true,
    act: () => moveFocus(focus, targets, direction),
  });
  const scroll = (key: string, sign: number): Binding => ({
    key,
    stick: [3, sign],
    repeats: true,
    act(): void {
      const list = targets.reachable().find(isScrollable);
      if (list) targets.scrollBy(list.id, sign * PAGE);
    },
  });
  function pressMenu(): void {
    const menu = targets.reachable().find(({ widget }) => widget.control?.hotkey === 'M');
    if (menu) targets.press(menu.id);
  }
  return [
    { key: 'Enter', button: 0, act: () => focus.confirm(performance.now()) },
    { key: 'Escape', button: 1, act: () => targets.dismiss() || targets.read(undefined) },
    { key: 'Unidentified', button: 2 },
    { key: 'Unidentified', button: 3 },
    { key: 'Tab', button: 4, repeats: true, act: () => focus.step(-1) },
    { key: 'Tab', button: 5, repeats: true, act: () => focus.step(1) },
    { key: '-', button: 6, repeats: true },
    { key: '+', button: 7, repeats: true },
    { key: 'Unidentified', button: 8 },
    { key: 'ContextMenu', button: 9, act: pressMenu },
    arrow('ArrowUp', 12, { axis: 'y', sign: -1 }),
    arrow('ArrowDown', 13, { axis: 'y', sign: 1 }),
    arrow('ArrowLeft', 14, { axis: 'x', sign: -1 }),
    arrow('ArrowRight', 15, { axis: 'x', sign: 1 }),
    scroll('PageUp', -1),
    scroll('PageDown', 1),
  ];
}

function isDown({ button, stick }: Binding, { buttons, axes, mapping }: Gamepad, tilt: number): boolean {
  // Other devices, such as pedals, rest at full tilt.
  if (mapping !== 'standard') return false;
  if (button !== undefined && buttons[button]?.pressed) return true;
  if (!stick) return false;
  const [axis, sign] = stick;
  // A slanting push is for the nearer direction alone. A stick's two axes are neighbours.
  const [along = 0, across = 0] = [axes[axis], axes[axis ^ 1]];
  return along * sign > Math.max(tilt, Math.abs(across));
}

/** Gives what to call with each gamepad that connects. Polling stops when the last has gone. */
export function createGamepads(game: HTMLElement, targets: Targets, focus: Focus): (pad: Gamepad) => void {
  const bindings = bindingsFor(targets, focus);
  /** When each binding that is down will repeat. */
  const held = new Map<Binding, number>();
  let polling: ReturnType<typeof setInterval> | undefined;

  /** Sent as a key event, so that the demo and the free camera need no code for gamepads. */
  function fire({ key, act }: Binding, repeat: boolean): void {
    if (game.inert || document.hidden) return;
    function arrive(): void {
      focus.showRing();
      act?.();
    }
    game.addEventListener('keydown', arrive);
    game.dispatchEvent(new KeyboardEvent('keydown', { key, repeat }));
    game.removeEventListener('keydown', arrive);
  }

  function read(pads: readonly Gamepad[]): void {
    const now = performance.now();
    for (const binding of bindings) {
      const repeatsAt = held.get(binding);
      const wasDown = repeatsAt !== undefined;
      if (!pads.some((pad) => isDown(binding, pad, wasDown ? TILT.release : TILT.press))) held.delete(binding);
      else if (!wasDown || (binding.repeats && now >= repeatsAt)) {
        held.set(binding, now + (wasDown ? REPEAT_MS.next : REPEAT_MS.first));
        fire(binding, wasDown);
      }
    }
  }

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    read(pads);
    if (pads.length === 0) clearInterval(polling);
  }

  return (pad) => {
    clearInterval(polling);
    polling = setInterval(poll, POLL_MS);
    // Browsers reveal a gamepad at its first press, which may be over by the time that this code has loaded.
    if (held.size === 0) read([pad]);
  };
}

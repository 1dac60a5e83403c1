import { isGameKey } from '../../ui/game-element.ts';
import type { PointerListener } from './pointers.ts';
import type { Intent } from './walker.ts';

/** By their places, since WASD is a shape under the hand. */
const KEYS: Readonly<Record<Exclude<keyof Intent, 'isRunning'>, readonly [string[], string[]]>> = {
  ahead: [
    ['KeyW', 'ArrowUp'],
    ['KeyS', 'ArrowDown'],
  ],
  right: [['KeyD'], ['KeyA']],
  turnRight: [['ArrowRight'], ['ArrowLeft']],
  lookUp: [['PageUp'], ['PageDown']],
};
const STEERING = Object.values(KEYS).flat(2);
/** These would only scroll a host page. */
const UNUSED = ['Home', 'End'];
/** An on-screen keyboard lets go at once, and a slow device hears of a press and its end together. */
const SHORTEST_PRESS_MS = 70;

/** Gives what the keys that are down ask for. */
export function bindKeys(
  game: HTMLElement,
  { onChange, onConfirm }: Pick<PointerListener, 'onChange' | 'onConfirm'>,
  signal: AbortSignal,
): () => Intent {
  /** When each was pressed. */
  const held = new Map<string, number>();
  let isRunning = false;

  function release(code: string, pressedAt: number): void {
    if (held.get(code) === pressedAt && held.delete(code) && !signal.aborted) onChange();
  }

  function releaseAll(): void {
    held.clear();
    isRunning = false;
    onChange();
  }

  function down(event: KeyboardEvent): void {
    // macOS reports no key as released while Command is down.
    if (event.metaKey) releaseAll();
    if (!isGameKey(event, game)) return;
    isRunning = event.shiftKey;
    // With no button in focus, the HUD would only move the focus to Sit Down.
    if (event.key === 'Enter' && !event.repeat && document.activeElement?.localName !== 'button' && onConfirm()) {
      event.stopPropagation();
      return;
    }
    if ([...STEERING, ...UNUSED].includes(event.code)) {
      // Kept from the HUD, whose arrows move the focus.
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat || !held.has(event.code)) held.set(event.code, performance.now());
    }
    onChange();
  }

  function up({ code, shiftKey }: KeyboardEvent): void {
    isRunning = shiftKey;
    const pressedAt = held.get(code) ?? Number.NEGATIVE_INFINITY;
    const left = pressedAt + SHORTEST_PRESS_MS - performance.now();
    if (left > 0) setTimeout(release, left, code, pressedAt);
    else held.delete(code);
    onChange();
  }

  addEventListener('keydown', down, { signal, capture: true });
  addEventListener('keyup', up, { signal, capture: true });
  addEventListener('blur', releaseAll, { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });

  const isDown = (codes: readonly string[]): number => Number(codes.some((code) => held.has(code)));
  const axis = (name: keyof typeof KEYS): number => isDown(KEYS[name][0]) - isDown(KEYS[name][1]);
  return () => ({
    ahead: axis('ahead'),
    right: axis('right'),
    turnRight: axis('turnRight'),
    lookUp: axis('lookUp'),
    isRunning,
  });
}

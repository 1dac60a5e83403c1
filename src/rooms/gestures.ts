import { gameElementOf, isGameKey, isPageZoom } from '../ui/game-element.ts';
import { hotkeyOf } from '../ui/hotkeys.ts';

const WHEEL_ZOOM = 1.0015;
const KEY_PIXELS = 40;
/** How far a finger may wander and still tap. */
export const TAP_PIXELS = 6;
const LONGEST_TAP_MS = 700;

/** Lengths are CSS pixels. */
export interface Steering {
  turn(across: number, down: number): void;
  slide(across: number, down: number): void;
  /** Multiplies the distance. */
  zoom(factor: number): void;
  leave?(): void;
  /** Comes before each drag, and each step of the wheel. */
  begin?(): void;
  /** At a point of the canvas. */
  tap?(x: number, y: number): void;
}

/** Steers a camera by mouse, fingers and keys, until the signal says to stop. */
export function bindGestures(
  canvas: HTMLCanvasElement,
  { turn, slide, zoom, leave, begin, tap }: Steering,
  signal: AbortSignal,
): void {
  const surface = gameElementOf(canvas);
  const fingers = new Map<number, PointerEvent>();
  /** The press that is a tap so far. */
  let still: PointerEvent | undefined;
  const gap = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => turn(KEY_PIXELS, 0),
    ArrowRight: () => turn(-KEY_PIXELS, 0),
    ArrowUp: () => turn(0, KEY_PIXELS),
    ArrowDown: () => turn(0, -KEY_PIXELS),
    A: () => slide(KEY_PIXELS, 0),
    D: () => slide(-KEY_PIXELS, 0),
    W: () => slide(0, KEY_PIXELS),
    S: () => slide(0, -KEY_PIXELS),
    '+': () => zoom(0.85),
    '=': () => zoom(0.85),
    '-': () => zoom(1 / 0.85),
    Escape: leave,
  };

  function down(event: PointerEvent): void {
    still = tap && fingers.size === 0 && event.button === 0 && !event.shiftKey ? event : undefined;
    fingers.set(event.pointerId, event);
    begin?.();
  }

  function up(event: PointerEvent): void {
    const wasTap = fingers.delete(event.pointerId) && still && event.timeStamp - still.timeStamp < LONGEST_TAP_MS;
    still = undefined;
    if (!wasTap || event.type !== 'pointerup') return;
    const { left, top } = canvas.getBoundingClientRect();
    tap?.(event.clientX - left, event.clientY - top);
  }

  function drag(event: PointerEvent): void {
    const last = fingers.get(event.pointerId);
    if (!last || (still && gap(still, event) < TAP_PIXELS)) return;
    still = undefined;
    fingers.set(event.pointerId, event);
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) {
      zoom(gap(last, other) / gap(event, other));
      slide(across / 2, down / 2);
    } else if (event.shiftKey || event.buttons > 1) slide(across, down);
    else turn(across, down);
  }

  function wheel(event: WheelEvent): void {
    if (isPageZoom(event)) return;
    event.preventDefault();
    begin?.();
    zoom(WHEEL_ZOOM ** (event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : KEY_PIXELS)));
  }

  function press(event: KeyboardEvent): void {
    // WASD is a shape under the hand, so a key's place comes first. The keys that bear those letters work too.
    const action = keys[event.code.replace('Key', '')] ?? keys[event.key] ?? keys[hotkeyOf(event)];
    if (!action || !isGameKey(event, surface)) return;
    // Kept from the HUD, whose arrows move the focus.
    event.stopPropagation();
    event.preventDefault();
    action();
  }

  // A pinch now moves the camera, and not the page.
  const { touchAction } = surface.style;
  surface.style.touchAction = 'none';
  signal.addEventListener('abort', () => Object.assign(surface.style, { touchAction }));
  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', drag, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, up, { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  addEventListener('keydown', press, { signal, capture: true });
}

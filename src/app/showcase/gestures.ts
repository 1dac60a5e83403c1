const WHEEL_ZOOM = 1.0015;
const KEY_PIXELS = 40;

/** Lengths are CSS pixels. */
export interface Steering {
  turn(across: number, down: number): void;
  slide(across: number, down: number): void;
  /** Multiplies the distance. */
  zoom(factor: number): void;
  leave(): void;
}

/** Steers a camera by mouse, fingers and keys, until the signal says to stop. */
export function bindGestures(
  canvas: HTMLCanvasElement,
  { turn, slide, zoom, leave }: Steering,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, PointerEvent>();
  const gap = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  const keys: Record<string, () => void> = {
    arrowleft: () => turn(KEY_PIXELS, 0),
    arrowright: () => turn(-KEY_PIXELS, 0),
    arrowup: () => turn(0, KEY_PIXELS),
    arrowdown: () => turn(0, -KEY_PIXELS),
    a: () => slide(KEY_PIXELS, 0),
    d: () => slide(-KEY_PIXELS, 0),
    w: () => slide(0, KEY_PIXELS),
    s: () => slide(0, -KEY_PIXELS),
    '+': () => zoom(0.85),
    '=': () => zoom(0.85),
    '-': () => zoom(1 / 0.85),
    escape: leave,
  };

  function drag(event: PointerEvent): void {
    const last = fingers.get(event.pointerId);
    if (!last) return;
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
    event.preventDefault();
    zoom(WHEEL_ZOOM ** (event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : KEY_PIXELS)));
  }

  function press(event: KeyboardEvent): void {
    const action = keys[event.key.toLowerCase()];
    const isElsewhere = event.target !== document.body && !canvas.parentElement?.contains(event.target as Node);
    if (!action || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    // Kept from the HUD, whose arrows move the focus.
    event.stopPropagation();
    event.preventDefault();
    action();
  }

  canvas.addEventListener('pointerdown', (event) => fingers.set(event.pointerId, event), { signal });
  canvas.addEventListener('pointermove', drag, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId), { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  addEventListener('keydown', press, { signal, capture: true });
}

import { contains } from '../stage/viewport.ts';
import type { Placed } from './layout.ts';
import { isReadable, isUsable, type Targets } from './targets.ts';
import { TIMING } from './theme.ts';

/** How far a finger may wander and still tap, and how near a second tap must land to be part of a double tap. */
const [DRAG_DISTANCE, DOUBLE_TAP_DISTANCE] = [9, 16];
const GLIDE = { friction: 0.996, slowest: 0.03 };
const WHEEL_LINE = 18;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Touch {
  readonly pointerId: number;
  readonly start: Point & { readonly time: number };
  readonly control?: Placed;
  readonly list?: Placed;
  last: Point & { readonly time: number };
  /** Units a millisecond. */
  speed: number;
  /** Anything but a tap never presses. */
  kind: 'tap' | 'drag' | 'echo';
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns touches and the mouse on the canvas into presses, reading and scrolling. */
export function bindPointer(canvas: HTMLCanvasElement, targets: Targets): void {
  let touch: Touch | undefined;
  let lastTap: (Point & { time: number; hurried: boolean }) | undefined;
  let hovered: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let glide = 0;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / targets.zoom(), y: (clientY - top) / targets.zoom() };
  }

  function under({ x, y }: Point, wanted: (placed: Placed) => unknown): Placed | undefined {
    return targets
      .reachable()
      .findLast(
        (placed) => wanted(placed) && contains(placed.rect, x, y) && (!placed.list || contains(placed.list.rect, x, y)),
      );
  }
  const controlAt = (point: Point): Placed | undefined => under(point, ({ widget }) => widget.control);
  const listAt = (point: Point): Placed | undefined => under(point, ({ scroll }) => scroll?.range);

  function later(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function stopReading(): void {
    clearTimeout(timer);
    targets.read(undefined);
  }

  function hover(control: Placed | undefined): void {
    canvas.style.cursor = control && isUsable(control) ? 'pointer' : '';
    if (control?.id === hovered) return;
    hovered = control?.id;
    stopReading();
    targets.attend({ hovered });
    if (control) later(TIMING.hover, () => targets.read(control.id));
  }

  function coast(listId: string, speed: number, since: number): void {
    glide = requestAnimationFrame((now) => {
      const elapsed = Math.max(1, now - since);
      if (Math.abs(speed) < GLIDE.slowest || !targets.scrollBy(listId, speed * elapsed)) return;
      coast(listId, speed * GLIDE.friction ** elapsed, now);
    });
  }

  function remember(point: Point, time: number, hurried: boolean): void {
    const thisTap = { ...point, time, hurried };
    lastTap = thisTap;
    // On a slow device the second tap is only heard after the next frame, so count from there.
    requestAnimationFrame(() => {
      thisTap.time = Math.max(time, performance.now());
    });
  }

  function tap({ control }: Touch, point: Point, time: number): void {
    const pressing = control && isUsable(control) && controlAt(point)?.id === control.id;
    const outsideDialog = !under(point, ({ widget }) => widget.semantics?.role === 'dialog');
    if (pressing) targets.press(control.id);
    if (pressing || (outsideDialog && targets.dismiss())) remember(point, time, false);
    else if (outsideDialog && targets.hurry()) remember(point, time, true);
    else if (control && targets.read(control.id)) later(TIMING.reason, stopReading);
  }

  /** A finger that drums to hurry the opponent presses nothing until it has paused. */
  function echo({ control }: Touch, point: Point, time: number): void {
    const hurried = !(control && isUsable(control)) && targets.hurry();
    if (hurried || lastTap?.hurried) remember(point, time, true);
  }

  function release(): void {
    touch = undefined;
    stopReading();
    targets.attend({ pressed: undefined });
  }

  canvas.addEventListener('pointerdown', (event) => {
    // One finger at a time: a second one is never a second move.
    if (!event.isPrimary || event.button !== 0) return;
    cancelAnimationFrame(glide);
    stopReading();
    const start = { ...pointOf(event), time: event.timeStamp };
    const control = controlAt(start);
    const echoes =
      lastTap && event.timeStamp - lastTap.time < TIMING.doubleTap && distance(start, lastTap) < DOUBLE_TAP_DISTANCE;
    const kind = echoes ? 'echo' : 'tap';
    touch = {
      pointerId: event.pointerId,
      start,
      control,
      list: listAt(start),
      last: start,
      speed: 0,
      kind,
    };
    canvas.setPointerCapture(event.pointerId);
    if (!control || echoes) return;
    if (isUsable(control)) targets.attend({ pressed: control.id });
    later(TIMING.longPress, () => targets.read(control.id) && targets.attend({ pressed: undefined }));
  });

  canvas.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    if (!touch && event.pointerType === 'mouse') hover(controlAt(point));
    if (touch?.pointerId !== event.pointerId || !touch.list) return;
    if (touch.kind !== 'drag') {
      if (distance(point, touch.start) < DRAG_DISTANCE) return;
      touch.kind = 'drag';
      stopReading();
      targets.attend({ pressed: undefined });
    }
    targets.scrollBy(touch.list.id, touch.last.y - point.y);
    touch.speed = (touch.last.y - point.y) / Math.max(8, event.timeStamp - touch.last.time);
    touch.last = { ...point, time: event.timeStamp };
  });

  canvas.addEventListener('pointerup', (event) => {
    if (touch?.pointerId !== event.pointerId) return;
    const ended = touch;
    release();
    // Judged by the events' own times, since a slow device may hear a whole long press before any timer runs.
    const wasReading = event.timeStamp - ended.start.time >= TIMING.longPress && isReadable(ended.control);
    if (ended.kind === 'tap' && !wasReading) tap(ended, pointOf(event), event.timeStamp);
    if (ended.kind === 'echo') echo(ended, pointOf(event), event.timeStamp);
    const flung = ended.kind === 'drag' && event.timeStamp - ended.last.time < 80;
    if (flung && ended.list) coast(ended.list.id, ended.speed, event.timeStamp);
  });

  canvas.addEventListener('pointercancel', (event) => touch?.pointerId === event.pointerId && release());
  canvas.addEventListener('pointerleave', () => hover(undefined));
  // A long press reads a card; it must not also open the browser's menu.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  document.addEventListener('visibilitychange', release);

  const wheel = (event: WheelEvent): void => {
    const list = listAt(pointOf(event));
    if (!list) return;
    event.preventDefault();
    targets.scrollBy(list.id, event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE));
  };
  canvas.addEventListener('wheel', wheel, { passive: false });
}

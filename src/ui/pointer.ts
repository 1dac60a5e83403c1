import { contains } from '../stage/viewport.ts';
import { gameElementOf, isInField, isPageZoom } from './game-element.ts';
import type { Placed } from './layout.ts';
import type { Mirror } from './mirror.ts';
import { distance, type Point, type Press, type Presses } from './presses.ts';
import { isDialog, isScrollable, isUsable, type Targets } from './targets.ts';
import { TIMING } from './theme.ts';
import { hasHoldTooltip } from './tooltip.ts';

/** How far a finger may wander and still tap. */
const DRAG_DISTANCE = 9;
const GLIDE = { friction: 0.996, slowest: 0.03 };
const WHEEL_LINE = 18;
/** The longest that a browser takes to follow a pointer's release with its click. */
const CLICK_DELAY_MS = 1000;

interface Touch {
  readonly pointerId: number;
  readonly start: Point & { readonly time: number };
  readonly control?: Placed;
  /** The widget whose tooltip a long press would show. */
  readonly subject?: Placed;
  readonly list?: Placed;
  last: Point & { readonly time: number };
  /** Units a millisecond. */
  speed: number;
  isDrag: boolean;
}

/**
 * Turns touches, a pen and the mouse into presses, reading and scrolling. It goes by their places alone, so it makes
 * no difference whether they land on the canvas or on the mirror.
 */
export function bindPointer(canvas: HTMLElement, mirror: Mirror, targets: Targets, presses: Presses): void {
  const game = gameElementOf(canvas);
  let touch: Touch | undefined;
  let hovered: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let glide = 0;
  let releasedAt = Number.NEGATIVE_INFINITY;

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

  /** Left to the browser: a pointer on a field, and a screen reader's on a control that is scrolled out of sight. */
  function isLeftToBrowser(event: PointerEvent): boolean {
    const { x, y } = pointOf(event);
    const target = targets.reachable().find(({ id }) => id === mirror.idOf(event.target));
    return isInField(event) || (!!target?.list && contains(target.rect, x, y) && !contains(target.list.rect, x, y));
  }

  function later(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function stopReading(): void {
    clearTimeout(timer);
    targets.read(undefined);
  }

  function hover(control: Placed | undefined): void {
    game.style.cursor = control && isUsable(control) ? 'pointer' : '';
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

  function pressOf({ timeStamp, clientX, clientY }: PointerEvent): Press {
    return { start: timeStamp, end: timeStamp, point: { x: clientX, y: clientY } };
  }

  function tap({ start, control: pressed }: Touch, event: PointerEvent): void {
    const point = pointOf(event);
    const released = controlAt(point);
    const control = released?.id === pressed?.id ? released : undefined;
    // Sliding off a control takes the press back.
    if (pressed && isUsable(pressed) && !control) return;
    const isUsed = presses.take({ ...pressOf(event), start: start.time, control, isOutside: !under(point, isDialog) });
    if (!isUsed && control && targets.read(control.id)) later(TIMING.reason, stopReading);
  }

  function letGo(): void {
    touch = undefined;
    stopReading();
    targets.attend({ pressed: undefined });
  }

  function down(event: PointerEvent): void {
    // One finger at a time: a second one is never a second move.
    if (!event.isPrimary || event.button !== 0 || isLeftToBrowser(event)) return;
    // Else a control would keep focus, and Space would press it again. A screen reader's own focus is left alone.
    if (event.target !== document.activeElement) canvas.focus({ preventScroll: true });
    event.preventDefault();
    cancelAnimationFrame(glide);
    stopReading();
    const start = { ...pointOf(event), time: event.timeStamp };
    const control = controlAt(start);
    const subject = control ?? under(start, hasHoldTooltip);
    const list = under(start, isScrollable);
    touch = { pointerId: event.pointerId, start, control, subject, list, last: start, speed: 0, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
    if (control && isUsable(control)) targets.attend({ pressed: control.id });
    if (!subject) return;
    later(TIMING.longPress, () => {
      targets.readHeld(subject.id);
      targets.attend({ pressed: undefined });
    });
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    if (!touch && event.pointerType !== 'touch') hover(controlAt(point));
    if (touch?.pointerId !== event.pointerId || !touch.list) return;
    if (!touch.isDrag) {
      if (distance(point, touch.start) < DRAG_DISTANCE) return;
      touch.isDrag = true;
      stopReading();
      targets.attend({ pressed: undefined });
    }
    targets.scrollBy(touch.list.id, touch.last.y - point.y);
    touch.speed = (touch.last.y - point.y) / Math.max(8, event.timeStamp - touch.last.time);
    touch.last = { ...point, time: event.timeStamp };
  }

  function finish(ended: Touch, event: PointerEvent): void {
    letGo();
    if (!ended.isDrag) tap(ended, event);
    const wasFlung = ended.isDrag && event.timeStamp - ended.last.time < 80;
    if (wasFlung && ended.list) coast(ended.list.id, ended.speed, event.timeStamp);
  }

  function up(event: PointerEvent): void {
    const ended = touch?.pointerId === event.pointerId ? touch : undefined;
    const isOwn = !!ended || !isLeftToBrowser(event);
    if (ended) finish(ended, event);
    // The demo swallows the tap that ends it.
    else if (isOwn && event.isPrimary && event.button === 0) presses.note(pressOf(event));
    releasedAt = isOwn ? Math.max(event.timeStamp, performance.now()) : Number.NEGATIVE_INFINITY;
  }

  /** The click that ends a tap lands on whatever the tap brought up, and must not pass for a screen reader's. */
  function dropOwnClick(event: MouseEvent): void {
    const isOwn = event.isTrusted && event.timeStamp - releasedAt < CLICK_DELAY_MS;
    if (isOwn && game.contains(event.target as Node)) event.stopImmediatePropagation();
  }

  function wheel(event: WheelEvent): void {
    const list = under(pointOf(event), isScrollable);
    if (!list || isPageZoom(event)) return;
    event.preventDefault();
    targets.scrollBy(list.id, event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE));
  }

  // Babylon forbids every gesture, but the HUD has no use for a pinch.
  canvas.style.touchAction = '';
  game.style.touchAction = 'pinch-zoom';
  game.addEventListener('pointerdown', down);
  game.addEventListener('pointermove', move);
  game.addEventListener('pointerup', up);
  game.addEventListener('pointercancel', (event) => touch?.pointerId === event.pointerId && letGo());
  game.addEventListener('pointerleave', () => hover(undefined));
  game.addEventListener('wheel', wheel, { passive: false });
  // A long press reads a card; it must not also open the browser's menu.
  game.addEventListener('contextmenu', (event) => isInField(event) || event.preventDefault());
  addEventListener('click', dropOwnClick, { capture: true });
  document.addEventListener('visibilitychange', letGo);
}

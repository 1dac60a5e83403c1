// Fingers and the mouse. Lengths are CSS pixels from the canvas's corner.
import { Vector2 } from '@babylonjs/core/pure.js';
import type { Stage } from '../../stage/stage.ts';
import type { Viewport } from '../../stage/viewport.ts';
import { gameElementOf, isPageZoom } from '../../ui/game-element.ts';
import { tiltOf } from './pads.ts';
import { AT_REST, type Intent } from './walker.ts';

/** A thumb that goes `run` times as far as the ring runs. */
export const STICK = { radius: 52, margin: 26, run: 1.6 };
const RADIANS_A_PIXEL = { touch: 0.0055, drag: 0.004, locked: 0.0022 };
const TAP = { pixels: 9, ms: 450 };

export interface Stick {
  readonly centre: Vector2;
  /** From the centre to the thumb. */
  readonly thumb: Vector2;
}

export interface PointerListener {
  onChange(): void;
  onLook(right: number, up: number): void;
  onTap(point: Vector2): void;
  /** Enter, or a click while the mouse is locked and so cannot reach a button. False if it was of no use. */
  onConfirm(): boolean;
}

export interface Pointers {
  intent(): Intent;
  /** While a thumb is on it. */
  stick(): Stick | undefined;
}

interface Contact {
  readonly start: Vector2;
  readonly time: number;
  /** The stick's, if this is the thumb on it. */
  readonly centre?: Vector2;
  last: Vector2;
  isDrag: boolean;
}

export function stickHome({ height, safeArea }: Viewport): Vector2 {
  const inset = STICK.radius + STICK.margin;
  return new Vector2(safeArea.left + inset, height - safeArea.bottom - inset);
}

/** Near its home the stick comes to the thumb, since nobody looks down to find it. */
function stickUnder(point: Vector2, viewport: Viewport): Vector2 | undefined {
  const home = stickHome(viewport);
  if (Vector2.Distance(point, home) < STICK.radius) return home;
  const isNear = point.x < Math.min(viewport.width / 2, home.x + 200) && point.y > home.y - 150;
  return isNear ? point : undefined;
}

export function bindPointers(
  { canvas, viewport }: Pick<Stage, 'canvas' | 'viewport'>,
  { onChange, onLook, onTap, onConfirm }: PointerListener,
  signal: AbortSignal,
): Pointers {
  const game = gameElementOf(canvas);
  const contacts = new Map<number, Contact>();
  const isLocked = (): boolean => document.pointerLockElement === canvas;
  const buttonAt = ({ target }: Event): HTMLElement | null => (target as Element).closest('button');
  const thumb = (): Contact | undefined => [...contacts.values()].find(({ centre }) => centre);
  // A sandboxed frame has no origin, and logs an error if it is asked.
  let mayLock = origin !== 'null' && 'requestPointerLock' in canvas;

  function pointOf({ clientX, clientY }: PointerEvent): Vector2 {
    const { left, top } = canvas.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  function down(event: PointerEvent): void {
    if (isLocked()) {
      // The HUD would press whatever lies where the cursor was last seen.
      event.stopPropagation();
      onConfirm();
    } else if (!buttonAt(event)) {
      const start = pointOf(event);
      const centre = event.pointerType === 'touch' && !thumb() ? stickUnder(start, viewport()) : undefined;
      contacts.set(event.pointerId, { start, centre, time: event.timeStamp, last: start, isDrag: false });
      onChange();
    }
  }

  function move(event: PointerEvent): void {
    if (isLocked()) {
      event.stopPropagation();
      onLook(event.movementX * RADIANS_A_PIXEL.locked, -event.movementY * RADIANS_A_PIXEL.locked);
      return;
    }
    // A button that was let go over a host page was never heard of.
    if (event.pointerType === 'mouse' && event.buttons === 0) contacts.delete(event.pointerId);
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    const point = pointOf(event);
    const rate = RADIANS_A_PIXEL[event.pointerType === 'touch' ? 'touch' : 'drag'];
    const { x, y } = point.subtract(contact.last).scale(rate);
    contact.last = point;
    contact.isDrag ||= Vector2.Distance(point, contact.start) > TAP.pixels;
    if (contact.centre) onChange();
    else onLook(x, -y);
  }

  function tap({ start, centre }: Contact, { pointerType, button }: PointerEvent): void {
    if (button !== 0 || (centre && centre !== start)) return;
    // A refusal also comes as `pointerlockerror`.
    if (pointerType === 'mouse' && mayLock) canvas.requestPointerLock()?.catch(() => {});
    else onTap(start);
  }

  function up(event: PointerEvent): void {
    const contact = contacts.get(event.pointerId);
    const isLifted = event.type === 'pointerup';
    // The HUD hears only the first finger, which may be on the stick.
    if (isLifted && !contact && !event.isPrimary && contacts.size > 0) buttonAt(event)?.click();
    if (!contact) return;
    contacts.delete(event.pointerId);
    onChange();
    if (isLifted && !contact.isDrag && event.timeStamp - contact.time < TAP.ms && contacts.size === 0)
      tap(contact, event);
  }

  function letGo(): void {
    contacts.clear();
    onChange();
  }

  function stick(): Stick | undefined {
    const { centre, last } = thumb() ?? {};
    return centre && last && { centre, thumb: last.subtract(centre) };
  }

  // Two fingers now walk and look, and do not zoom the page.
  const { touchAction } = game.style;
  game.style.touchAction = 'none';
  signal.addEventListener('abort', () => {
    game.style.touchAction = touchAction;
    if (isLocked()) document.exitPointerLock();
  });
  game.addEventListener('pointerdown', down, { signal, capture: true });
  game.addEventListener('pointermove', move, { signal, capture: true });
  game.addEventListener('wheel', (event) => isPageZoom(event) || event.preventDefault(), { signal, passive: false });
  for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, up, { signal });
  addEventListener('blur', letGo, { signal });
  document.addEventListener('visibilitychange', letGo, { signal });
  // Browsers also refuse for a moment after Escape has ended a lock, so one that has worked is tried again.
  let hasLocked = false;
  document.addEventListener('pointerlockerror', () => (mayLock = hasLocked), { signal });
  document.addEventListener('pointerlockchange', () => (hasLocked = true), { signal });

  return {
    stick,
    intent(): Intent {
      const push = stick()?.thumb.scale(1 / STICK.radius);
      if (!push) return AT_REST;
      const [right, back] = tiltOf(push.x, push.y);
      return { ...AT_REST, ahead: -back, right, isRunning: push.length() > STICK.run };
    },
  };
}

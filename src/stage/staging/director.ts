import { Vector3 } from '@babylonjs/core/pure.js';
import { type CameraView, EYE } from '../camera.ts';
import type { Triple } from '../light-rig.ts';
import type { Stage } from '../stage.ts';
import { type Easing, easeInOut, linear } from '../tweens.ts';
import type { Rect } from '../viewport.ts';
import { mix } from './points.ts';

const RADIANS = Math.PI / 180;
/** At full strength: how far the picture moves, as a share of the table area's height, and for how long. */
const SHAKE = { reach: 0.06, ms: 700 };

/** What the camera looks at, in table units. */
export interface Shot {
  /** Lands in the middle of the table area. */
  readonly at: Triple;
  /** What should fit in the table area around it. */
  readonly width: number;
  readonly height: number;
  /** Bounds on the magnification, where the seat's is 1. By default a shot is never wider than the seat's view. */
  readonly zoom?: readonly [least: number, most: number];
  /** Degrees to the player's right, and up. Rooms have only the faces that the seat sees, so keep these under 15. */
  readonly yaw?: number;
  readonly pitch?: number;
  /** Degrees that the picture leans anticlockwise. */
  readonly roll?: number;
}

export interface CameraMove {
  /** 0 is a cut. */
  readonly ms?: number;
  readonly easing?: Easing;
  /** Where it goes on to from there. */
  readonly next?: { readonly shot: Shot; readonly ms: number };
}

/** Moves the seat's camera. Under reduced motion it stays where it is. */
export interface Director {
  /** Heads for a shot from wherever it is, unless it is heading there already. With none, it returns to the seat. */
  to(shot: Shot | undefined, move?: CameraMove): void;
  /** From 0.2, for a knock on the table, to 1, for the hardest blow. */
  shake(strength: number): void;
}

/** A framing that does not depend on the screen, so that a move survives a change of its size. */
type Framer = (seat: CameraView, tableArea: Rect) => CameraView;

function viewOf(shot: Shot, seat: CameraView, area: Rect): CameraView {
  const { at, width, height, zoom: [least, most] = [1, Number.POSITIVE_INFINITY], yaw = 0, pitch = 0 } = shot;
  const target = Vector3.FromArray(at);
  const away = seat.eye.subtract(target);
  const distance = away.length();
  // A room that has moved the seat is cramped, and any other place may be inside a wall.
  const freedom = seat.eye.equals(EYE) ? RADIANS : 0;
  const [around, up] = [Math.atan2(away.x, away.z) + yaw * freedom, Math.asin(away.y / distance) + pitch * freedom];
  const direction = new Vector3(Math.sin(around) * Math.cos(up), Math.sin(up), Math.cos(around) * Math.cos(up));
  const fitting = Math.min(area.width / width, area.height / height);
  const scale = Math.min(seat.lens.scale * most, Math.max(seat.lens.scale * least, fitting));
  return {
    target,
    eye: direction.scale(distance).add(target),
    near: seat.near,
    roll: (shot.roll ?? 0) * RADIANS,
    lens: { scale, x: area.x + area.width / 2, y: area.y + area.height / 2 },
  };
}

function blend(from: CameraView, to: CameraView, amount: number): CameraView {
  return {
    eye: Vector3.Lerp(from.eye, to.eye, amount),
    target: Vector3.Lerp(from.target, to.target, amount),
    near: to.near,
    roll: mix(from.roll ?? 0, to.roll ?? 0, amount),
    lens: {
      // The width of the view changes evenly, in step with the target, so that what both views hold stays in view.
      scale: 1 / mix(1 / from.lens.scale, 1 / to.lens.scale, amount),
      x: mix(from.lens.x, to.lens.x, amount),
      y: mix(from.lens.y, to.lens.y, amount),
    },
  };
}

function framerOf(shot: Shot | undefined): Framer {
  return (seat, area) => (shot ? viewOf(shot, seat, area) : seat);
}

function between(from: Framer, to: Framer, amount: number): Framer {
  if (amount === 0 || amount === 1) return amount ? to : from;
  return (seat, area) => blend(from(seat, area), to(seat, area), amount);
}

export function createDirector(stage: Pick<Stage, 'tweens' | 'isCalm'>): Director & { view: Framer; reset(): void } {
  const { tween } = stage.tweens;
  const [progress, onward, tremor] = [tween(1), tween(0), tween(0)];
  let wanted: Shot | undefined;
  let onwardTo: Shot | undefined;
  let from = framerOf(undefined);

  const current = (): Framer =>
    between(between(from, framerOf(wanted), progress.value()), framerOf(onwardTo), onward.value());

  function to(shot: Shot | undefined, { ms = 600, easing = easeInOut, next }: CameraMove = {}): void {
    if (ms > 0 && JSON.stringify(shot) === JSON.stringify(wanted)) return;
    from = current();
    [wanted, onwardTo] = [shot, next?.shot];
    progress.play(0, 1, { ms: stage.isCalm() ? 0 : ms, easing });
    onward.play(0, Number(!!next), next ? { ms: next.ms, delay: ms, easing: easeInOut } : { ms: 0 });
  }

  return {
    to,
    shake(strength): void {
      // Its reach is the square of what is left, so a weak shake is the tail of a strong one.
      const start = Math.sqrt(Math.min(1, strength));
      if (!stage.isCalm() && start > tremor.value()) tremor.play(start, 0, { ms: SHAKE.ms * start, easing: linear });
    },
    view(seat, area): CameraView {
      if (stage.isCalm()) return seat;
      const view = current()(seat, area);
      const left = tremor.value();
      if (left === 0) return view;
      const reach = left * left * SHAKE.reach * area.height;
      const { scale, x, y } = view.lens;
      return { ...view, lens: { scale, x: x + Math.sin(left * 41) * reach, y: y + Math.cos(left * 53) * reach * 0.7 } };
    },
    reset(): void {
      to(undefined, { ms: 0 });
      tremor.play(0, 0, { ms: 0 });
    },
  };
}

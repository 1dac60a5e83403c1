import { Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import type { Triple } from '../stage/light-rig.ts';
import { easeInOut, type Tweens } from '../stage/tweens.ts';
import type { HandState } from './arm-rig.ts';
import type { Hand, Palm, Place, Reach } from './direction.ts';
import { CURLS } from './pose.ts';
import { mixHands, rotationOf, SIDES } from './rig.ts';

const USUAL_MS = 350;
const SHOULDER: Triple = [0.5, 0.3, -1.45];
/** How each palm pitches and rolls the hand. */
const PALMS: Readonly<Record<Palm, readonly [number, number]>> = {
  down: [0, 0],
  up: [0, -2.95],
  in: [0, -Math.PI / 2],
  out: [-1.35, 0],
};

export const pointOf = (place: Place): Triple => (typeof place === 'function' ? place() : place);

export const isSamePlace = (a?: Place, b?: Place): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && `${a}` === `${b}`);

function stateOf({ at, grip = 'open', palm = 'down', towards, axes }: Reach, hand: Hand): HandState {
  const point = pointOf(at);
  if (axes) {
    const { fingers, thumb } = axes();
    const [across, ahead] = [new Vector3(...thumb).scaleInPlace(-SIDES[hand]), new Vector3(...fingers)];
    const rotation = Quaternion.RotationQuaternionFromAxis(across, ahead.cross(across), ahead);
    return { at: new Vector3(...point), rotation, curl: CURLS[grip] };
  }
  const [x, y, z] = towards ?? [point[0] - SHOULDER[0] * SIDES[hand], 0, point[2] - SHOULDER[2]];
  const [pitch, roll] = PALMS[palm];
  const turn: Triple = [towards ? Math.atan2(-y, Math.hypot(x, z)) : pitch, Math.atan2(x * SIDES[hand], z), roll];
  return { at: new Vector3(...point), rotation: rotationOf(turn, hand), curl: CURLS[grip] };
}

/** One hand under a table's orders. Each order, and the end of orders, starts from where the hand was last drawn. */
export interface HandOrders {
  /** `shown` is absent before a character's first frame. */
  give(order: Reach | undefined, shown: HandState | undefined): void;
  steer(layered: HandState): HandState;
}

export function createHandOrders(hand: Hand, { tween }: Tweens): HandOrders {
  const [travel, shape] = [tween(1), tween(1)];
  let order: Reach | undefined;
  let from: HandState | undefined;
  return {
    give(next, shown): void {
      const timing = { ms: next?.ms ?? USUAL_MS, easing: easeInOut };
      const isMoved = !isSamePlace(next?.at, order?.at);
      const isReshaped = next?.grip !== order?.grip || next?.palm !== order?.palm;
      order = next;
      if (!isMoved && !isReshaped) return;
      from = shown && { ...shown, at: isMoved || !from ? shown.at : from.at };
      if (isMoved) travel.play(0, 1, timing);
      shape.play(0, 1, timing);
    },
    steer(layered): HandState {
      const wanted = order ? stateOf(order, hand) : layered;
      if (!from) return wanted;
      const state = mixHands(from, wanted, travel.value(), shape.value());
      // A hand lifts on its way, and does not wipe the table.
      state.at.y += Math.sin(travel.value() * Math.PI) * Math.min(0.08, Vector3.Distance(from.at, wanted.at) * 0.2);
      return state;
    },
  };
}

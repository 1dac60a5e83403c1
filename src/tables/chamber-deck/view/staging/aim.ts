import type { Side } from '../../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../../play/view-state.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import type { Shot } from '../../../../stage/staging/director.ts';
import { plus } from '../../../../stage/staging/points.ts';
import type { Chamber, ChamberEvent, EventOf } from '../../rules/types.ts';
import { DEALERS_FACE, DRUM } from '../places.ts';

/** Where the drum is held. Angles are in radians. */
export interface Hold {
  /** The middle of its underside. */
  readonly pivot: Triple;
  /** Of its face, from straight up towards the player. */
  readonly tilt: number;
  readonly heading: number;
}

/** How a shot is held and filmed. */
export interface Aim extends Hold {
  readonly side: Side;
  readonly target: Side;
  /** The mouth of the chamber that fires, which is rolled to the top. */
  readonly bore: Triple;
  /** The way that it points. */
  readonly axis: Triple;
  /** Where a guard meets the shot, and where the shot ends if there is none. */
  readonly guardAt: Triple;
  readonly hitAt: Triple;
  /** The camera goes to the first while the drum rises, and then creeps on to the second. */
  readonly shots: readonly [Shot, Shot];
}

/** A point of the drum, given as it would be at rest, in table space. */
export function pointOn({ pivot, tilt, heading }: Hold, [x, y, z]: Triple): Triple {
  const [up, forward] = [y * Math.cos(tilt) - z * Math.sin(tilt), y * Math.sin(tilt) + z * Math.cos(tilt)];
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return plus(pivot, [x * cos + forward * sin, up, forward * cos - x * sin]);
}

/** By who shoots, and then by who is shot at. The dealer's own shots are held within its reach. */
const HOLDS: Readonly<Record<Side, Readonly<Record<Side, Hold>>>> = {
  player: {
    player: { pivot: [0, 0.42, 0.16], tilt: 1.16, heading: 0 },
    opponent: { pivot: [-0.42, 0.44, -0.22], tilt: -1.56, heading: -0.41 },
  },
  opponent: {
    player: { pivot: [0, 0.33, -0.44], tilt: 0.98, heading: 0 },
    opponent: { pivot: [0.42, 0.44, -0.3], tilt: -1.56, heading: 0.44 },
  },
};

function aimAtPlayer(bore: Triple, axis: Triple): Pick<Aim, 'guardAt' | 'hitAt' | 'shots'> {
  return {
    guardAt: plus(plus(bore, axis, 0.4), [0, -0.16, 0]),
    hitAt: plus(bore, axis, 1.1),
    shots: [
      { at: plus(bore, [0, 0.02, 0]), width: 1.3, height: 1.4, pitch: 0 },
      { at: plus(bore, [0, 0.07, 0]), width: 0.9, height: 0.9, pitch: -1, zoom: [1.5, 3.2] },
    ],
  };
}

/** Over the drum's shoulder, from the side that it is not on. */
function aimAtDealer({ pivot: [x] }: Hold): Pick<Aim, 'guardAt' | 'hitAt' | 'shots'> {
  const around = -Math.sign(x);
  return {
    guardAt: [x * 0.3, 0.56, -0.85],
    hitAt: plus(DEALERS_FACE, [0, -0.26, 0.2]),
    shots: [
      { at: [x * 0.55, 0.52, -0.7], width: 1.6, height: 1.25, yaw: around * 9, pitch: -7 },
      { at: [x * 0.4, 0.62, -0.85], width: 1.15, height: 0.85, yaw: around * 15, pitch: -12, zoom: [1.4, 3] },
    ],
  };
}

export function aimOf({ side, target }: EventOf<'aimed' | 'fired'>): Aim {
  const hold = HOLDS[side][target];
  const bore = pointOn(hold, [0, DRUM.top, -Math.sign(hold.tilt) * DRUM.orbit]);
  const axis = pointOn({ ...hold, pivot: [0, 0, 0] }, [0, 1, 0]);
  return { ...hold, side, target, bore, axis, ...(target === 'player' ? aimAtPlayer(bore, axis) : aimAtDealer(hold)) };
}

/** The aim that is being held, during the held breath. */
export function heldAim(viewState: ViewState<Chamber>): Aim | undefined {
  const aimed = viewState.tags.includes('aiming') ? lastEvent(viewState, 'aimed') : undefined;
  return aimed && aimOf(aimed);
}

export function newsOf<Type extends ChamberEvent['type']>(
  news: readonly ChamberEvent[],
  type: Type,
): EventOf<Type> | undefined {
  return news.find((event): event is EventOf<Type> => event.type === type);
}

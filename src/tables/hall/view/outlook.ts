// What the rest of a level can still pay, which is what a door, an edge and a double are weighed against.
import { type Level, type Stop, stopOf } from '../../../levels/level.ts';
import type { Door, LevelView } from '../../../levels/types.ts';
import { sum } from '../../../play/lists.ts';

/** What wins would pay: at the poorest doors, and at the richest. */
export interface Stakes {
  readonly least: number;
  readonly most: number;
}

export function stakesOf(stops: readonly Stop[]): Stakes {
  const stakes = stops.map(({ bout }) => bout.door.stake);
  return { least: Math.min(...stakes), most: Math.max(...stakes) };
}

/** The stops that can still be played at each step. A step that is behind the player has none. */
export function stopsLeft(level: Level, { phase, step, mustWin, lives, doors, door, past }: LevelView): Stop[][] {
  const isWon = past.some((visit) => visit.step === step && visit.result === 'player');
  const chosen = door ? [door] : doors;
  return level.steps.map(({ stops }, index) => {
    if (index < step || lives === 0 || phase === 'ending') return [];
    if (index > step || phase === 'opening') return [...stops];
    if (phase === 'settling') return mustWin && !isWon ? [...stops] : [];
    return isWon ? [] : stops.filter(({ id }) => chosen.some(({ stop }) => stop === id));
  });
}

/** Doubles aside. */
export function stakesLeft(level: Level, view: LevelView): Stakes {
  const left = stopsLeft(level, view).flatMap((stops) => (stops.length > 0 ? stakesOf(stops) : []));
  return { least: sum(left.map(({ least }) => least)), most: sum(left.map(({ most }) => most)) };
}

const mostFrom = ({ bout, double }: Stop): number => (double ?? bout).door.stake;

/** The purse at the end, if this door's match is won, and then every match and double that could follow it. */
export function bestPurseThrough(level: Level, { purse, step }: LevelView, door: Door): number {
  const later = level.steps.slice(step + 1).map(({ stops }) => Math.max(...stops.map(mostFrom)));
  return purse + mostFrom(stopOf(level, door.stop) as Stop) + sum(later);
}

// A simulated player's choices between matches: keep lives while the debt is in reach, and gamble when it is not.
import { at } from '../play/lists.ts';
import { boutOf, type Level, type Stop } from './level.ts';
import type { LevelMove, LevelState } from './types.ts';
import { doubleOnOffer } from './view.ts';

/** The chance of winning each stop's match, and its double. */
export type StopOdds = Readonly<Record<string, { readonly bout: number; readonly double?: number }>>;

/** Under this chance of winning, a life is in enough danger to spend money on. */
const SAFE_ENOUGH = 0.85;

const stakeOf = ({ bout }: Stop): number => bout.door.stake;

/** What the purse would hold over the debt if, from `step` on, the poorest door were taken each time. */
function spareAfter(level: Level, purse: number, step: number, odds: StopOdds): number {
  const pay = level.steps
    .slice(step)
    .map(({ stops, mustWin }) => Math.min(...stops.map((stop) => stakeOf(stop) * (mustWin ? 1 : oddsAt(stop, odds)))));
  return pay.reduce((sum, each) => sum + each, purse - level.debt);
}

const oddsAt = ({ id }: Stop, odds: StopOdds): number => odds[id]?.bout ?? 0;

function chooseDoor(level: Level, { step, doors, purse }: LevelState, odds: StopOdds): LevelMove {
  const { stops, mustWin } = at(level.steps, step);
  const short = -spareAfter(level, purse, step + 1, odds);
  // A door that would leave the player short counts for the share of the need that it meets.
  const worth = (stop: Stop): number =>
    oddsAt(stop, odds) ** (mustWin ? 1 : 2) * Math.min(1, (1 + stakeOf(stop)) / Math.max(1, short));
  const [best] = stops.filter(({ id }) => doors.includes(id)).toSorted((a, b) => worth(b) - worth(a));
  return { type: 'open', stop: (best as Stop).id };
}

function prepare(level: Level, state: LevelState, odds: StopOdds): LevelMove {
  const { purse, step, stop, isDouble, edges } = state;
  const bout = boutOf(level, state);
  if (!bout || isDouble || (odds[stop ?? '']?.bout ?? 0) >= SAFE_ENOUGH) return { type: 'sit' };
  const budget = Math.min(purse, spareAfter(level, purse + bout.door.stake, step + 1, odds));
  const edge = bout.edges.find(({ id, price }) => price <= budget && !edges.includes(id));
  return edge ? { type: 'buy', edge: edge.id } : { type: 'sit' };
}

export function carefulMove(level: Level, state: LevelState, odds: StopOdds): LevelMove {
  if (state.phase === 'doors') return chooseDoor(level, state, odds);
  if (state.phase === 'threshold') return prepare(level, state, odds);
  const double = doubleOnOffer(level, state);
  return { type: double && (odds[double.stop]?.double ?? 0) > 0.5 ? 'double' : 'goOn' };
}

import type { Chance } from '../../../play/chance.ts';
import type { Action } from '../content/ids.ts';
import type { Plan } from './clash.ts';
import { madeNow } from './damage.ts';
import { type Draft, draftOf } from './draft.ts';
import { resolveHand, type Verdict } from './resolve.ts';
import type { Run, Winner } from './types.ts';
import { waysToWin } from './ways.ts';

export const NO_CHANCE: Chance = {
  pick(label): never {
    throw new Error(`A rehearsal cannot be true if it draws a ${label}`);
  },
};

/** Every way that a showdown can go to this side. A loss is given at its mildest and at its worst. */
export function verdictsFor(plan: Plan, winner: Winner): Verdict[] {
  if (winner === 'player' && plan.showdown) return waysToWin(plan).map((made) => ({ winner, enemyEdge: 0, made }));
  return (winner === 'opponent' ? [0, 100] : [0]).map((enemyEdge) => ({ winner, enemyEdge, made: madeNow(plan) }));
}

/** Resolves the hand by the real rules, on a copy. The verdict is given, so no hidden card is read. */
export function rehearse(run: Run, action: Action, verdict: Verdict): Draft {
  const draft = draftOf(run, NO_CHANCE);
  resolveHand(draft, action, () => verdict);
  return draft;
}

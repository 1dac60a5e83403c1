import type { Chance } from '../../../play/chance.ts';
import type { Action } from '../content/ids.ts';
import { type Draft, draftOf } from './draft.ts';
import { resolveHand, type Verdict } from './resolve.ts';
import type { Run, Winner } from './types.ts';

export const NO_CHANCE: Chance = {
  pick(label): never {
    throw new Error(`A rehearsal cannot be true if it draws a ${label}`);
  },
};

/** Every way that a showdown can go. A loss is given at its mildest and at its worst. */
export const VERDICTS_BY_WINNER: Readonly<Record<Winner, readonly Verdict[]>> = {
  player: [{ winner: 'player', enemyEdge: 0 }],
  opponent: [
    { winner: 'opponent', enemyEdge: 0 },
    { winner: 'opponent', enemyEdge: 100 },
  ],
  tie: [{ winner: 'tie', enemyEdge: 0 }],
};

/** Resolves the hand by the real rules, on a copy. The verdict is given, so no hidden card is read. */
export function rehearse(run: Run, action: Action, verdict: Verdict): Draft {
  const draft = draftOf(run, NO_CHANCE);
  resolveHand(draft, action, () => verdict);
  return draft;
}

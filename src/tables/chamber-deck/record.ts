import * as v from 'valibot';
import type { ProfileRules } from '../../play/profile.ts';
import { between } from '../../play/schemas.ts';
import { winnerOf } from './rules/state.ts';
import type { Chamber, ChamberSetup } from './rules/types.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const tally = v.object({ wins: count, losses: count });
const schema = v.object({
  /** By dealer and rule set. */
  tallies: v.record(v.string(), tally),
  /** The matches counted so far. */
  credited: v.array(v.string()),
});

export type ChamberRecord = v.InferOutput<typeof schema>;

const pairing = ({ opponent, rules }: ChamberSetup): string => `${opponent}:${rules}`;

export function tallyOf({ tallies }: ChamberRecord, setup: ChamberSetup): v.InferOutput<typeof tally> {
  return tallies[pairing(setup)] ?? { wins: 0, losses: 0 };
}

/** Wins and losses. A match counts once, and only when it is played to its end. */
export const recordRules: ProfileRules<Chamber> = {
  version: 1,
  schema,
  blank: () => ({ tallies: {}, credited: [] }),
  credit(record, { setup, seed, match, state }) {
    const winner = winnerOf(state);
    const id = `${pairing(setup)}:${match}:${seed}`;
    if (!winner || record.credited.includes(id)) return record;
    const before = tallyOf(record, setup);
    const column = winner === 'player' ? 'wins' : 'losses';
    return {
      tallies: { ...record.tallies, [pairing(setup)]: { ...before, [column]: before[column] + 1 } },
      credited: [...record.credited, id],
    };
  },
};

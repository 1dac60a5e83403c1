import * as v from 'valibot';
import type { ProfileRules } from '../../play/profile.ts';
import { between } from '../../play/schemas.ts';
import { winnerOf } from './rules/state.ts';
import type { Chamber } from './rules/types.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  tallies: v.record(v.string(), v.record(v.string(), v.object({ wins: count, losses: count }))),
  credited: v.array(v.string()),
});

/** Wins and losses. A match counts once, and only when it is played to its end. */
export const recordRules: ProfileRules<Chamber> = {
  version: 1,
  schema,
  blank: () => ({ tallies: {}, credited: [] }),
  credit(record, { setup: { opponent, rules }, seed, match, state }) {
    const winner = winnerOf(state);
    const id = `${opponent}:${rules}:${match}:${seed}`;
    if (!winner || record.credited.includes(id)) return record;
    const before = record.tallies[opponent]?.[rules] ?? { wins: 0, losses: 0 };
    const column = winner === 'player' ? 'wins' : 'losses';
    const after = { ...before, [column]: before[column] + 1 };
    return {
      tallies: { ...record.tallies, [opponent]: { ...record.tallies[opponent], [rules]: after } },
      credited: [...record.credited, id],
    };
  },
};

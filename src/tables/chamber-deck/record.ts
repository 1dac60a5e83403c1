import * as v from 'valibot';
import type { ProfileRules } from '../../play/profile.ts';
import { between } from '../../play/schemas.ts';
import { winnerOf } from './rules/state.ts';
import type { Chamber } from './rules/types.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  tallies: v.record(v.string(), v.record(v.string(), v.object({ wins: count, losses: count }))),
});

/** Wins and losses. A match counts only when it is played to its end. */
export const recordRules: ProfileRules<Chamber> = {
  schema,
  blank: () => ({ tallies: {} }),
  describe({ tallies }) {
    const all = Object.values(tallies).flatMap((byRules) => Object.values(byRules));
    const total = (column: 'wins' | 'losses'): number => all.reduce((sum, tally) => sum + tally[column], 0);
    return `${total('wins')} won, ${total('losses')} lost`;
  },
  credit(record, { setup: { opponent, rules }, state }) {
    const winner = winnerOf(state);
    if (!winner) return record;
    const before = record.tallies[opponent]?.[rules] ?? { wins: 0, losses: 0 };
    const column = winner === 'player' ? 'wins' : 'losses';
    const after = { ...before, [column]: before[column] + 1 };
    return { tallies: { ...record.tallies, [opponent]: { ...record.tallies[opponent], [rules]: after } } };
  },
};

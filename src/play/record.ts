import * as v from 'valibot';
import type { ProfileRules } from './profile.ts';
import type { GameTypes, Rules } from './rules.ts';
import { between } from './schemas.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  /** By opponent, then by rule set. */
  tallies: v.record(v.string(), v.record(v.string(), v.object({ wins: count, losses: count }))),
});

export type WinRecord = v.InferOutput<typeof schema>;

export interface RecordedDuel extends GameTypes {
  setup: { readonly opponent: string; readonly rules: string };
  profile: WinRecord;
}

/** Wins and losses at a duel. A match counts only when it is played to its end, and a draw is neither. */
export function recordRules<G extends RecordedDuel>({ result }: Rules<G>): ProfileRules<G> {
  return {
    schema,
    blank: () => ({ tallies: {} }),
    describe({ tallies }) {
      const all = Object.values(tallies).flatMap((byRules) => Object.values(byRules));
      const total = (column: 'wins' | 'losses'): number => all.reduce((sum, tally) => sum + tally[column], 0);
      return `${total('wins')} won, ${total('losses')} lost`;
    },
    credit(record, { setup: { opponent, rules }, state }) {
      const winner = result(state);
      if (!winner || winner === 'draw') return record;
      const before = record.tallies[opponent]?.[rules] ?? { wins: 0, losses: 0 };
      const column = winner === 'player' ? 'wins' : 'losses';
      const after = { ...before, [column]: before[column] + 1 };
      return { tallies: { ...record.tallies, [opponent]: { ...record.tallies[opponent], [rules]: after } } };
    },
  };
}

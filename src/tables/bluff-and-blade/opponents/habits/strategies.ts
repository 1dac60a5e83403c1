import type { FairStrategy } from '../../../../play/seats.ts';
import { actionOf } from '../../rules/actions.ts';
import type { Bluff, BluffMove, BluffSetup, Decision, HabitId } from '../../rules/types.ts';
import { loadMaster } from '../master.ts';
import { HABITS, type Rule } from './habits.ts';

/** The master, kept to the actions that a rule allows. Where it would choose none of them, it takes the first. */
async function keepingTo(rule: Rule, { rules }: BluffSetup): Promise<FairStrategy<Bluff>> {
  const master = await loadMaster(rules);
  return {
    sees: 'view',
    choose(view, moves, chance, recall): BluffMove {
      const odds = master(view, moves);
      const allowed = (rule(view, recall)[view.step as Decision] ?? []).flatMap((action) =>
        moves.filter((move) => actionOf(move) === action),
      );
      const [first] = allowed;
      if (!first) return chance.pick('move', moves, odds);
      const weights = allowed.map((move) => odds[moves.indexOf(move)] ?? 0);
      return weights.some(Boolean) ? chance.pick('move', allowed, weights) : first;
    },
  };
}

export function withHabit(id: HabitId, setup: BluffSetup): Promise<FairStrategy<Bluff>> {
  return keepingTo(HABITS[id].habit, setup);
}

export function counterTo(id: HabitId, setup: BluffSetup): Promise<FairStrategy<Bluff>> {
  return keepingTo(HABITS[id].counter, setup);
}

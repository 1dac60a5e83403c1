import type { Chance } from '../../../../play/chance.ts';
import type { Side } from '../../../../play/rules.ts';
import type { FairStrategy, Recall, Strategy } from '../../../../play/seats.ts';
import { loadsGiven } from '../../rules/drum.ts';
import { chamberRules } from '../../rules/rules.ts';
import { isLive } from '../../rules/state.ts';
import type { Chamber, ChamberEvent, ChamberMove, ChamberSetup, ChamberView, HabitId } from '../../rules/types.ts';
import { perfect } from '../solved.ts';
import { HABITS, type LastShot } from './habits.ts';
import { moveUnder } from './plan.ts';

function lastShotBefore(side: Side, events: readonly ChamberEvent[]): LastShot | undefined {
  const index = events.findLastIndex((event) => event.type === 'fired' && event.side !== side);
  const shot = events[index];
  if (shot?.type !== 'fired') return undefined;
  const before = events.slice(0, index);
  const since = before.slice(before.findLastIndex(({ type }) => type === 'fired') + 1);
  return { ...shot, cards: since.flatMap((event) => (event.type === 'played' ? event.card : [])) };
}

export function withHabit(id: HabitId, setup: ChamberSetup): Strategy<Chamber> {
  const habit = HABITS[id];
  const { warmUp } = perfect(setup);

  function choose(
    view: ChamberView,
    moves: readonly ChamberMove[],
    chance: Chance,
    recall: Recall<Chamber>,
    looking = view,
  ): ChamberMove {
    const last = lastShotBefore(view.side, recall());
    const aim = last && habit.aim(last);
    return moveUnder({ aim }, aim === 'self' ? view : looking, moves, chance);
  }

  if (!habit.looks) return { sees: 'view', warmUp, choose };
  return {
    sees: 'state',
    warmUp,
    choose(state, moves, chance, recall): ChamberMove {
      const view = chamberRules.view(state, state.turn);
      const possibleLoads = loadsGiven(view.possibleLoads, state.slot, isLive(state));
      return choose(view, moves, chance, recall, { ...view, possibleLoads });
    },
  };
}

export function counterTo(id: HabitId, setup: ChamberSetup): FairStrategy<Chamber> {
  return {
    ...perfect(setup),
    choose: (view, moves, chance) => moveUnder(HABITS[id].counter(view), view, moves, chance),
  };
}

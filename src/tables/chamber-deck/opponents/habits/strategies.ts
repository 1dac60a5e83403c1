import { atOnce, type FairStrategy, type PeekingStrategy, type Strategy } from '../../../../play/seats.ts';
import { loadsGiven } from '../../rules/drum.ts';
import { chamberRules } from '../../rules/rules.ts';
import { isLive } from '../../rules/state.ts';
import type { Chamber, ChamberSetup, HabitId } from '../../rules/types.ts';
import { bestOf } from '../../solver/solver.ts';
import { perfect } from '../solved.ts';
import { rateFacingTheDrum } from './facing-the-drum.ts';
import { HABITS, isSetOff } from './habits.ts';

export function withHabit(id: HabitId, setup: ChamberSetup): Strategy<Chamber> {
  const usual = perfect(setup);
  const fair: FairStrategy<Chamber> = {
    ...usual,
    choose: (view, moves, chance, recall) =>
      isSetOff(id, view.side, recall())
        ? chance.pick('move', bestOf(rateFacingTheDrum(view, moves))).move
        : usual.choose(view, moves, chance, recall),
  };
  const looking: PeekingStrategy<Chamber> = {
    ...usual,
    sees: 'state',
    choose(state, moves, chance, recall) {
      const view = chamberRules.view(state, state.turn);
      if (isSetOff(id, view.side, recall())) return fair.choose(view, moves, chance, recall);
      const possibleLoads = loadsGiven(view.possibleLoads, state.slot, isLive(state));
      return usual.choose({ ...view, possibleLoads }, moves, chance, recall);
    },
  };
  return HABITS[id].looks ? looking : fair;
}

export function counterTo(id: HabitId, setup: ChamberSetup): FairStrategy<Chamber> {
  const usual = perfect(setup);
  return {
    ...usual,
    choose(view, moves, chance, recall) {
      // What to put in a pocket is no part of any counter, so it is settled first, as usual.
      const best = atOnce(usual.choose(view, moves, chance, recall));
      if (best.type === 'pocket') return best;
      const wanted = moves.filter((move) => move.type !== 'pocket' && HABITS[id].counters(view, move));
      return wanted.length > 0 ? usual.choose(view, wanted, chance, recall) : best;
    },
  };
}

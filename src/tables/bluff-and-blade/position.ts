// Writes a game in progress as a scenario's `start`.
import type { Chance } from '../../play/chance.ts';
import { SIDES, type Side } from '../../play/rules.ts';
import { unless } from '../../play/scenario.ts';
import type { Position } from '../../play/table.ts';
import { mostHealthUnder } from './rules/rule-sets.ts';
import { type BluffSetup, type BluffState, OPPONENT_IDS } from './rules/types.ts';
import type { Start } from './start.ts';

export const canStartAt = ({ step }: BluffState): boolean => step === 'attack';

/** Earlier turns still hold their secrets, but no scenario is given those. */
export function redraw(state: BluffState, chance: Chance): BluffState {
  const { player, opponent } = state.sides;
  return {
    ...state,
    sides: { player, opponent: { ...opponent, openingWill: chance.pick('will', opponent.openingWills) } },
  };
}

export function unstage({ rules, turn, attacker, sides, past }: BluffState, { opponent }: BluffSetup): Position<Start> {
  function side(which: Side): Start['player'] {
    const { health, openingWill: will, openingWills, mustAttack } = sides[which];
    const willList = openingWills.length > 1 ? [...openingWills] : undefined;
    return { health, will, willList, mustAttack: unless(false, mustAttack) };
  }
  const hasLostExtra = SIDES.some((each) => sides[each].hasExtraHeart && sides[each].health < mostHealthUnder(rules));
  return {
    start: {
      rules,
      first: unless('player', attacker),
      turn: unless(1, turn),
      player: side('player'),
      opponent: { id: OPPONENT_IDS.find((id) => id === opponent), ...side('opponent') },
    },
    notes: [
      ...(past.length > 0 ? ['The opponent will not remember the earlier turns.'] : []),
      ...(hasLostExtra ? ['An extra heart that has been lost is not shown.'] : []),
    ],
  };
}

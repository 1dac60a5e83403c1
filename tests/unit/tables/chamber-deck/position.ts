import { allLoads } from '../../../../src/tables/chamber-deck/rules/drum.ts';
import { RULE_SETS } from '../../../../src/tables/chamber-deck/rules/rule-sets.ts';

const HAND = ['read-tell', 'steel-nerve', 'blood-wager'];

/** A small position: the player to move at slot 1 of a drum that neither side knows. */
export function position({ rules = 'standard', player = {}, opponent = {}, ...rest } = {}) {
  const possibleLoads = allLoads(RULE_SETS[rules].liveRounds);
  return {
    rules,
    round: 1,
    slot: 1,
    load: possibleLoads.at(-1),
    possibleLoads,
    turn: 'player',
    played: null,
    sides: {
      player: { health: 3, guard: false, hand: HAND, ...player },
      opponent: { health: 3, guard: false, hand: HAND, ...opponent },
    },
    ...rest,
  };
}

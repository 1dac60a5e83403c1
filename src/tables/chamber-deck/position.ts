// Writes a game in progress as a scenario's `start`.
import type { Side } from '../../play/rules.ts';
import { unless } from '../../play/scenario.ts';
import type { Position } from '../../play/table.ts';
import { SLOT_NUMBERS, slotKnowledge } from './rules/drum.ts';
import { winnerOf } from './rules/state.ts';
import { ALL_DEALER_IDS, type ChamberSetup, type ChamberState } from './rules/types.ts';
import { MOST_ROUNDS, type Start } from './start.ts';

export const canStartAt = (state: ChamberState): boolean => !state.played && !state.fromPocket && !winnerOf(state);

export function unstage(state: ChamberState, { opponent }: ChamberSetup): Position<Start> {
  const { rules, round, turn, slot, load, possibleLoads, sides } = state;

  function side(which: Side): Start['player'] {
    const { health, guard, hand, pocket } = sides[which];
    return { health, guard: unless(false, guard), pocket: pocket === null || pocket, hands: [[...hand]] };
  }
  // Stack Odds and Wild Spin leave what is known elsewhere than just before the next chamber.
  const known = SLOT_NUMBERS.filter((each) => slotKnowledge(possibleLoads, each) !== 'unknown');
  const isAsUsual = known.length === slot - 1 && known.every((each) => each < slot);
  return {
    start: {
      rules,
      first: unless('player', turn),
      round: unless(1, Math.min(round, MOST_ROUNDS)),
      player: side('player'),
      opponent: { id: ALL_DEALER_IDS.find((id) => id === opponent), ...side('opponent') },
      drum: { live: [...load], next: slot, known: isAsUsual ? undefined : known },
    },
    notes: [],
  };
}

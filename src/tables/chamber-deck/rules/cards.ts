import type { Chance } from '../../../play/chance.ts';
import { otherSide, type Step } from '../../../play/rules.ts';
import { SLOT_NUMBERS, shiftLoad } from './drum.ts';
import { drawLoad, isLive, withSide } from './state.ts';
import type { CardId, Chamber, ChamberState, EventOf } from './types.ts';

interface CardOutcome extends Pick<EventOf<'played'>, 'foundLive' | 'stole'> {
  readonly state: ChamberState;
}

const EFFECTS: Readonly<Record<CardId, (state: ChamberState, chance: Chance) => CardOutcome>> = {
  'read-tell': (state) => ({ state, foundLive: isLive(state) }),

  'steel-nerve': (state) => ({ state: withSide(state, state.turn, { guard: true }) }),

  'wild-spin': (state, chance) => ({
    state: { ...state, ...drawLoad(state.rules, chance), slot: chance.pick('slot', SLOT_NUMBERS) },
  }),

  'stack-odds': (state) => ({
    state: { ...state, load: shiftLoad(state.load), possibleLoads: state.possibleLoads.map(shiftLoad) },
  }),

  // Being this turn's card is what arms it: see `fire`.
  'blood-wager': (state) => ({ state }),

  'cold-read': (state) => {
    const rival = otherSide(state.turn);
    if (!state.sides[rival].guard) return { state, stole: false };
    return { state: withSide(withSide(state, rival, { guard: false }), state.turn, { guard: true }), stole: true };
  },
};

export function playCard(before: ChamberState, card: CardId, chance: Chance): Step<Chamber> {
  const { state, ...findings } = EFFECTS[card]({ ...before, played: card }, chance);
  return { state, events: [{ type: 'played', side: before.turn, card, ...findings }] };
}

import { type Chance, happens } from '../../../play/chance.ts';
import { otherSide } from '../../../play/rules.ts';
import type { PeekingStrategy } from '../../../play/seats.ts';
import { isLive } from '../rules/state.ts';
import { isWagering } from '../rules/turn.ts';
import type { CardId, Chamber, ChamberState } from '../rules/types.ts';

interface Habit {
  readonly card: CardId;
  readonly chance: number;
  readonly when: (state: ChamberState) => boolean;
}

/** Tried in order; the first that fires picks the card. */
const HABITS: readonly Habit[] = [
  { card: 'steel-nerve', chance: 0.6, when: (state) => !state.sides[state.turn].guard && isLive(state) },
  // A peek never outlasts its turn, so the chamber is always unknown when a card is picked.
  { card: 'read-tell', chance: 0.45, when: () => true },
  { card: 'wild-spin', chance: 0.5, when: (state) => state.sides[state.turn].health === 1 },
  { card: 'blood-wager', chance: 0.4, when: (state) => !isLive(state) },
];

function pickCard(state: ChamberState, chance: Chance): CardId {
  const { hand } = state.sides[state.turn];
  const habit = HABITS.find(
    (each) => hand.includes(each.card) && each.when(state) && happens(chance, each.card, each.chance),
  );
  return habit?.card ?? chance.pick('card', hand);
}

function chanceOfAimingAcross(state: ChamberState): number {
  const rival = state.sides[otherSide(state.turn)];
  if (state.played === 'read-tell') return isLive(state) && !rival.guard ? 1 : 0;
  if (isWagering(state)) return 1;
  if (state.played === 'steel-nerve' && isLive(state)) return 0.2;
  if (rival.health === 1) return 0.85;
  return state.sides[state.turn].health === 1 ? 0.7 : 0.55;
}

/** The house dealer: simple habits, helped by a look at the real chamber. */
export const house: PeekingStrategy<Chamber> = {
  sees: 'state',
  choose(state, moves, chance) {
    // It saves nothing up: a pocket is filled when it is empty, and played when it is full.
    const pocketMoves = moves.filter(({ type }) => type === 'pocket' || type === 'playPocket');
    if (pocketMoves.length > 0) return chance.pick('pocket', pocketMoves);
    if (!state.played) return { type: 'play', card: pickCard(state, chance) };
    const across = happens(chance, 'aim', chanceOfAimingAcross(state));
    return { type: 'shoot', target: across ? otherSide(state.turn) : state.turn };
  },
};

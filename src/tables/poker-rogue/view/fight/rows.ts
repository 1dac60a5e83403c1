import { times } from '../../../../play/lists.ts';
import type { MarkId } from '../../content/ids.ts';
import type { Card } from '../../poker/cards.ts';
import type { FightView, RogueView } from '../../rules/view-types.ts';
import { CARD_ASPECT } from '../card-art.ts';

export type Row = 'enemy' | 'board' | 'hole';

/**
 * Where each row shows from the seat, in the units of a `Framing`: the width of its cards, and how far above the felt's
 * centre their bottom edge is. The HUD and the cards on the felt are both placed from this, so they line up.
 */
export const ROWS: Readonly<Record<Row, { readonly width: number; readonly bottom: number }>> = {
  enemy: { width: 0.23, bottom: 0.205 },
  board: { width: 0.3, bottom: -0.24 },
  hole: { width: 0.3, bottom: -0.685 },
};
export const CARD_GAP = 0.02;
export const topOf = (row: Row): number => ROWS[row].bottom + ROWS[row].width / CARD_ASPECT;

/** Every card on the felt. One that is face down is undefined. */
export function cardsOf({ showdown, board, hole }: FightView): Record<Row, readonly (Card | undefined)[]> {
  return { enemy: times(2, (index) => showdown?.enemyHole[index]), board: times(5, (index) => board[index]), hole };
}

/** Only a card that the player holds shows its mark. */
export function markOn({ marks }: RogueView, { hole, marksAreOff }: FightView, card: Card): MarkId | undefined {
  return hole.includes(card) && !marksAreOff ? marks[card] : undefined;
}

/** Whether a card is one of the five that decided the showdown. */
export function countsIn({ showdown }: FightView, card: Card): boolean {
  return !!showdown?.hands[showdown.winner === 'opponent' ? 'opponent' : 'player'].five.includes(card);
}

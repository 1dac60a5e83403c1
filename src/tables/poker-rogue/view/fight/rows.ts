import { times } from '../../../../play/lists.ts';
import type { Card } from '../../poker/cards.ts';
import type { FightView } from '../../rules/view-types.ts';

export type Row = 'enemy' | 'board' | 'hole';

/** Every card on the felt. One that is face down is undefined. */
export function cardsOf({ showdown, board, hole }: FightView): Record<Row, readonly (Card | undefined)[]> {
  return { enemy: times(2, (index) => showdown?.enemyHole[index]), board: times(5, (index) => board[index]), hole };
}

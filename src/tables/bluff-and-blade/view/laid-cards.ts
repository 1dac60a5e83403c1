import type { Side } from '../../../play/rules.ts';
import { CARDS, type CardId } from '../rules/cards.ts';
import type { BluffView } from '../rules/types.ts';
import { type TurningPoint, turningPointOf } from './turning-point.ts';

export interface LaidCard {
  readonly card: CardId;
  /** It is a bluff, and both sides know it. */
  readonly isExposed: boolean;
}

export function decidingTurnOf({ result, review }: BluffView): TurningPoint | undefined {
  return review && result && result !== 'draw' ? turningPointOf(review, result) : undefined;
}

/** A side's card on the felt. Once the match is over, that is the one which it played in the deciding turn. */
export function laidCardOf(view: BluffView, side: Side): LaidCard | undefined {
  const { card, revealed } = (decidingTurnOf(view)?.turn ?? view).sides[side];
  return card ? { card, isExposed: !!CARDS[card].bluff && (revealed || !!view.result) } : undefined;
}

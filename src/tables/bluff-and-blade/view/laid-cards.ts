import type { Side } from '../../../play/rules.ts';
import { CARDS, type CardId } from '../rules/cards.ts';
import type { BluffView } from '../rules/types.ts';
import { turningPointOf } from './turning-point.ts';

export interface LaidCard {
  readonly card: CardId;
  /** It is a bluff, and both sides know it. */
  readonly isExposed: boolean;
}

/** A side's card on the felt. Once the match is over, that is the one which it played in the deciding turn. */
export function laidCardOf(view: BluffView, side: Side): LaidCard | undefined {
  const { card, revealed } = (turningPointOf(view)?.turn ?? view).sides[side];
  return card ? { card, isExposed: !!CARDS[card].bluff && (revealed || !!view.result) } : undefined;
}

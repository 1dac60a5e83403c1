import { CARDS, type CardId, INSIGHT_BUTTON_COST, lookalikes } from './cards.ts';
import { type Duellist, MAX_WILL } from './types.ts';

const ALL_WILLS: readonly number[] = [...Array(MAX_WILL + 1).keys()];

function spent(card: CardId | null, pressed: boolean): number {
  return (card ? CARDS[card].cost : 0) + (pressed ? INSIGHT_BUTTON_COST : 0);
}

export function willOf({ openingWill, card, pressed }: Duellist): number {
  return openingWill - spent(card, pressed);
}

/** The Will list. An unrevealed card is charged as each card that it could be, so the secret plays no part. */
export function possibleWills({ openingWills, card, revealed, pressed }: Duellist): number[] {
  const candidates = card && !revealed ? lookalikes(card) : [card];
  return ALL_WILLS.filter((will) => candidates.some((each) => openingWills.includes(will + spent(each, pressed))));
}

export function withIncome(duellist: Duellist, income: number): Duellist {
  const gain = (will: number): number => Math.min(MAX_WILL, will + income);
  return {
    ...duellist,
    openingWill: gain(duellist.openingWill),
    openingWills: [...new Set(duellist.openingWills.map(gain))],
  };
}

import type { Widget } from '../../../ui/widget.ts';
import type { CardId, ChamberMove } from '../rules/types.ts';
import type { Odds } from './solved/odds.ts';

/** Something other than playing it that a tap on a card does. */
export interface Offer {
  readonly move: ChamberMove;
  readonly label: string;
  readonly tag: Widget;
}

/** What the parts that load on demand add to the screen. */
export interface Extras {
  readonly odds?: Odds;
  readonly pockets?: Pockets;
}

/** What the pocket adds to the screen. It loads only for a match that has one. */
export interface Pockets {
  /** What a tap on a card in the hand does once this turn's card has been played. */
  offerFor(card: CardId): Offer | undefined;
  /** Each side's pocket, pinned to a corner of the table area. */
  readonly corners: readonly Widget[];
  readonly hint?: string;
}

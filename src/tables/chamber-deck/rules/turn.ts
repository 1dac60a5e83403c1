import { nextSlot } from './drum.ts';
import type { CardId, ChamberState, ChamberView } from './types.ts';

// What follows from the pockets and the cards played this turn, which both sides can see.

export type TurnCards = Pick<ChamberState, 'played' | 'fromPocket'>;

export function hasPockets({ sides }: Pick<ChamberView, 'sides'>): boolean {
  return sides.player.pocket !== undefined || sides.opponent.pocket !== undefined;
}

/** The card that was played last. */
export function cardOnShow({ played, fromPocket }: TurnCards): CardId | undefined {
  return played ?? fromPocket;
}

export function isWagering({ played, fromPocket }: TurnCards): boolean {
  return played === 'blood-wager' || fromPocket === 'blood-wager';
}

/** Where the chamber that Read Tell showed is now. A card played after it may have moved it, or loaded the drum again. */
export function peekedSlot({ played, fromPocket, slot }: TurnCards & Pick<ChamberState, 'slot'>): number | undefined {
  if (played === 'read-tell') return slot;
  if (fromPocket !== 'read-tell' || played === 'wild-spin') return undefined;
  return played === 'stack-odds' ? nextSlot(slot) : slot;
}

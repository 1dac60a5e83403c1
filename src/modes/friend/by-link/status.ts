import type { SeatedDuel } from '../../../friend/link/seated.ts';
import { otherSide, type Side } from '../../../play/rules.ts';

/** Who is awaited, and whether the friend is connected. Nobody's move is awaited once a match is over. */
export function statusOf(seat: SeatedDuel, rival: string, awaited: Side | null, isCatchingUp: boolean): string {
  const { side, wantsRematch } = seat.state();
  const presence = seat.isFriendHere() ? 'online' : 'offline';
  if (!seat.isConnected()) {
    const whose =
      awaited === side ? (seat.isSending() ? 'Your move will be sent. ' : 'Your move. ') : `${rival}’s move. `;
    return `${awaited ? whose : ''}Reconnecting…`;
  }
  if (isCatchingUp) return `While you were away… ${rival} is ${presence}.`;
  if (awaited === side) return `Your move. ${rival} is ${presence}.`;
  if (awaited || wantsRematch.includes(side)) return `Waiting for ${rival}, who is ${presence}.`;
  return wantsRematch.includes(otherSide(side))
    ? `${rival} wants a rematch, and is ${presence}.`
    : `${rival} is ${presence}.`;
}

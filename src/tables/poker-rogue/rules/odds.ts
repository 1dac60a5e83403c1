import type { Side } from '../../../play/rules.ts';
import { FOES } from '../content/foes.ts';
import { countEquity } from '../poker/equity.ts';
import type { Fight } from './types.ts';

const REMEMBERED = 2000;
/** Every preview and view of a hand asks for the same count, and so do the paired runs of a balance table. */
const recent = new Map<string, number>();

/** 100 x (wins + ties / 2) / cases, rounded half up, from the cards that this side has seen. */
export function oddsOf({ hand, enemy }: Readonly<Fight>, side: Side): number {
  const [hole, discards] = side === 'player' ? [hand.hole, hand.discards] : [hand.enemyHole, hand.enemyDiscards];
  const board = hand.board.slice(0, hand.faceUp);
  const { lowball } = FOES[enemy];
  let key = `${hand.faceUp}${lowball ? 'low' : ''}`;
  for (const pile of [hole, board, discards]) for (const card of pile) key += card;
  const known = recent.get(key);
  if (known !== undefined) return known;
  const { win, tie, lose } = countEquity(hole, board, discards);
  const cases = win + tie + lose;
  const odds = Math.floor((200 * (lowball ? lose : win) + 100 * tie + cases) / (2 * cases));
  if (recent.size >= REMEMBERED) recent.clear();
  recent.set(key, odds);
  return odds;
}

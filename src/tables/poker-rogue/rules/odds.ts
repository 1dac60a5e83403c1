import type { Side } from '../../../play/rules.ts';
import { FOES } from '../content/foes.ts';
import type { Card } from '../poker/cards.ts';
import { countEquity } from '../poker/equity.ts';
import { type CountedFinish, countFinishes } from '../poker/finishes.ts';
import { countOnRiver } from '../poker/river.ts';
import type { Fight } from './types.ts';

/** A list of finishes takes a few kilobytes, which a long sitting would otherwise pile up. */
const REMEMBERED = { equities: 2000, finishes: 50 };
type Count<T> = (hole: readonly Card[], board: readonly Card[], discards: readonly Card[]) => T;

/** Every preview and view of a hand asks for the same count, and so do the paired runs of a balance table. */
function remembering<T>(most: number, count: Count<T>): Count<T> {
  const recent = new Map<string, T>();
  return (hole, board, discards) => {
    let key = `${board.length}`;
    for (const pile of [hole, board, discards]) for (const card of pile) key += card;
    const known = recent.get(key) ?? count(hole, board, discards);
    if (recent.size >= most) recent.clear();
    recent.set(key, known);
    return known;
  };
}

const equityOf = remembering(REMEMBERED.equities, (hole, board, discards) =>
  (board.length < 5 ? countEquity : countOnRiver)(hole, board, discards),
);
const finishesFrom = remembering(REMEMBERED.finishes, countFinishes);

/** 100 x (wins + ties / 2) / cases, rounded half up, from the cards that this side has seen. */
export function oddsOf({ hand, enemy }: Readonly<Fight>, side: Side): number {
  const [hole, discards] = side === 'player' ? [hand.hole, hand.discards] : [hand.enemyHole, hand.enemyDiscards];
  const { win, tie, lose } = equityOf(hole, hand.board.slice(0, hand.faceUp), discards);
  const cases = win + tie + lose;
  return Math.floor((200 * (FOES[enemy].lowball ? lose : win) + 100 * tie + cases) / (2 * cases));
}

/** Each way that the player's hand can end up, from the cards that the player has seen. */
export function finishesOf({ hand }: Readonly<Fight>): readonly CountedFinish[] {
  return finishesFrom(hand.hole, hand.board.slice(0, hand.faceUp), hand.discards);
}

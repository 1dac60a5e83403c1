import { at } from '../../../play/lists.ts';
import { everyOutcome } from '../../../play/outcomes.ts';
import { seenFrom } from '../../../play/rules.ts';
import { drawHand } from '../rules/state.ts';
import { isWagering } from '../rules/turn.ts';
import { CARD_IDS, type ChamberMove, type ChamberView, MAX_HEALTH } from '../rules/types.ts';
import type { Drum } from './drums.ts';
import type { Aims, Shot, Stakes } from './stakes.ts';

// The exact values of the game without pockets. Each is the win chance of the side to move.

const TOLERANCE = 1e-11;
const WAGER = CARD_IDS.indexOf('blood-wager');

/** Every card, and every hand, as places in `CARD_IDS`. All hands are equally likely. */
export const CARDS: readonly number[] = CARD_IDS.map((_, index) => index);
export const HANDS: readonly (readonly number[])[] = everyOutcome(drawHand).map(({ result }) =>
  result.map((card) => CARD_IDS.indexOf(card)),
);

/** The value of the turn that follows a shot, for whoever has it. `isOwn` if that is the side that fired. */
export type NextTurn = (drum: Drum, stakes: Stakes, isOwn: boolean) => number;

/** One way to value the turn that a view shows, given the two halves of its position. */
export interface Valuer {
  /** Before the hand is drawn. */
  startValue(view: ChamberView, drum: Drum, stakes: Stakes): number;
  moveValue(view: ChamberView, drum: Drum, stakes: Stakes, move: ChamberMove): number;
}

export const arms = (card: number): boolean => card === WAGER;
export const aimsOf = ({ aims }: Stakes, isWagered: boolean): Aims => (isWagered ? aims.wagered : aims.plain);

export function shotValue(drum: Drum, shot: Shot, nextTurn: NextTurn): number {
  let sum = 0;
  for (const { probability, live, next: nextDrum } of drum.afterShot()) {
    const { next, isOwn } = live ? shot.live : shot.blank;
    const value = next ? nextTurn(nextDrum, next, isOwn) : 1;
    sum += probability * (isOwn ? value : 1 - value);
  }
  return sum;
}

export function aimValue(drum: Drum, { player, opponent }: Aims, nextTurn: NextTurn): number {
  return Math.max(shotValue(drum, player, nextTurn), shotValue(drum, opponent, nextTurn));
}

function cardValue(drum: Drum, stakes: Stakes, card: number): number {
  const aims = aimsOf(at(stakes.afterCard, card), arms(card));
  let sum = 0;
  for (const { probability, next } of drum.afterCard(card)) sum += probability * aimValue(next, aims, turnValue);
  return sum;
}

function backUp(drum: Drum, stakes: Stakes): number {
  const values = CARDS.map((card) => cardValue(drum, stakes, card));
  let sum = 0;
  for (const hand of HANDS) {
    let best = 0;
    for (const card of hand) best = Math.max(best, values[card] ?? 0);
    sum += best;
  }
  return sum / HANDS.length;
}

/** A drum that `solveFrom` did not meet leads to one that it did within a round, so this recursion ends. */
export function turnValue(drum: Drum, stakes: Stakes): number {
  drum.values[stakes.index] ??= backUp(drum, stakes);
  return drum.values[stakes.index] as number;
}

export const exact: Valuer = {
  startValue: (_view, drum, stakes) => turnValue(drum, stakes),
  moveValue(view, drum, stakes, move): number {
    if (move.type === 'play') return cardValue(drum, stakes, CARD_IDS.indexOf(move.card));
    if (move.type !== 'shoot') throw new Error('A pocket has no exact value');
    return shotValue(drum, aimsOf(stakes, isWagering(view))[seenFrom(view.turn, move.target)], turnValue);
  },
};

/** Values every drum that turns from `opening` lead to, at all stakes, and lists them. Yields between small steps. */
export function* solveFrom(opening: Drum, allStakes: readonly Stakes[]): Generator<void, readonly Drum[]> {
  const found = new Set([opening]);
  // A set's iterator also visits what is added along the way.
  for (const drum of found) {
    for (const { index } of allStakes) drum.values[index] = 0.5;
    for (const card of CARDS)
      for (const played of drum.afterCard(card)) for (const { next } of played.next.afterShot()) found.add(next);
    yield;
  }

  // The last found come first, so that one sweep carries values back through a whole round.
  const drums = [...found].reverse();
  // Hearts are never regained, so positions with fewer of them can be settled first, and once.
  for (let hearts = 2; hearts <= 2 * MAX_HEALTH; hearts++) {
    const layer = allStakes.filter(({ health }) => health[0] + health[1] === hearts);
    for (let moved = 1; moved > TOLERANCE; ) {
      moved = 0;
      for (const drum of drums) {
        for (const stakes of layer) {
          const value = backUp(drum, stakes);
          moved = Math.max(moved, Math.abs(value - turnValue(drum, stakes)));
          drum.values[stakes.index] = value;
        }
        yield;
      }
    }
  }
  return drums;
}

/** How many positions between turns follow from this one, itself included. */
export function countFrom(opening: Drum, stakes: Stakes): number {
  const found = new Map<string, readonly [Drum, Stakes]>();
  function note(drum: Drum, next: Stakes): number {
    found.set(`${drum.id} ${next.index}`, [drum, next]);
    return 0;
  }
  note(opening, stakes);
  for (const [drum, { afterCard }] of found.values())
    for (const card of CARDS)
      for (const { next } of drum.afterCard(card)) aimValue(next, aimsOf(at(afterCard, card), arms(card)), note);
  return found.size;
}

import { at, mean } from '../../../play/lists.ts';
import { otherSide, seenFrom } from '../../../play/rules.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { isWagering } from '../rules/turn.ts';
import { CARD_IDS, type ChamberMove, type ChamberView, type Duellist } from '../rules/types.ts';
import type { Drum } from './drums.ts';
import { STAKES_COUNT, type Stakes } from './stakes.ts';
import { aimsOf, aimValue, arms, CARDS, HANDS, type NextTurn, shotValue, turnValue, type Valuer } from './values.ts';

// Two pockets multiply the positions by about 200, too many to solve while someone waits. So this plays out the
// mover's turn and the next in full, and values what follows by the game without pockets, tilted by their worth.

/** A pocket is a card's place in `CARD_IDS`, or one of these. */
const [EMPTY, NO_POCKET] = [CARDS.length, CARDS.length + 1];
const POCKETS = NO_POCKET + 1;
/** Turns played out after the mover's own. */
const DEPTH = 1;
const MOST_REMEMBERED = 200_000;
/** What having a pocket at all adds to the log of its owner's odds, for each heart on the table but the last two. Fitted to `npm run pocket:report`. */
const WORTH_PER_HEART: Readonly<Record<RuleSetId, number>> = {
  standard: 0.17,
  'high-stakes': 0.34,
  'three-live': 0.42,
};

/** A turn in progress. `mine` is the mover's pocket. */
interface Turn {
  readonly drum: Drum;
  readonly stakes: Stakes;
  readonly isWagered: boolean;
  readonly mine: number;
  readonly theirs: number;
  readonly depth: number;
}

/** The value of playing a card from a hand. */
type CardValue = (card: number, hand: readonly number[]) => number;

function pocketOf({ pocket }: Pick<Duellist, 'pocket'>): number {
  if (pocket === undefined) return NO_POCKET;
  return pocket ? CARD_IDS.indexOf(pocket) : EMPTY;
}

function turnIn(view: ChamberView, drum: Drum, stakes: Stakes): Turn {
  const [mine, theirs] = [pocketOf(view.sides[view.turn]), pocketOf(view.sides[otherSide(view.turn)])];
  return { drum, stakes, isWagered: isWagering(view), mine, theirs, depth: DEPTH };
}

function branchesAfter(turn: Turn, card: number): { probability: number; turn: Turn }[] {
  const [stakes, isWagered] = [at(turn.stakes.afterCard, card), turn.isWagered || arms(card)];
  return turn.drum
    .afterCard(card)
    .map(({ probability, next }) => ({ probability, turn: { ...turn, drum: next, stakes, isWagered } }));
}

/** `tilt` gives the factor by which a pocket multiplies its owner's odds of winning. */
function lookahead(tilt: (pocket: number, stakes: Stakes) => number): Valuer & { turnEstimate(turn: Turn): number } {
  const remembered = new Map<number, number>();

  function estimate(drum: Drum, stakes: Stakes, mine: number, theirs: number, depth: number): number {
    if (depth === 0) {
      const value = turnValue(drum, stakes);
      const tilted = (value * tilt(mine, stakes)) / tilt(theirs, stakes);
      return tilted / (tilted + 1 - value);
    }
    const key = (((drum.id * STAKES_COUNT + stakes.index) * POCKETS + mine) * POCKETS + theirs) * DEPTH + depth;
    const value =
      remembered.get(key) ?? turnEstimate({ drum, stakes, isWagered: false, mine, theirs, depth: depth - 1 });
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, value);
    return value;
  }

  const nextTurn =
    ({ theirs, depth }: Turn, mine: number): NextTurn =>
    (drum, stakes, isOwn) =>
      isOwn ? estimate(drum, stakes, mine, theirs, depth) : estimate(drum, stakes, theirs, mine, depth);

  const aimHolding = (turn: Turn, mine: number): number =>
    aimValue(turn.drum, aimsOf(turn.stakes, turn.isWagered), nextTurn(turn, mine));

  /** An empty pocket is filled once the card has done its work, with the best of the other two. */
  function cardValues(before: Turn, cards: readonly number[]): CardValue {
    const holdings = before.mine === EMPTY ? [EMPTY, ...cards] : [before.mine];
    const byCard: { probability: number; byPocket: number[] }[][] = [];
    for (const card of cards) {
      byCard[card] = branchesAfter(before, card).map(({ probability, turn }) => {
        const byPocket: number[] = [];
        for (const held of holdings) byPocket[held] = aimHolding(turn, held);
        return { probability, byPocket };
      });
    }
    return (card, hand) => {
      let sum = 0;
      for (const { probability, byPocket } of at(byCard, card)) {
        let best = at(byPocket, before.mine);
        for (const spare of hand) if (spare !== card) best = Math.max(best, byPocket[spare] ?? 0);
        sum += probability * best;
      }
      return sum;
    };
  }

  function bestCard(value: CardValue, hand: readonly number[]): number {
    let best = 0;
    for (const card of hand) best = Math.max(best, value(card, hand));
    return best;
  }

  /** The value of playing the pocket's card and then the best of a hand, which is drawn from `cards`. */
  function combining(before: Turn, cards: readonly number[]): (hand: readonly number[]) => number {
    const branches = branchesAfter({ ...before, mine: EMPTY }, before.mine).map(({ probability, turn }) => ({
      probability,
      value: cardValues(turn, cards),
    }));
    return (hand) => branches.reduce((sum, { probability, value }) => sum + probability * bestCard(value, hand), 0);
  }

  /** Before the hand is drawn. */
  function turnEstimate(turn: Turn): number {
    const alone = cardValues(turn, CARDS);
    const combined = turn.mine < EMPTY ? combining(turn, CARDS) : undefined;
    return mean(HANDS.map((hand) => Math.max(bestCard(alone, hand), combined?.(hand) ?? 0)));
  }

  function moveValue(view: ChamberView, drum: Drum, stakes: Stakes, move: ChamberMove): number {
    const turn = turnIn(view, drum, stakes);
    const hand = view.hand.map((card) => CARD_IDS.indexOf(card));
    switch (move.type) {
      case 'playPocket':
        return combining(turn, hand)(hand);
      case 'play':
        return cardValues(turn, hand)(CARD_IDS.indexOf(move.card), hand);
      case 'pocket':
        return aimHolding(turn, CARD_IDS.indexOf(move.card));
      case 'shoot':
        return shotValue(
          drum,
          aimsOf(stakes, turn.isWagered)[seenFrom(view.turn, move.target)],
          nextTurn(turn, turn.mine),
        );
    }
  }

  return { turnEstimate, moveValue, startValue: (view, drum, stakes) => turnEstimate(turnIn(view, drum, stakes)) };
}

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** Estimates moves where a side has a pocket. A card's worth is what one use of it adds at these drums and stakes. */
export function* pocketEstimates(
  rules: RuleSetId,
  drums: readonly Drum[],
  even: readonly Stakes[],
): Generator<void, Valuer> {
  const { turnEstimate } = lookahead(() => 1);
  const gains: number[] = [];
  for (const mine of CARDS) {
    const gained: number[] = [];
    for (const drum of drums) {
      for (const stakes of even) {
        const holding = turnEstimate({ drum, stakes, isWagered: false, mine, theirs: NO_POCKET, depth: 0 });
        gained.push(logOdds(holding) - logOdds(turnValue(drum, stakes)));
      }
      yield;
    }
    gains.push(mean(gained));
  }
  const tilts: number[] = [];
  return lookahead((pocket, { index, health }) => {
    if (pocket === NO_POCKET) return 1;
    const slot = index * POCKETS + pocket;
    tilts[slot] ??= Math.exp((gains[pocket] ?? 0) + WORTH_PER_HEART[rules] * (health[0] + health[1] - 2));
    return tilts[slot];
  });
}

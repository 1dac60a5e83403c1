// Finds the day's puzzle: an ending of Chamber Deck that is won by three clearly best turns, one of which looks wrong.
// The line is found first, and the hands are then dealt to suit it. Hands dealt by chance give the same few lines again and again.
import { type Chance, happens, seededChance } from '../play/chance.ts';
import { advance, chanceFor, type Game, newGame } from '../play/game.ts';
import { at } from '../play/lists.ts';
import { everyOutcome } from '../play/outcomes.ts';
import { stagedTable, withPlayer } from '../play/scenario.ts';
import { chooseMove, type Strategy } from '../play/seats.ts';
import { sliced } from '../play/slices.ts';
import { loadStrategy } from '../play/table.ts';
import { SLOT_NUMBERS } from '../tables/chamber-deck/rules/drum.ts';
import type { RuleSetId } from '../tables/chamber-deck/rules/rule-sets.ts';
import {
  CARD_IDS,
  type CardId,
  type Chamber,
  type ChamberMove,
  type ChamberState,
  type ChamberView,
  HAND_SIZE,
} from '../tables/chamber-deck/rules/types.ts';
import { chamberScenario } from '../tables/chamber-deck/scenario.ts';
import { type RatedMove, SOLUTIONS, type Solution } from '../tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../tables/chamber-deck/table.ts';
import { daysSince1970 } from './tries.ts';

/** The least win chance by which each best move beats the next, and by which the best line beats the obvious one. */
export const MARGIN = { move: 0.05, obvious: 0.1 } as const;
/** A puzzle that is won against longer odds would teach that luck is skill. */
const LEAST_WIN_CHANCE = 0.4;
/** A shot tempts if it is at least this likely to take a heart. */
const TEMPTING = 0.3;
const RULES: readonly RuleSetId[] = ['high-stakes', 'three-live'];
/** The first two cards of a line. The days take them in turn. Few other pairs begin a clear line that has a trap in it. */
export const OPENINGS: readonly (readonly [CardId, CardId])[] = [
  ['read-tell', 'stack-odds'],
  ['steel-nerve', 'blood-wager'],
  ['cold-read', 'read-tell'],
  ['stack-odds', 'steel-nerve'],
  ['read-tell', 'blood-wager'],
  ['cold-read', 'stack-odds'],
  ['steel-nerve', 'read-tell'],
  ['stack-odds', 'blood-wager'],
  ['read-tell', 'cold-read'],
  ['stack-odds', 'read-tell'],
  ['read-tell', 'steel-nerve'],
];
const AT_DEALER: ChamberMove = { type: 'shoot', target: 'opponent' };
const PLAYS = CARD_IDS.map((card) => ({ type: 'play', card }) as const);

type Start = Parameters<typeof chamberScenario.stage>[0];

export interface Choice {
  readonly state: ChamberState;
  readonly view: ChamberView;
  /** Best first. */
  readonly rated: readonly RatedMove[];
}

export interface PuzzleTurn {
  readonly card: Choice;
  readonly target: Choice;
  /** The card that is likeliest to take a heart at once, aimed at the dealer, where that line is clearly worse. */
  readonly trap?: RatedMove;
}

export interface Puzzle {
  /** Such as 2027-01-05. */
  readonly day: string;
  readonly start: Start;
  /** With it, the dealer and the drum answer the best line in the same way for everyone. */
  readonly seed: string;
  readonly turns: readonly PuzzleTurn[];
}

/** A card, with what it is worth if it is followed up well, and if it is followed by a shot at the dealer. */
interface Prospect {
  readonly card: CardId;
  readonly winChance: number;
  readonly direct: RatedMove;
  /** The chance that such a shot takes a heart, or 0 if the card tempts nobody. */
  readonly hits: number;
}

/** A turn of a line, before its hand is dealt. `rivals` are the cards that are clearly worse than its own. */
interface LineTurn {
  readonly card: CardId;
  readonly before: ChamberState;
  readonly after: ChamberState;
  readonly rivals: readonly CardId[];
}

function drawStart(rules: RuleSetId, chance: Chance): Start {
  const side = (): Start['player'] => ({ health: chance.pick('health', [1, 2]), guard: happens(chance, 'guard', 0.3) });
  const drum = { next: chance.pick('next', SLOT_NUMBERS.slice(1)) };
  return { rules, player: side(), opponent: { id: 'perfect', ...side() }, drum };
}

const inDealtOrder = (cards: readonly CardId[]): CardId[] => CARD_IDS.filter((card) => cards.includes(card));

function choiceIn(solution: Solution, state: ChamberState): Choice {
  const { rules } = chamberDeck;
  const view = rules.view(state, 'player');
  const rated = solution.rate(view, rules.legalMoves(state));
  return { state, view, rated: rated.toSorted((a, b) => b.winChance - a.winChance) };
}

function holding(state: ChamberState, hand: readonly CardId[]): ChamberState {
  return { ...state, sides: { ...state.sides, player: { ...state.sides.player, hand } } };
}

function winChances(solution: Solution, state: ChamberState): (card: CardId) => number {
  const rated = solution.rate(chamberDeck.rules.view(state, 'player'), PLAYS);
  return (card) => at(rated, CARD_IDS.indexOf(card)).winChance;
}

/** The player's turns if these cards are played and each aim is clearly best, provided that the last of them wins. */
function lineOf(
  solution: Solution,
  dealer: Strategy<Chamber>,
  start: Start,
  seed: string,
  cards: readonly CardId[],
): LineTurn[] | undefined {
  // Any scripted hands will do, since the dealer never sees them and they use up no draw.
  const staging = chamberScenario.stage(withPlayer(start, { hands: cards.map(() => [...cards]) }), chamberDeck, 2);
  const { rules, defaultSetup } = stagedTable(chamberDeck, staging);
  const seats = { player: 'human', opponent: dealer } as const;
  const line: LineTurn[] = [];
  let game: Game<Chamber> = newGame(rules, defaultSetup, seed, 1);
  for (const card of cards) {
    while (rules.toMove(game.state) === 'opponent')
      game = advance(rules, game, chooseMove(rules, seats, game.state, chanceFor(game, 'seats'), game.events));
    const before = game.state;
    if (rules.result(before)) return undefined;
    const worth = winChances(solution, before);
    const rivals = CARD_IDS.filter((other) => worth(card) - worth(other) >= MARGIN.move);
    if (worth(card) < LEAST_WIN_CHANCE || rivals.length < HAND_SIZE - 1) return undefined;
    game = advance(rules, game, { type: 'play', card });
    const { rated } = choiceIn(solution, game.state);
    const aim = at(rated, 0);
    if (aim.winChance < LEAST_WIN_CHANCE || aim.winChance - at(rated, 1).winChance < MARGIN.move) return undefined;
    line.push({ card, before, after: game.state, rivals });
    game = advance(rules, game, aim.move);
  }
  return rules.result(game.state) === 'player' ? line : undefined;
}

function prospectOf(solution: Solution, before: ChamberState, card: CardId): Prospect {
  const { rules } = chamberDeck;
  const [state, move] = [holding(before, [card]), { type: 'play', card } as const];
  const outcomes = everyOutcome(
    (chance) => {
      const played = rules.apply({ ...state, load: chance.pick('world', state.possibleLoads) }, move, chance).state;
      const { sides } = rules.apply(played, AT_DEALER, { pick: (_label, options) => at(options, 0) }).state;
      const [aimed] = solution.rate(rules.view(played, 'player'), [AT_DEALER]);
      return { hits: Number(sides.opponent.health < state.sides.opponent.health), winChance: aimed?.winChance ?? 0 };
    },
    ['hand'],
  );
  const mean = (field: 'hits' | 'winChance'): number =>
    outcomes.reduce((sum, { probability, result }) => sum + probability * result[field], 0);
  const winChance = winChances(solution, before)(card);
  return {
    card,
    winChance,
    direct: { move, winChance: mean('winChance') },
    hits: canTempt(card, before) ? mean('hits') : 0,
  };
}

/** Nobody is tempted by a card that would do nothing, nor shoots regardless of what Read Tell shows. */
function canTempt(card: CardId, { sides }: ChamberState): boolean {
  if (card === 'steel-nerve') return !sides.player.guard;
  return card === 'cold-read' ? sides.opponent.guard : card !== 'read-tell';
}

/** Of lines that tempt alike, the best comes first, so that none of them is right if that one is wrong. */
const byTemptation = (a: Prospect, b: Prospect): number =>
  Math.round(100 * b.hits) - Math.round(100 * a.hits) || b.direct.winChance - a.direct.winChance;

/** Deals the line's card with its most tempting rival and its strongest other one. */
function dealt(solution: Solution, { card, before, after, rivals }: LineTurn): PuzzleTurn {
  const prospect = (each: CardId): Prospect => prospectOf(solution, before, each);
  const [own, others] = [prospect(card), rivals.map(prospect).toSorted(byTemptation)];
  const strongest = others.slice(1).toSorted((a, b) => b.winChance - a.winChance);
  const held = [own, at(others, 0), at(strongest, 0)].toSorted(byTemptation);
  const hand = inDealtOrder(held.map((each) => each.card));
  const { hits, direct } = at(held, 0);
  return {
    card: choiceIn(solution, holding(before, hand)),
    target: choiceIn(solution, holding(after, hand)),
    trap: hits >= TEMPTING && own.winChance - direct.winChance >= MARGIN.obvious ? direct : undefined,
  };
}

function* search(
  day: string,
  rules: RuleSetId,
  solution: Solution,
  dealer: Strategy<Chamber>,
): Generator<void, Puzzle> {
  const opening = at(OPENINGS, daysSince1970(day) % OPENINGS.length);
  const lastCards = CARD_IDS.filter((card) => !opening.includes(card));
  for (let attempt = 0; ; attempt++) {
    yield;
    const seed = `daily ${day} ${attempt}`;
    const chance = seededChance(seed);
    const start = drawStart(rules, chance);
    const cards = [...opening, chance.pick('card', lastCards)];
    const turns = lineOf(solution, dealer, start, seed, cards)?.map((turn) => dealt(solution, turn));
    // The finishing move is mostly plain to see, so a trap there would catch nobody.
    if (!turns?.slice(0, -1).some(({ trap }) => trap)) continue;
    const hands = turns.map(({ card }) => [...card.state.sides.player.hand]);
    return { day, start: withPlayer(start, { hands }), seed, turns };
  }
}

/** Works between other tasks, so that the page keeps drawing. */
export async function findPuzzle(day: string): Promise<Puzzle> {
  const rules = seededChance('daily', day, 'rules').pick('rules', RULES);
  const solution = await SOLUTIONS[rules].soon();
  const dealer = await loadStrategy(chamberDeck, 'perfect', { rules, opponent: 'perfect' });
  return sliced(search(day, rules, solution, dealer)).soon();
}

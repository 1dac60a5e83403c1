// Finds the day's puzzle: an ending of Chamber Deck that is won by three clearly best turns, one of which looks wrong.
import { type Chance, happens, seededChance } from '../play/chance.ts';
import { advance, chanceFor, type Game, newGame } from '../play/game.ts';
import { at, times } from '../play/lists.ts';
import { everyOutcome } from '../play/outcomes.ts';
import { stagedTable } from '../play/scenario.ts';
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
} from '../tables/chamber-deck/rules/types.ts';
import { chamberScenario } from '../tables/chamber-deck/scenario.ts';
import { type RatedMove, SOLUTIONS, type Solution } from '../tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../tables/chamber-deck/table.ts';
import { TURNS } from './record.ts';

/** The least win chance by which each best move beats the next, and by which the best line beats the obvious one. */
export const MARGIN = { move: 0.05, obvious: 0.1 } as const;
/** A puzzle that is won against longer odds would teach that luck is skill. */
const LEAST_WIN_CHANCE = 0.4;
/** A shot tempts if it is at least this likely to take a heart. */
const TEMPTING = 0.5;
const RULES: readonly RuleSetId[] = ['high-stakes', 'three-live'];
/**
 * Each day has a card drawn for it to open with, since most lines that are found begin with Read Tell or Stack Odds.
 * After this many positions any card will do, so that no day's search is long.
 */
const CHOOSY_ATTEMPTS = 8000;
const AT_DEALER: ChamberMove = { type: 'shoot', target: 'opponent' };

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

function drawStart(rules: RuleSetId, chance: Chance): Start {
  const side = (): Start['player'] => ({ health: chance.pick('health', [1, 2]), guard: happens(chance, 'guard', 0.3) });
  const drum = { next: chance.pick('next', SLOT_NUMBERS.slice(1)) };
  return { rules, player: side(), opponent: { id: 'perfect', ...side() }, drum };
}

function choiceIn(solution: Solution, state: ChamberState): Choice {
  const { rules } = chamberDeck;
  const view = rules.view(state, 'player');
  const rated = solution.rate(view, rules.legalMoves(state));
  return { state, view, rated: rated.toSorted((a, b) => b.winChance - a.winChance) };
}

const isClear = ({ rated }: Choice): boolean => at(rated, 0).winChance - at(rated, 1).winChance >= MARGIN.move;

/** Playing a card and then shooting the dealer: its chance of taking a heart now, and of winning. */
function directLine(solution: Solution, state: ChamberState, move: ChamberMove): { hits: number } & RatedMove {
  const { rules } = chamberDeck;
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
  return { move, hits: mean('hits'), winChance: mean('winChance') };
}

function trapIn(solution: Solution, { state, rated }: Choice): RatedMove | undefined {
  const lines = rated.map(({ move }) => directLine(solution, state, move)).toSorted((a, b) => b.hits - a.hits);
  const { hits, ...obvious } = at(lines, 0);
  const standsOut = hits >= TEMPTING && hits > at(lines, 1).hits + MARGIN.move;
  return standsOut && at(rated, 0).winChance - obvious.winChance >= MARGIN.obvious ? obvious : undefined;
}

/** The player's turns along the best line, if that is clear all the way and wins in the last of them. */
function bestLine(solution: Solution, dealer: Strategy<Chamber>, start: Start, seed: string): Choice[] | undefined {
  const { rules, defaultSetup } = stagedTable(chamberDeck, chamberScenario.stage(start, chamberDeck, 2));
  const choices: Choice[] = [];
  let game: Game<Chamber> = newGame(rules, defaultSetup, seed, 1);
  while (!rules.result(game.state)) {
    const { state, events } = game;
    if (state.turn === 'opponent') {
      const seats = { player: 'human', opponent: dealer } as const;
      game = advance(rules, game, chooseMove(rules, seats, state, chanceFor(game, 'seats'), events));
      continue;
    }
    const choice = choiceIn(solution, state);
    if (choices.push(choice) > 2 * TURNS || !isClear(choice)) return undefined;
    game = advance(rules, game, at(choice.rated, 0).move);
  }
  const lastShot = game.events.findLast((event) => event.type === 'fired');
  const isWon = rules.result(game.state) === 'player' && lastShot?.side === 'player';
  return isWon && choices.length === 2 * TURNS ? choices : undefined;
}

function cardOf({ card }: PuzzleTurn): CardId | undefined {
  const { move } = at(card.rated, 0);
  return move.type === 'play' ? move.card : undefined;
}

function* search(
  day: string,
  rules: RuleSetId,
  solution: Solution,
  dealer: Strategy<Chamber>,
): Generator<void, Puzzle> {
  const opener = seededChance('daily', day, 'card').pick('card', CARD_IDS);
  for (let attempt = 0; ; attempt++) {
    yield;
    const seed = `daily ${day} ${attempt}`;
    const start = drawStart(rules, seededChance(seed));
    const line = bestLine(solution, dealer, start, seed);
    if (!line || line.some(({ rated }) => at(rated, 0).winChance < LEAST_WIN_CHANCE)) continue;
    const turns = times(TURNS, (turn): PuzzleTurn => {
      const card = at(line, 2 * turn);
      return { card, target: at(line, 2 * turn + 1), trap: trapIn(solution, card) };
    });
    const cards = turns.map(cardOf);
    const isVaried = new Set(cards).size === TURNS && (cards[0] === opener || attempt > CHOOSY_ATTEMPTS);
    if (isVaried && turns.some(({ trap }) => trap)) return { day, start, seed, turns };
  }
}

/** Works between other tasks, so that the page keeps drawing. */
export async function findPuzzle(day: string): Promise<Puzzle> {
  const rules = seededChance('daily', day, 'rules').pick('rules', RULES);
  const solution = await SOLUTIONS[rules].soon();
  const dealer = await loadStrategy(chamberDeck, 'perfect', { rules, opponent: 'perfect' });
  return sliced(search(day, rules, solution, dealer)).soon();
}

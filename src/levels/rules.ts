import type { Chance } from '../play/chance.ts';
import { at, combinations } from '../play/lists.ts';
import { includesMove, type Result, type Rules, type Step } from '../play/rules.ts';
import { type Bout, boutOf, endingOf, type Level } from './level.ts';
import type { LevelGame, LevelMove, LevelState, Visit } from './types.ts';
import { doubleOnOffer, levelView } from './view.ts';

const DOORS = 2;
const GO_ON: LevelMove = { type: 'goOn' };
const RESULTS: readonly Result[] = ['player', 'opponent', 'draw'];

function legalMoves(level: Level, state: LevelState): LevelMove[] {
  switch (state.phase) {
    case 'opening':
      return [GO_ON];
    case 'doors':
      return state.doors.map((stop) => ({ type: 'open', stop }));
    case 'threshold': {
      const trades = boutOf(level, state)?.edges.flatMap(({ id, price }): LevelMove[] => {
        if (state.edges.includes(id)) return [{ type: 'giveBack', edge: id }];
        return price <= state.purse ? [{ type: 'buy', edge: id }] : [];
      });
      return [{ type: 'sit' }, ...(trades ?? [])];
    }
    case 'playing':
      return RESULTS.map((result) => ({ type: 'finish', result }));
    case 'settling':
      return doubleOnOffer(level, state) ? [GO_ON, { type: 'double' }] : [GO_ON];
    case 'ending':
      return [];
  }
}

/** Two of the step's stops, at different tables where it has them, in the file's order. */
function dealDoors(level: Level, state: LevelState, step: number, chance: Chance): Step<LevelGame> {
  const { stops } = at(level.steps, step);
  const pairs = combinations(stops, Math.min(DOORS, stops.length));
  const mixed = pairs.filter(([a, b]) => a?.bout.door.tableId !== b?.bout.door.tableId);
  const doors = chance.pick('doors', mixed.length > 0 ? mixed : pairs).map(({ id }) => id);
  return {
    state: { ...state, phase: 'doors', step, doors, stop: null, isDouble: false },
    events: [{ type: 'doorsDealt', step, stops: doors }],
  };
}

function goOn(level: Level, state: LevelState, chance: Chance): Step<LevelGame> {
  const { step, past, lives } = state;
  const hasWon = past.some((visit) => visit.step === step && visit.result === 'player');
  const staysHere = state.phase === 'opening' || (at(level.steps, step).mustWin && !hasWon);
  const next = staysHere ? step : step + 1;
  if (lives > 0 && next < level.steps.length) return dealDoors(level, state, next, chance);
  return {
    state: { ...state, phase: 'ending', doors: [], stop: null, isDouble: false },
    events: [{ type: 'ended', isWin: endingOf(level, state).isWin }],
  };
}

/** A double's stake left the purse when it was taken up, so that it could not be spent on edges. */
function settle(state: LevelState, { door }: Bout, result: Result): Step<LevelGame> {
  const { step, isDouble } = state;
  const staked = isDouble ? door.stake / 2 : 0;
  const returned = { player: door.stake, draw: staked, opponent: 0 }[result];
  const lostLife = result === 'opponent' && !isDouble;
  const visit: Visit = { step, stop: door.stop, isDouble, result, paid: returned - staked };
  return {
    state: {
      ...state,
      phase: 'settling',
      lives: state.lives - Number(lostLife),
      purse: state.purse + returned,
      edges: [],
      past: [...state.past, visit],
    },
    events: [{ type: 'settled', lostLife, ...visit }],
  };
}

function trade(state: LevelState, { edges }: Bout, edge: string, isBuying: boolean): Step<LevelGame> {
  const price = edges.find(({ id }) => id === edge)?.price ?? 0;
  return {
    state: isBuying
      ? { ...state, purse: state.purse - price, edges: [...state.edges, edge] }
      : { ...state, purse: state.purse + price, edges: state.edges.filter((id) => id !== edge) },
    events: [{ type: isBuying ? 'bought' : 'gaveBack', edge, price }],
  };
}

function apply(level: Level, state: LevelState, move: LevelMove, chance: Chance): Step<LevelGame> {
  if (!includesMove(legalMoves(level, state), move)) return { state, events: [] };
  if (move.type === 'goOn') return goOn(level, state, chance);
  if (move.type === 'open')
    return { state: { ...state, phase: 'threshold', stop: move.stop }, events: [{ type: 'opened', stop: move.stop }] };
  // Every other move is legal only behind an open door.
  const bout = boutOf(level, state) as Bout;
  const { stop, stake } = bout.door;
  switch (move.type) {
    case 'buy':
    case 'giveBack':
      return trade(state, bout, move.edge, move.type === 'buy');
    case 'sit':
      return { state: { ...state, phase: 'playing' }, events: [{ type: 'sat', stop }] };
    case 'finish':
      return settle(state, bout, move.result);
    case 'double':
      return {
        state: { ...state, phase: 'threshold', isDouble: true, purse: state.purse - stake },
        events: [{ type: 'doubled', stop }],
      };
  }
}

export function levelRules(level: Level): Rules<LevelGame> {
  const { lives, purse, opening } = level;
  const first: LevelState = {
    phase: 'opening',
    step: 0,
    lives,
    purse,
    doors: [],
    stop: null,
    isDouble: false,
    edges: [],
    past: [],
  };
  return {
    start: (_setup, chance) => (opening.lines.length > 0 ? { state: first, events: [] } : goOn(level, first, chance)),
    toMove: ({ phase }) => (phase === 'ending' ? null : phase === 'playing' ? 'opponent' : 'player'),
    legalMoves: (state) => legalMoves(level, state),
    apply: (state, move, chance) => apply(level, state, move, chance),
    result: (state) => (state.phase !== 'ending' ? null : endingOf(level, state).isWin ? 'player' : 'opponent'),
    view: (state) => levelView(level, state),
    eventFor: (event) => event,
  };
}

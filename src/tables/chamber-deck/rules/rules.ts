import type { Chance } from '../../../play/chance.ts';
import { includesMove, type Rules, SIDES, type Step } from '../../../play/rules.ts';
import { playCard } from './cards.ts';
import { fire } from './shot.ts';
import { drawHand, drawLoad, winnerOf } from './state.ts';
import {
  type Chamber,
  type ChamberMove,
  type ChamberSetup,
  type ChamberState,
  type Duellist,
  MAX_HEALTH,
} from './types.ts';
import { eventFor, view } from './view.ts';

const SHOTS: readonly ChamberMove[] = [
  { type: 'shoot', target: 'opponent' },
  { type: 'shoot', target: 'player' },
];

function start({ rules, first = 'player' }: ChamberSetup, chance: Chance): Step<Chamber> {
  const duellist = (): Duellist => ({ health: MAX_HEALTH, guard: false, hand: drawHand(chance) });
  const sides = { player: duellist(), opponent: duellist() };
  return {
    state: { rules, round: 1, slot: 1, ...drawLoad(rules, chance), turn: first, played: null, sides },
    events: SIDES.map((side) => ({ type: 'dealt', side, hand: sides[side].hand })),
  };
}

function legalMoves(state: ChamberState): readonly ChamberMove[] {
  if (winnerOf(state)) return [];
  return state.played ? SHOTS : state.sides[state.turn].hand.map((card) => ({ type: 'play', card }));
}

function apply(state: ChamberState, move: ChamberMove, chance: Chance): Step<Chamber> {
  if (!includesMove(legalMoves(state), move)) return { state, events: [] };
  return move.type === 'play' ? playCard(state, move.card, chance) : fire(state, move.target, chance);
}

export const chamberRules: Rules<Chamber> = {
  start,
  toMove: (state) => (winnerOf(state) ? null : state.turn),
  legalMoves,
  apply,
  result: winnerOf,
  view,
  eventFor,
};

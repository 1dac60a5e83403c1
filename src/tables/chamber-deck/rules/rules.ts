import type { Chance } from '../../../play/chance.ts';
import { includesMove, otherSide, type Rules, SIDES, type Side, type Step } from '../../../play/rules.ts';
import { loadsGiven, nextSlot, SLOT_NUMBERS, shiftLoad } from './drum.ts';
import { RULE_SETS } from './rule-sets.ts';
import { drawHand, drawLoad, isLive, winnerOf, withSide } from './state.ts';
import {
  type CardId,
  type Chamber,
  type ChamberEvent,
  type ChamberMove,
  type ChamberSetup,
  type ChamberState,
  type ChamberView,
  type Duellist,
  type EventOf,
  MAX_HEALTH,
} from './types.ts';

interface CardOutcome extends Pick<EventOf<'played'>, 'foundLive' | 'stole'> {
  readonly state: ChamberState;
}

const EFFECTS: Readonly<Record<CardId, (state: ChamberState, chance: Chance) => CardOutcome>> = {
  'read-tell': (state) => ({ state, foundLive: isLive(state) }),

  'steel-nerve': (state) => ({ state: withSide(state, state.turn, { guard: true }) }),

  'wild-spin': (state, chance) => ({
    state: { ...state, ...drawLoad(state.rules, chance), slot: chance.pick('slot', SLOT_NUMBERS) },
  }),

  'stack-odds': (state) => ({
    state: { ...state, load: shiftLoad(state.load), possibleLoads: state.possibleLoads.map(shiftLoad) },
  }),

  // Being this turn's card is what arms it: see `fire`.
  'blood-wager': (state) => ({ state }),

  'cold-read': (state) => {
    const rival = otherSide(state.turn);
    if (!state.sides[rival].guard) return { state, stole: false };
    return { state: withSide(withSide(state, rival, { guard: false }), state.turn, { guard: true }), stole: true };
  },
};

function playCard(before: ChamberState, card: CardId, chance: Chance): Step<Chamber> {
  const { state, ...findings } = EFFECTS[card]({ ...before, played: card }, chance);
  return { state, events: [{ type: 'played', side: before.turn, card, ...findings }] };
}

function effectOf(state: ChamberState, target: Side): EventOf<'fired'>['effect'] {
  const { guard } = state.sides[target];
  if (isLive(state)) return guard ? 'blocked' : 'hit';
  if (state.played !== 'blood-wager') return 'none';
  return guard && RULE_SETS[state.rules].guardAbsorbsWager ? 'blocked' : 'hit';
}

function fire(before: ChamberState, target: Side, chance: Chance): Step<Chamber> {
  const { turn: side, slot, rules } = before;
  const live = isLive(before);
  const effect = effectOf(before, target);

  let state: ChamberState = {
    ...before,
    slot: nextSlot(slot),
    possibleLoads: loadsGiven(before.possibleLoads, slot, live),
    played: null,
  };
  if (effect === 'blocked') state = withSide(state, target, { guard: false });
  if (effect === 'hit') state = withSide(state, target, { health: state.sides[target].health - 1 });

  const winner = winnerOf(state);
  const keepsTurn = !winner && !live && target === side && RULE_SETS[rules].blankAtSelfKeepsTurn;
  const events: ChamberEvent[] = [
    { type: 'aimed', side, target },
    { type: 'fired', side, target, slot, live, effect, keepsTurn },
  ];
  if (state.slot === 1) {
    state = { ...state, round: state.round + 1, ...drawLoad(rules, chance) };
    events.push({ type: 'reloaded', round: state.round });
  }
  if (winner) return { state, events: [...events, { type: 'ended', winner }] };

  const hand = drawHand(chance);
  return {
    state: { ...withSide(state, side, { hand }), turn: keepsTurn ? side : otherSide(side) },
    events: [...events, { type: 'dealt', side, hand }],
  };
}

function view(state: ChamberState, side: Side): ChamberView {
  const { rules, round, slot, turn, played, possibleLoads } = state;
  const { player, opponent } = state.sides;
  const peeked = turn === side && played === 'read-tell';
  const finding = isLive(state) ? 'live' : 'blank';
  return {
    side,
    rules,
    round,
    slot,
    turn,
    played,
    peek: peeked ? finding : null,
    possibleLoads: peeked ? loadsGiven(possibleLoads, slot, finding === 'live') : possibleLoads,
    hand: state.sides[side].hand,
    sides: {
      player: { health: player.health, guard: player.guard },
      opponent: { health: opponent.health, guard: opponent.guard },
    },
    winner: winnerOf(state),
  };
}

function eventFor(event: ChamberEvent, side: Side): ChamberEvent | null {
  if (event.type === 'dealt') return event.side === side ? event : null;
  if (event.type !== 'played' || event.side === side) return event;
  const { foundLive: _secret, ...witnessed } = event;
  return witnessed;
}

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

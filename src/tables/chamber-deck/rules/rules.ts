import type { Chance } from '../../../play/chance.ts';
import { includesMove, otherSide, type Rules, SIDES, type Side, type Step } from '../../../play/rules.ts';
import { type Load, loadsGiven, nextSlot, SLOT_NUMBERS, shiftLoad } from './drum.ts';
import { RULE_SETS } from './rule-sets.ts';
import { drawHand, drawLoad, isLive, winnerOf, withSide } from './state.ts';
import { isWagering, peekedSlot } from './turn.ts';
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
  STARTING_HEALTH,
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

  // Having been played this turn is what arms it: see `effectOf`.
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

function playPocket(before: ChamberState, card: CardId, chance: Chance): Step<Chamber> {
  const emptied = withSide({ ...before, fromPocket: card }, before.turn, { pocket: null });
  const { state, ...findings } = EFFECTS[card](emptied, chance);
  return { state, events: [{ type: 'played', side: before.turn, card, ...findings, fromPocket: true }] };
}

function putInPocket(state: ChamberState, card: CardId): Step<Chamber> {
  const side = state.turn;
  return { state: withSide(state, side, { pocket: card }), events: [{ type: 'pocketed', side, card }] };
}

/** The loads that the side to move thinks possible, after its own peek. */
function loadsKnownToMover(state: ChamberState): readonly Load[] {
  const peeked = peekedSlot(state);
  return peeked ? loadsGiven(state.possibleLoads, peeked, state.load.includes(peeked)) : state.possibleLoads;
}

function effectOf(state: ChamberState, target: Side): EventOf<'fired'>['effect'] {
  const { guard } = state.sides[target];
  if (isLive(state)) return guard ? 'blocked' : 'hit';
  if (!isWagering(state)) return 'none';
  return guard && RULE_SETS[state.rules].guardAbsorbsWager ? 'blocked' : 'hit';
}

function fire(before: ChamberState, target: Side, chance: Chance): Step<Chamber> {
  const { turn: side, slot, rules } = before;
  const live = isLive(before);
  const effect = effectOf(before, target);

  const { fromPocket: _spent, ...lasting } = before;
  let state: ChamberState = {
    ...lasting,
    slot: nextSlot(slot),
    // A peek is made public, so that between turns both sides know the same.
    possibleLoads: loadsGiven(loadsKnownToMover(before), slot, live),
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
  } else if (!winner && peekedSlot(before) === state.slot) {
    events.push({ type: 'disclosed', slot: state.slot, live: isLive(state) });
  }
  if (winner) return { state, events: [...events, { type: 'ended', winner }] };

  const hand = drawHand(chance);
  return {
    state: { ...withSide(state, side, { hand }), turn: keepsTurn ? side : otherSide(side) },
    events: [...events, { type: 'dealt', side, hand }],
  };
}

function inTheOpen({ health, guard, pocket }: Duellist): ChamberView['sides'][Side] {
  return pocket === undefined ? { health, guard } : { health, guard, pocket };
}

function view(state: ChamberState, side: Side): ChamberView {
  const { rules, round, slot, turn, played, fromPocket, possibleLoads, sides } = state;
  const peeked = turn === side && peekedSlot(state) === slot;
  const finding = isLive(state) ? 'live' : 'blank';
  return {
    side,
    rules,
    round,
    slot,
    turn,
    played,
    ...(fromPocket && { fromPocket }),
    peek: peeked ? finding : null,
    possibleLoads: turn === side ? loadsKnownToMover(state) : possibleLoads,
    hand: sides[side].hand,
    sides: { player: inTheOpen(sides.player), opponent: inTheOpen(sides.opponent) },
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
  const duellist = (): Duellist => ({ health: STARTING_HEALTH, guard: false, hand: drawHand(chance) });
  const sides = { player: duellist(), opponent: duellist() };
  return {
    state: { rules, round: 1, slot: 1, ...drawLoad(rules, chance), turn: first, played: null, sides },
    events: SIDES.map((side) => ({ type: 'dealt', side, hand: sides[side].hand })),
  };
}

function legalMoves(state: ChamberState): readonly ChamberMove[] {
  if (winnerOf(state)) return [];
  const { hand, pocket } = state.sides[state.turn];
  if (!state.played) {
    const cards = hand.map((card): ChamberMove => ({ type: 'play', card }));
    return pocket ? [...cards, { type: 'playPocket' }] : cards;
  }
  if (pocket !== null) return SHOTS;
  const spare = hand.filter((card) => card !== state.played);
  return [...SHOTS, ...spare.map((card): ChamberMove => ({ type: 'pocket', card }))];
}

function apply(state: ChamberState, move: ChamberMove, chance: Chance): Step<Chamber> {
  if (!includesMove(legalMoves(state), move)) return { state, events: [] };
  switch (move.type) {
    case 'play':
      return playCard(state, move.card, chance);
    case 'playPocket':
      return playPocket(state, state.sides[state.turn].pocket as CardId, chance);
    case 'pocket':
      return putInPocket(state, move.card);
    case 'shoot':
      return fire(state, move.target, chance);
  }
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

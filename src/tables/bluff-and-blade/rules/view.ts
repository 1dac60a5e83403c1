import type { Result, Side } from '../../../play/rules.ts';
import { ACTION_IDS, obstacleTo } from './actions.ts';
import { faceOf } from './cards.ts';
import { clashOf, leaderOf } from './clash.ts';
import type { RuleSetId } from './rule-sets.ts';
import type { BluffEvent, BluffState, BluffView, Duellist, Exchange, SeenDuellist, TurnReview } from './types.ts';
import { possibleWills, willOf } from './will.ts';

export function result(state: BluffState): Result | null {
  return state.step === 'over' ? leaderOf(state) : null;
}

function seen(duellist: Duellist, isOwn: boolean): SeenDuellist {
  const { health, hasExtraHeart, openingWills, mustAttack, card, revealed, pressed } = duellist;
  return {
    health,
    ...(hasExtraHeart && { hasExtraHeart }),
    openingWills,
    mustAttack,
    card: card && !isOwn && !revealed ? faceOf(card) : card,
    revealed,
    pressed,
    possibleWills: possibleWills(duellist),
  };
}

function reviewOf(rules: RuleSetId, exchange: Exchange): TurnReview {
  const { player, opponent } = exchange.sides;
  return {
    turn: exchange.turn,
    attacker: exchange.attacker,
    sides: { player: { ...player, will: willOf(player) }, opponent: { ...opponent, will: willOf(opponent) } },
    clash: clashOf({ ...exchange, rules }),
  };
}

export function view(state: BluffState, side: Side): BluffView {
  const { rules, turn, attacker, step, sides } = state;
  const obstacles = Object.fromEntries(ACTION_IDS.map((action) => [action, obstacleTo(state, side, action)]));
  return {
    rules,
    side,
    turn,
    attacker,
    step,
    will: willOf(sides[side]),
    sides: { player: seen(sides.player, side === 'player'), opponent: seen(sides.opponent, side === 'opponent') },
    obstacles: obstacles as BluffView['obstacles'],
    result: result(state),
    review: step === 'over' ? [...state.past, state].map((exchange) => reviewOf(rules, exchange)) : null,
  };
}

/** What a side's view would be if it had no Will, no move and no idea of its own bluff. */
export function openView(state: BluffState, side: Side): BluffView {
  const { player, opponent } = state.sides;
  const obstacles = Object.fromEntries(ACTION_IDS.map((action) => [action, 'not-your-move']));
  return {
    ...view(state, side),
    will: 0,
    sides: { player: seen(player, false), opponent: seen(opponent, false) },
    obstacles: obstacles as BluffView['obstacles'],
  };
}

export function eventFor(event: BluffEvent, side: Side): BluffEvent {
  return event.type === 'played' && event.side !== side ? { ...event, card: faceOf(event.card) } : event;
}

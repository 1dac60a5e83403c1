import type { Chance } from '../../../play/chance.ts';
import { includesMove, otherSide, type Rules, SIDES, type Side, type Step } from '../../../play/rules.ts';
import { decisionOf, legalMoves, toMove } from './actions.ts';
import { CARDS } from './cards.ts';
import { clashOf, isKnockout, leaderOf } from './clash.ts';
import { EMPTY_HANDED, evolve, openTurn } from './evolve.ts';
import { RULE_SETS, type RuleSetId } from './rule-sets.ts';
import {
  type Bluff,
  type BluffEvent,
  type BluffMove,
  type BluffSetup,
  type BluffState,
  type Duellist,
  STARTING_WILL,
  TURN_LIMIT,
} from './types.ts';
import { eventFor, result, view } from './view.ts';

export function openingState(rules: RuleSetId, attacker: Side): BluffState {
  const fresh: Duellist = {
    health: RULE_SETS[rules].health,
    openingWill: STARTING_WILL,
    openingWills: [STARTING_WILL],
    mustAttack: false,
    ...EMPTY_HANDED,
  };
  return openTurn(rules, { turn: 1, attacker, sides: { player: fresh, opponent: fresh } }, []);
}

export function firstAttacker({ turn, attacker }: BluffState): Side {
  return turn % 2 === 1 ? attacker : otherSide(attacker);
}

function start({ rules, first }: BluffSetup, chance: Chance): Step<Bluff> {
  const attacker = first ?? chance.pick('first', SIDES);
  return { state: openingState(rules, attacker), events: [{ type: 'turnBegan', turn: 1, attacker }] };
}

function insight({ sides }: BluffState, side: Side, by: 'button' | 'card'): BluffEvent[] {
  const rival = otherSide(side);
  const { card } = sides[rival];
  if (!card) throw new Error('There is no card to challenge');
  return [
    { type: 'challenged', side, by },
    { type: 'revealed', side: rival, card },
  ];
}

function closing(state: BluffState): BluffEvent {
  if (isKnockout(state)) return { type: 'ended', result: leaderOf(state), by: 'knockout' };
  if (state.turn === TURN_LIMIT) return { type: 'ended', result: leaderOf(state), by: 'time' };
  return { type: 'turnBegan', turn: state.turn + 1, attacker: otherSide(state.attacker) };
}

/** Nothing is left to chance once the first attacker is known. */
export function apply(before: BluffState, move: BluffMove): Step<Bluff> {
  const [side, step] = [toMove(before), decisionOf(before)];
  if (!side || !step || !includesMove(legalMoves(before), move)) return { state: before, events: [] };

  let state = before;
  const events: BluffEvent[] = [];
  function happen(...news: BluffEvent[]): void {
    events.push(...news);
    state = news.reduce(evolve, state);
  }

  if (move.type === 'skip') happen({ type: 'skipped', side, step });
  if (move.type === 'insight') happen(...insight(state, side, 'button'));
  if (move.type === 'play') {
    happen({ type: 'played', side, card: move.card });
    if (CARDS[move.card].reflects) happen(...insight(state, side, 'card'));
  }
  if (state.step === 'resolve') {
    const clash = clashOf(state);
    if (clash) happen({ type: 'clashed', attacker: state.attacker, ...clash });
    happen(closing(state));
  }
  return { state, events };
}

export const bluffRules: Rules<Bluff> = { start, toMove, legalMoves, apply, result, view, eventFor };

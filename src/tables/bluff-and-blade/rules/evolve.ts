import { otherSide, type Side } from '../../../play/rules.ts';
import { lookalikes } from './cards.ts';
import { RULE_SETS, type RuleSetId } from './rule-sets.ts';
import type { BluffEvent, BluffState, Duellist, Exchange } from './types.ts';
import { possibleWills, willOf, withIncome } from './will.ts';

export const EMPTY_HANDED = { card: null, revealed: false, pressed: false } as const;

function withSide(state: BluffState, side: Side, change: Partial<Duellist>, step = state.step): BluffState {
  return { ...state, step, sides: { ...state.sides, [side]: { ...state.sides[side], ...change } } };
}

export function openTurn(rules: RuleSetId, { turn, attacker, sides }: Exchange, past: readonly Exchange[]): BluffState {
  const paid = withIncome(sides[attacker], RULE_SETS[rules].income);
  return { rules, turn, attacker, sides: { ...sides, [attacker]: paid }, step: 'attack', past };
}

function nextTurn({ rules, turn, attacker, sides, past }: BluffState): BluffState {
  const carriedOver = (side: Side): Duellist => ({
    ...sides[side],
    openingWill: willOf(sides[side]),
    openingWills: possibleWills(sides[side]),
    mustAttack: side === attacker ? sides[side].card === null : sides[side].mustAttack,
    ...EMPTY_HANDED,
  });
  const rested = { player: carriedOver('player'), opponent: carriedOver('opponent') };
  const ended: Exchange = { turn, attacker, sides };
  return openTurn(rules, { turn: turn + 1, attacker: otherSide(attacker), sides: rested }, [...past, ended]);
}

/**
 * The state after one event. Every change goes through here, so the statechart can replay a move an event at a time and
 * have a true picture of the table for each pause.
 */
export function evolve(state: BluffState, event: BluffEvent): BluffState {
  switch (event.type) {
    case 'turnBegan':
      return nextTurn(state);
    case 'played': {
      const { side, card } = event;
      if (side === state.attacker) return withSide(state, side, { card }, 'defend');
      // The attacker is asked even with no Will for the button, or the missing pause would give that away.
      return withSide(state, side, { card }, lookalikes(card).length > 1 ? 'challenge' : 'resolve');
    }
    case 'skipped':
      return { ...state, step: 'resolve' };
    case 'challenged':
      return withSide(state, event.side, { pressed: event.by === 'button' });
    case 'revealed':
      // The card is news only to a stand-in state, which holds its disguise.
      return withSide(
        state,
        event.side,
        { card: event.card, revealed: true },
        state.step === 'defend' ? 'defend' : 'resolve',
      );
    case 'clashed': {
      const { hurt, damage } = event;
      return hurt ? withSide(state, hurt, { health: Math.max(0, state.sides[hurt].health - damage) }) : state;
    }
    case 'ended':
      return { ...state, step: 'over' };
  }
}

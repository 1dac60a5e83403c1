import { otherSide, type Side } from '../../../play/rules.ts';
import { CARD_IDS, CARDS, type CardId, INSIGHT_BUTTON_COST } from './cards.ts';
import type { ActionId, BluffMove, BluffState, Decision, Obstacle } from './types.ts';
import { willOf } from './will.ts';

export const ACTION_IDS: readonly ActionId[] = [...CARD_IDS, 'insight', 'skip'];

export const OBSTACLE_TEXT: Readonly<Record<Obstacle, string>> = {
  'not-your-move': 'It is not your move.',
  'attacker-only': 'Only when you attack.',
  'defender-only': 'Only when you defend.',
  'card-played': 'You have played your card this turn.',
  'must-attack': 'You skipped your last attack, so you must make this one.',
  'nothing-to-challenge': 'There is no card to challenge yet.',
  'insight-used': 'You have used Insight this turn.',
  'too-little-will': 'Not enough Will.',
};

export function moveFor(action: ActionId): BluffMove {
  return action === 'insight' || action === 'skip' ? { type: action } : { type: 'play', card: action };
}

export function actionOf(move: BluffMove): ActionId {
  return move.type === 'play' ? move.card : move.type;
}

export function decisionOf({ step }: BluffState): Decision | null {
  return step === 'resolve' || step === 'over' ? null : step;
}

export function toMove(state: BluffState): Side | null {
  const decision = decisionOf(state);
  return decision && (decision === 'defend' ? otherSide(state.attacker) : state.attacker);
}

function cardObstacle({ step, attacker, sides }: BluffState, side: Side, card: CardId): Obstacle | null {
  const { role, cost, reflects } = CARDS[card];
  if ((role === 'attacker') !== (side === attacker)) return `${role}-only`;
  if (step === 'challenge') return 'card-played';
  if (reflects && sides[side].pressed) return 'insight-used';
  return willOf(sides[side]) < cost ? 'too-little-will' : null;
}

/** Why `side` cannot take an action, or null if it can. This alone decides what is legal. */
export function obstacleTo(state: BluffState, side: Side, action: ActionId): Obstacle | null {
  if (toMove(state) !== side) return 'not-your-move';
  const own = state.sides[side];
  if (action === 'skip') return state.step === 'attack' && own.mustAttack ? 'must-attack' : null;
  if (action !== 'insight') return cardObstacle(state, side, action);
  if (state.step === 'attack') return 'nothing-to-challenge';
  if (own.pressed) return 'insight-used';
  return willOf(own) < INSIGHT_BUTTON_COST ? 'too-little-will' : null;
}

export function legalMoves(state: BluffState): BluffMove[] {
  const side = toMove(state);
  return side ? ACTION_IDS.filter((action) => !obstacleTo(state, side, action)).map(moveFor) : [];
}

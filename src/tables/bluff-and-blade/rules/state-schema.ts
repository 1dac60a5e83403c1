import * as v from 'valibot';
import { otherSide } from '../../../play/rules.ts';
import { legalMoves } from './actions.ts';
import { CARDS, faceOf, type Role } from './cards.ts';
import { isKnockout } from './clash.ts';
import { fullHealthOf } from './rule-sets.ts';
import { type BluffState, type Duellist, stateShape, TURN_LIMIT } from './types.ts';
import { willOf } from './will.ts';

function both({ sides }: BluffState, holds: (duellist: Duellist) => boolean): boolean {
  return holds(sides.player) && holds(sides.opponent);
}

function cardsFitStep({ step, attacker, sides }: BluffState): boolean {
  const [attack, defence] = [sides[attacker], sides[otherSide(attacker)]];
  const playedAs = ({ card }: Duellist, role: Role): boolean => card !== null && CARDS[card].role === role;
  if (step === 'over') return true;
  if (attack.pressed || defence.revealed || attack.revealed !== defence.pressed) return false;
  if (step === 'attack') return !attack.card && !defence.card && !defence.pressed;
  if (!playedAs(attack, 'attacker')) return false;
  if (step === 'defend') return !defence.card;
  return step === 'challenge' && defence.card !== null && faceOf(defence.card) === 'defend';
}

/** A position that can be played on from, or a finished match. */
export const stateSchema = v.pipe(
  stateShape,
  v.check(
    (state) => both(state, ({ openingWill, openingWills }) => openingWills.includes(openingWill)),
    'The true Will is not in the Will list',
  ),
  v.check((state) => both(state, (duellist) => willOf(duellist) >= 0), 'More Will is spent than was held'),
  v.check(
    (state) => both(state, (duellist) => duellist.health <= fullHealthOf(state.rules, duellist)),
    'A side has more health than the rule set allows',
  ),
  v.check(cardsFitStep, 'The cards on the table do not fit the step'),
  v.check((state) => !both(state, ({ health }) => health === 0), 'Both sides have fallen'),
  v.check(
    (state) => (state.step === 'over' ? isKnockout(state) || state.turn === TURN_LIMIT : !isKnockout(state)),
    'A match is over after a knockout or the last turn, and only then',
  ),
  v.check((state) => state.step === 'over' || legalMoves(state).length > 0, 'The side to move has no legal move'),
);

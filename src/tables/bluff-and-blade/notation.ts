import { type Notation, SIDE_LETTERS } from '../../play/replay.ts';
import type { Side } from '../../play/rules.ts';
import type { ActionId, Bluff, BluffSetup } from './rules/types.ts';

const OPPONENTS: Record<BluffSetup['opponent'], string> = { classic: 'c', master: 'm' };
const ACTIONS: Record<ActionId, string> = {
  attack: 'a',
  'bluff-attack': 'b',
  defend: 'd',
  'bluff-defend': 'f',
  'weak-defend': 'w',
  'insight-card': 'c',
  insight: 'i',
  skip: 's',
};

export const notation: Notation<Bluff> = {
  mark: 'b',
  setup: { opponent: OPPONENTS, first: SIDE_LETTERS },
  move: (move) => ACTIONS[move.type === 'play' ? move.card : move.type],
  // The one draw is of the first attacker.
  draw: (_label, side) => SIDE_LETTERS[side as Side],
};

import { type Notation, SIDE_LETTERS } from '../../play/replay.ts';
import type { Side } from '../../play/rules.ts';
import type { ActionId, Bluff, BluffSetup } from './rules/types.ts';

const OPPONENTS: Record<BluffSetup['opponent'], string> = {
  classic: 'c',
  master: 'm',
  cadet: 'a',
  colonel: 'o',
  harlequin: 'h',
  inquisitor: 'i',
  miser: 's',
  friend: 'f',
};
const RULES: Record<BluffSetup['rules'], string> = { standard: 's', 'bare-steel': 'b' };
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
  // The rule set comes last, because the first links have no letter for it.
  setup: { opponent: OPPONENTS, first: SIDE_LETTERS, rules: RULES },
  move: (move) => ACTIONS[move.type === 'play' ? move.card : move.type],
  // The one draw is of the first attacker.
  draw: (_label, side) => SIDE_LETTERS[side as Side],
};

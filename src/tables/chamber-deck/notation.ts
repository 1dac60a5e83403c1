import { type Notation, SIDE_LETTERS } from '../../play/replay.ts';
import type { RuleSetId } from './rules/rule-sets.ts';
import { redraw } from './rules/state.ts';
import type { CardId, Chamber, DealerId } from './rules/types.ts';

const RULES: Record<RuleSetId, string> = { standard: 's', 'high-stakes': 'h' };
const DEALERS: Record<DealerId, string> = { house: 'h', sharp: 's', perfect: 'p' };
const CARDS: Record<CardId, string> = {
  'read-tell': 'r',
  'steel-nerve': 'n',
  'wild-spin': 'w',
  'stack-odds': 's',
  'blood-wager': 'b',
  'cold-read': 'c',
};

export const notation: Notation<Chamber> = {
  mark: 'c',
  setup: { rules: RULES, opponent: DEALERS, first: SIDE_LETTERS },
  move: (move) => (move.type === 'play' ? CARDS[move.card] : SIDE_LETTERS[move.target]),
  // A hand is its cards' letters, and a load or a slot its numbers. Sorting frees them from the order of any list.
  draw: (label, outcome) =>
    (label === 'hand' ? (outcome as CardId[]).map((card) => CARDS[card]) : [outcome].flat()).sort().join(''),
  redraw,
};

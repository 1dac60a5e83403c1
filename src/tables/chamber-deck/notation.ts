import { type Notation, SIDE_LETTERS } from '../../play/replay.ts';
import type { RuleSetId } from './rules/rule-sets.ts';
import { redraw } from './rules/state.ts';
import type { CardId, Chamber, ChamberMove, ChamberSetup } from './rules/types.ts';

const RULES: Record<RuleSetId, string> = { standard: 's', 'high-stakes': 'h', 'three-live': 't' };
const DEALERS: Record<ChamberSetup['opponent'], string> = {
  house: 'h',
  sharp: 's',
  perfect: 'p',
  proprietor: 'o',
  abbess: 'a',
  showman: 'w',
  magistrate: 'm',
  friend: 'f',
};
const CARDS: Record<CardId, string> = {
  'read-tell': 'r',
  'steel-nerve': 'n',
  'wild-spin': 'w',
  'stack-odds': 's',
  'blood-wager': 'b',
  'cold-read': 'c',
};

function spell(move: ChamberMove): string {
  if (move.type === 'shoot') return SIDE_LETTERS[move.target];
  if (move.type === 'playPocket') return 'u';
  return `${move.type === 'pocket' ? 'k' : ''}${CARDS[move.card]}`;
}

export const notation: Notation<Chamber> = {
  mark: 'c',
  setup: { rules: RULES, opponent: DEALERS, first: SIDE_LETTERS },
  move: spell,
  // A hand is its cards' letters, and a load or a slot its numbers. Sorting frees them from the order of any list.
  draw: (label, outcome) =>
    (label === 'hand' ? (outcome as CardId[]).map((card) => CARDS[card]) : [outcome].flat()).sort().join(''),
  redraw,
};

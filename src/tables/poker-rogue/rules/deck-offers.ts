import type { Chance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import { inSuit } from '../content/card-changes.ts';
import { MARK_IDS, type MarkId } from '../content/ids.ts';
import { countOf } from '../content/kit.ts';
import { BUILD_OF, RANK_OF_BUILD } from '../content/relics.ts';
import { DECK, inDeckOrder, RANK, rankOf, SUIT } from '../poker/cards.ts';
import { editableCards } from './deck.ts';
import { drawSome } from './draws.ts';
import type { Edit, Offer, Run } from './types.ts';

/** What rewards and shops offer for the deck and the ladder. */

const CARDS_EDITED = { remove: 4, promote: 5, dye: 5 } as const;
/** A stronger mark goes on fewer cards. */
const CARDS_MARKED: Readonly<Record<MarkId, number>> = {
  inked: 3,
  loaded: 3,
  glass: 3,
  gilded: 3,
  steel: 4,
  barbed: 4,
  clover: 4,
  magnetic: 4,
  twinned: 2,
  annotated: 2,
};
const EDIT_WEIGHTS: Readonly<Record<Edit['kind'], number>> = { remove: 6, promote: 2, dye: 2, mark: 1 };
/** By rank. The rest come too seldom, or pay too little, to be worth a pick. */
const LEVEL_WEIGHTS = [0, 3, 3, 2, 1, 1, 1] as const;

export function drawLevels({ relics }: Run, chance: Chance, count: number): Offer[] {
  const weightOf = (rank: number): number =>
    at(LEVEL_WEIGHTS, rank) + 2 * relics.filter((id) => RANK_OF_BUILD[BUILD_OF[id]] === rank).length;
  const ranks = [...LEVEL_WEIGHTS.keys()].filter(weightOf);
  return drawSome(chance, 'level', ranks, count, weightOf).map((rank) => ({ kind: 'level', rank }));
}

/** A dye is for the suit that the deck has most of. */
export function drawEdits(run: Run, chance: Chance, count: number): Offer[] {
  const suit = at(
    Object.values(SUIT).sort((a, b) => countOf(run.deck, inSuit(b)) - countOf(run.deck, inSuit(a))),
    0,
  );
  const edits: Edit[] = [
    { kind: 'remove', count: CARDS_EDITED.remove },
    { kind: 'promote', count: CARDS_EDITED.promote },
    { kind: 'dye', suit, count: CARDS_EDITED.dye },
    ...MARK_IDS.map((mark): Edit => ({ kind: 'mark', mark, count: CARDS_MARKED[mark] })),
  ];
  const open = edits.filter((edit) => editableCards(run, edit).length > 0);
  return drawSome(chance, 'edit', open, count, ({ kind }) => EDIT_WEIGHTS[kind]).map((edit) => ({
    kind: 'edit',
    edit,
  }));
}

/** High cards, while the deck lacks any: a larger deck is a cost, so they must be better than the ones that it has. */
export function drawCards({ deck }: Run, chance: Chance, count: number): Offer[] {
  const lacking = DECK.filter((card) => !deck.includes(card));
  const high = lacking.filter((card) => rankOf(card) >= RANK.jack);
  if (lacking.length === 0) return [];
  return drawSome(chance, 'mark', MARK_IDS, count).map((mark) => ({
    kind: 'cards',
    mark,
    cards: inDeckOrder(drawSome(chance, 'new card', high.length > 0 ? high : lacking, Math.min(3, CARDS_MARKED[mark]))),
  }));
}

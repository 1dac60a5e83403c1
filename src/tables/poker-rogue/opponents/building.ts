import { at } from '../../../play/lists.ts';
import { inSuit, ofRank } from '../content/card-changes.ts';
import { BUILD_IDS, type BuildId, type MarkId, type RelicId } from '../content/ids.ts';
import { countOf } from '../content/kit.ts';
import { BUILD_OF, RANK_OF_BUILD, RELICS } from '../content/relics.ts';
import { type Card, RANK, rankOf, suitOf } from '../poker/cards.ts';
import { editOf } from '../rules/deck.ts';
import type { Edit, RogueMove } from '../rules/types.ts';
import type { RogueView } from '../rules/view-types.ts';
import { best } from './best.ts';
import type { Style } from './style.ts';

/** What relics, cards and levels are worth to a build, by rules of thumb. Every worth is in gold. */

export const RELIC_WORTH = { common: 70, uncommon: 78, rare: 90 } as const;
const MARK_WORTH: Readonly<Record<MarkId, number>> = {
  inked: 20,
  loaded: 20,
  glass: 20,
  gilded: 16,
  steel: 14,
  barbed: 9,
  clover: 9,
  magnetic: 9,
  twinned: 26,
  annotated: 24,
};
const BUILD_OF_MARK: Readonly<Partial<Record<MarkId, BuildId>>> = {
  barbed: 'bleed',
  magnetic: 'flush',
  clover: 'cheat',
  steel: 'guard',
  gilded: 'gold',
};
const LEVEL_WORTH = [20, 35, 40, 35, 30, 25, 20, 10, 5];
/** These pay little until the deck has been made to suit them. */
const NEEDS_A_DECK: readonly BuildId[] = ['rags', 'straight', 'flush'];

const heldOf = ({ relics }: RogueView, build: BuildId): number => relics.filter((id) => BUILD_OF[id] === build).length;

/** The build that it is going for. Until it has two relics of one, that is simply high cards. */
export function aimOf(view: RogueView, style: Style): BuildId {
  const most = best(BUILD_IDS, (build) => heldOf(view, build));
  return style.build ?? (heldOf(view, most) >= 2 ? most : 'court');
}

export function relicWorth(view: RogueView, style: Style, id: RelicId): number {
  const build = BUILD_OF[id];
  const fit = build === style.build ? 60 : build === aimOf(view, style) ? 15 : NEEDS_A_DECK.includes(build) ? -10 : 0;
  const { rarity, times, mult, pot } = RELICS[id];
  return RELIC_WORTH[rarity] + fit + (times ? 10 : mult || pot ? 5 : 0);
}

export function levelWorth(aim: BuildId, rank: number): number {
  return at(LEVEL_WORTH, rank) + (RANK_OF_BUILD[aim] === rank ? 35 : 0);
}

function cardWorth({ deck }: RogueView, aim: BuildId, card: Card, mark?: MarkId | null): number {
  const rank = rankOf(card);
  const others = deck.filter((each) => each !== card);
  const shape: Partial<Record<BuildId, number>> = {
    flush: rank + (30 * countOf(others, inSuit(suitOf(card)))) / deck.length,
    straight:
      rank / 2 +
      (30 * countOf(others, (each) => rankOf(each) !== rank && Math.abs(rankOf(each) - rank) <= 2)) / deck.length,
    pairs: rank + 5 * countOf(others, ofRank(rank)),
    rags: rank <= RANK.seven ? 14 + rank : rank / 2,
  };
  return (
    (shape[aim] ?? 2 * rank) + (mark ? MARK_WORTH[mark] + (BUILD_OF_MARK[mark] === aim || aim === 'marks' ? 8 : 0) : 0)
  );
}

function meanWorth(view: RogueView, aim: BuildId): number {
  return view.deck.reduce((sum, card) => sum + cardWorth(view, aim, card, view.marks[card]), 0) / view.deck.length;
}

/** What each card of the deck would gain by an edit, the best first. A mark goes on a card that will be kept, and play. */
function gainsFrom(view: RogueView, aim: BuildId, edit: Edit): { card: Card; gain: number }[] {
  const mean = meanWorth(view, aim);
  const gains = view.deck.flatMap((card) => {
    const edited = editOf(view, edit, card);
    if (typeof edited === 'string') return [];
    const before = cardWorth(view, aim, card, view.marks[card]);
    const after = edited.to ? cardWorth(view, aim, edited.to, edited.mark) : mean;
    return { card, gain: after - before + (edit.kind === 'mark' && !view.marks[card] ? before / 10 : 0) };
  });
  return gains.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
}

export function editWorth(view: RogueView, aim: BuildId, edit: Edit): number {
  return gainsFrom(view, aim, edit)
    .slice(0, edit.count)
    .reduce((sum, { gain }) => sum + gain, 0);
}

export function newCardsWorth(view: RogueView, aim: BuildId, cards: readonly Card[], mark: MarkId): number {
  const mean = meanWorth(view, aim);
  return 0.8 * cards.reduce((sum, card) => sum + cardWorth(view, aim, card, mark) - mean, 0);
}

export function editWell(view: RogueView, style: Style, edit: Edit): RogueMove | undefined {
  const [first] = style.editsDeck ? gainsFrom(view, aimOf(view, style), edit) : [];
  return first && { type: 'edit', card: first.card };
}

/** The best multiplier goes first, then any Tracing Paper, and Bookends between two of a build. */
function wantedOrder(relics: readonly RelicId[]): RelicId[] {
  const placed: readonly RelicId[] = ['tracing-paper', 'bookends'];
  const order = relics.filter((id) => !placed.includes(id));
  if (relics.some((id) => RELICS[id].repeats)) {
    const strengthOf = (id: RelicId): number =>
      (RELICS[id].times ? 100 : RELICS[id].mult ? 50 : 0) + RELIC_WORTH[RELICS[id].rarity];
    order.sort((a, b) => strengthOf(b) - strengthOf(a));
  }
  if (relics.includes('bookends')) {
    const isMate = (id: RelicId, place: number): boolean =>
      order.slice(0, place).some((each) => BUILD_OF[each] === BUILD_OF[id]);
    const second = order.find(isMate);
    const first = order.findIndex((id) => second && BUILD_OF[id] === BUILD_OF[second]);
    if (second) order.splice(order.indexOf(second), 1);
    order.splice(second ? first + 1 : order.length, 0, 'bookends', ...(second ? [second] : []));
  }
  return relics.includes('tracing-paper')
    ? order.toSpliced(order[1] === 'bookends' ? 3 : 1, 0, 'tracing-paper')
    : order;
}

export function arrangeRelics({ relics }: RogueView): RogueMove | undefined {
  const relic = wantedOrder(relics).find((id, place) => relics[place] !== id);
  return relic && { type: 'shift', relic };
}

import type { Cause } from '../content/ids.ts';
import type { Effect } from '../content/kit.ts';
import { RUN } from '../content/numbers.ts';
import { type Card, cardOf, DECK, rankOf, suitOf } from '../poker/cards.ts';
import { type Draft, emit } from './draft.ts';
import { drawSome } from './draws.ts';
import type { Edit, EventOf, Holdings } from './types.ts';
import type { Refusal } from './view-types.ts';

export type Edited = Pick<EventOf<'edited'>, 'to' | 'mark'>;

/** A promotion climbs this many ranks, or on to the next card of the suit that the deck lacks. */
export const PROMOTION = 3;

function promoted(deck: readonly Card[], card: Card): Card | undefined {
  const open = DECK.filter(
    (each) => suitOf(each) === suitOf(card) && rankOf(each) > rankOf(card) && !deck.includes(each),
  );
  return open.find((each) => rankOf(each) >= rankOf(card) + PROMOTION) ?? open.at(-1);
}

/** What an edit would make of a card of the deck, or why it cannot. A card keeps its mark when it changes. */
export function editOf({ deck, marks }: Holdings, edit: Edit, card: Card): Edited | NonNullable<Refusal> {
  const mark = marks[card] ?? null;
  if (!deck.includes(card)) return 'That card is not in your deck.';
  switch (edit.kind) {
    case 'remove':
      return deck.length > RUN.leastDeck ? { to: null, mark: null } : `A deck has at least ${RUN.leastDeck} cards.`;
    case 'mark':
      return mark === edit.mark ? 'It has that mark already.' : { to: card, mark: edit.mark };
    case 'promote': {
      const to = promoted(deck, card);
      return to ? { to, mark } : 'Your deck lacks no higher card of that suit.';
    }
    case 'dye': {
      const to = cardOf(rankOf(card), edit.suit);
      return to && !deck.includes(to) ? { to, mark } : 'Your deck has that rank in that suit already.';
    }
  }
}

export const editableCards = (holdings: Holdings, edit: Edit): Card[] =>
  holdings.deck.filter((card) => typeof editOf(holdings, edit, card) !== 'string');

function editCard(draft: Draft, cause: Cause, edit: Edit, from: Card): void {
  const edited = editOf(draft.run, edit, from);
  if (typeof edited !== 'string') emit(draft, { type: 'edited', cause, from, ...edited });
}

/** An edit that the player does not aim leaves marked cards alone. */
export function editUnasked(draft: Draft, cause: Cause, { edit, cards }: Extract<Effect, { kind: 'edit' }>): void {
  const { run, chance } = draft;
  const open = editableCards(run, edit).filter((card) => !run.marks[card]);
  const pick = (): readonly Card[] => {
    if (cards === 'random') return drawSome(chance, 'edited card', open, edit.count);
    if (cards === 'lowest') return open.slice(0, edit.count);
    return cards === 'highest' ? open.slice(-edit.count) : [cards];
  };
  for (const card of pick()) editCard(draft, cause, edit, card);
}

/** Waits for the player to pick cards, unless there is none to pick. */
export function openEdit({ run }: Draft, edit: Edit): void {
  run.edit = edit.count > 0 && editableCards(run, edit).length > 0 ? edit : null;
}

export function pickCard(draft: Draft, edit: Edit, card: Card): void {
  editCard(draft, 'spoils', edit, card);
  openEdit(draft, { ...edit, count: edit.count - 1 });
}

import { type Card, rankOf, suitOf } from '../poker/cards.ts';
import { dyeFlop, flopOf, hasRank, ofRank, plant } from './card-changes.ts';
import type { MarkId } from './ids.ts';
import { become, type Effect, type Entry, gain, type Hooks, inflict, type Moment, type Scoring, tuned } from './kit.ts';

/** `Scoring` and `onWin` run only if the card plays in the best five. */
export interface Mark extends Entry, Scoring, Pick<Hooks, 'onWin'> {
  onDealt?(now: Moment, card: Card): Effect[];
  /** It is lost with a showdown in which it is held. */
  readonly isFragile?: boolean;
}

export const MARKS: Readonly<Record<MarkId, Mark>> = {
  inked: tuned(
    2,
    (mult): Mark => ({ name: 'Inked', icon: 'quill-ink', text: `When it plays: +${mult} Mult.`, mult: () => mult }),
  ),
  loaded: tuned(
    15,
    (pot): Mark => ({ name: 'Loaded', icon: 'weight', text: `When it plays: +${pot} Pot.`, pot: () => pot }),
  ),
  glass: tuned(
    2.5,
    (times): Mark => ({
      name: 'Glass',
      icon: 'cracked-glass',
      text: `When it plays: x${times} Mult. Lose a showdown with it, and the mark breaks.`,
      times: () => times,
      isFragile: true,
    }),
  ),
  gilded: tuned(
    { gold: 8, mult: 0.5 },
    ({ gold, mult }): Mark => ({
      name: 'Gilded',
      icon: 'gold-bar',
      text: `When it plays: +${mult} Mult, and ${gold} gold for a won showdown.`,
      mult: () => mult,
      onWin: () => [gain('gold', gold)],
    }),
  ),
  steel: tuned(
    { shield: 8, times: 1.25 },
    ({ shield, times }): Mark => ({
      name: 'Steel',
      icon: 'metal-plate',
      text: `When dealt: gain ${shield} Shield. When it plays: x${times} Mult.`,
      onDealt: () => [gain('shield', shield)],
      times: () => times,
    }),
  ),
  barbed: {
    name: 'Barbed',
    icon: 'barbed-star',
    text: 'When dealt: the enemy Bleeds.',
    onDealt: () => [inflict('bleed')],
  },
  clover: tuned(
    1,
    (focus): Mark => ({
      name: 'Four-Leaf',
      icon: 'shamrock',
      text: `When dealt: become Lucky, and gain ${focus} Focus.`,
      onDealt: () => [become('lucky'), gain('focus', focus)],
    }),
  ),
  magnetic: tuned(
    0.5,
    (mult): Mark => ({
      name: 'Magnetic',
      icon: 'magnet',
      text: `When dealt: a card of the flop takes its suit. When it plays: +${mult} Mult.`,
      onDealt: ({ hand }, card) => dyeFlop(hand, suitOf(card)),
      mult: () => mult,
    }),
  ),
  twinned: {
    name: 'Twinned',
    icon: 'doubled',
    text: 'When dealt: if the flop does not pair it, a card of the flop takes its rank.',
    onDealt: ({ hand }, card) => (hasRank(flopOf(hand), rankOf(card)) ? [] : plant(hand, ofRank(rankOf(card)))),
  },
  annotated: {
    name: 'Annotated',
    icon: 'bookmarklet',
    text: 'When it plays in a won showdown: that rank gains a level.',
    onWin: ({ rank }) => [{ kind: 'level', rank }],
  },
};

import { at } from '../../../../play/lists.ts';
import type { Card } from '../../poker/cards.ts';
import type { Holdings } from '../../rules/types.ts';
import { redraw, sortHole } from '../card-changes.ts';
import { addsBy, countOf, gain, type Relic, type Relics, tuned, when } from '../kit.ts';

const markedAmong = (cards: readonly Card[], { marks }: Holdings): number => countOf(cards, (card) => marks[card]);

/** A small deck with a mark on every card. */
export const MARKS_RELICS: Relics<'marks'> = {
  'jewellers-loupe': {
    name: "Jeweller's Loupe",
    icon: 'spectacle-lenses',
    rarity: 'rare',
    text: 'The mark on a card that plays acts twice.',
    tweaks: { markRepeats: 1 },
  },
  inkwell: tuned(
    1.25,
    (each): Relic => ({
      name: 'Inkwell',
      icon: 'spill',
      rarity: 'common',
      text: `Each marked card that plays: +${each} Mult.`,
      mult: ({ scored, run }) => each * markedAmong(scored, run),
    }),
  ),
  'stamp-album': tuned(
    0.2,
    (each): Relic => ({
      name: 'Stamp Album',
      icon: 'stamper',
      rarity: 'common',
      text: `+${each} Mult for each marked card in your deck.`,
      ...addsBy((holdings) => each * markedAmong(holdings.deck, holdings)),
    }),
  ),
  'branding-iron': {
    name: 'Branding Iron',
    icon: 'soldering-iron',
    rarity: 'uncommon',
    text: 'Knock an enemy out: each hole card without a mark becomes Inked.',
    onKnockout: ({ hand, run }) =>
      hand.hole.flatMap((cards) =>
        when(!run.marks[cards], { kind: 'edit', edit: { kind: 'mark', mark: 'inked', count: 1 }, cards }),
      ),
  },
  'glaziers-putty': tuned(
    5,
    (shield): Relic => ({
      name: "Glazier's Putty",
      icon: 'covered-jar',
      rarity: 'uncommon',
      text: `Glass never breaks. Each marked card that you are dealt gives ${shield} Shield.`,
      tweaks: { marksKept: 1 },
      onDeal: ({ hand, run }) => hand.hole.flatMap((card) => when(run.marks[card], gain('shield', shield))),
    }),
  ),
  'wax-seal': tuned(
    { one: 1.25, both: 2.5 },
    ({ one, both }): Relic => ({
      name: 'Wax Seal',
      icon: 'ribbon-medal',
      rarity: 'uncommon',
      text: `One marked hole card: x${one} Mult. Two: x${both}.`,
      times: ({ hand, run }) => at([1, one, both], markedAmong(hand.hole, run)),
    }),
  ),
  'dowsing-rod': {
    name: 'Dowsing Rod',
    icon: 'water-diviner-stick',
    rarity: 'rare',
    text: 'If neither hole card has a mark, the lower becomes a marked card of your deck.',
    onDeal: ({ hand, run }) =>
      when(
        markedAmong(hand.hole, run) === 0,
        redraw(sortHole(hand).low, (card) => card in run.marks),
      ),
  },
};

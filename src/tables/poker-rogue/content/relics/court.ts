import { isFace, RANK, rankOf } from '../../poker/cards.ts';
import { ofRank, redraw, sortHole } from '../card-changes.ts';
import { addsBy, countOf, type Effect, GROW, grown, type Relic, type Relics, tuned, when } from '../kit.ts';

/** Jacks, Queens, Kings and Aces, and no room for anyone else. */
export const COURT_RELICS: Relics<'court'> = {
  'sleeved-ace': tuned(
    3,
    (every): Relic => ({
      name: 'Sleeved Ace',
      icon: 'card-ace-spades',
      rarity: 'uncommon',
      text: `In hands 1, ${1 + every} and ${1 + 2 * every}, your lower hole card becomes an Ace.`,
      onDeal: ({ hand }) => when(hand.number % every === 1, redraw(sortHole(hand).low, ofRank(RANK.ace))),
    }),
  ),
  'royal-favour': tuned(
    { each: 6, pot: 5 },
    ({ each, pot }): Relic => ({
      name: 'Royal Favour',
      icon: 'queen-crown',
      rarity: 'common',
      text: `Each Jack, Queen or King in your hole: +${pot} Pot, and a loss costs ${each} less.`,
      pot: ({ hand }) => pot * countOf(hand.hole, isFace),
      harm: ({ hand }) => -each * countOf(hand.hole, isFace),
    }),
  ),
  'signet-ring': tuned(
    1.25,
    (each): Relic => ({
      name: 'Signet Ring',
      icon: 'ring',
      rarity: 'common',
      text: `Each Jack, Queen or King of yours that plays: +${each} Mult.`,
      mult: ({ scored }) => each * countOf(scored, isFace),
    }),
  ),
  spearhead: tuned(
    { ace: 2, king: 1.4 },
    ({ ace, king }): Relic => ({
      name: 'Spearhead',
      icon: 'arrowhead',
      rarity: 'uncommon',
      text: `Each Ace of yours that plays: x${ace} Mult. Each King: x${king}.`,
      times: ({ scored }) => ace ** countOf(scored, ofRank(RANK.ace)) * king ** countOf(scored, ofRank(RANK.king)),
    }),
  ),
  'ermine-robe': tuned(
    1.35,
    (each): Relic => ({
      name: 'Ermine Robe',
      icon: 'ermine',
      rarity: 'rare',
      text: `Each hole card that is a Jack or higher: x${each} Mult.`,
      times: ({ hand }) => each ** countOf(hand.hole, (card) => rankOf(card) >= RANK.jack),
    }),
  ),
  guillotine: tuned(
    0.15,
    (step): Relic => ({
      name: 'Guillotine',
      icon: 'guillotine',
      rarity: 'uncommon',
      text: `Win a showdown with a Jack or higher: the other hole card leaves your deck if it is lower than that and has no mark, and this gains +${step} Mult.`,
      onWin({ hand, run }) {
        const { highCard, lowCard } = sortHole(hand);
        const falls = rankOf(lowCard) < RANK.jack && !run.marks[lowCard];
        const removal: Effect = { kind: 'edit', edit: { kind: 'remove', count: 1 }, cards: lowCard };
        return when(rankOf(highCard) >= RANK.jack, ...when(falls, removal), GROW);
      },
      ...addsBy(grown('guillotine', step)),
    }),
  ),
  'calling-card': tuned(
    0.05,
    (each): Relic => ({
      name: 'Calling Card',
      icon: 'envelope',
      rarity: 'uncommon',
      text: `Win a showdown: your lower hole card is promoted for good. +${each} Mult for each Jack or higher in your deck.`,
      onWin: ({ hand }) => [{ kind: 'edit', edit: { kind: 'promote', count: 1 }, cards: sortHole(hand).lowCard }],
      ...addsBy(({ deck }) => each * countOf(deck, (card) => rankOf(card) >= RANK.jack)),
    }),
  ),
};

import { rankOf } from '../../poker/cards.ts';
import { CATEGORY } from '../../poker/hands.ts';
import { fillStraight, gapOf, ofRank, redraw, sortHole } from '../card-changes.ts';
import { GROW, grown, type Moment, multipliesBy, type Relic, type Relics, tuned, type Win, when } from '../kit.ts';

/** Hole cards are close when their ranks differ, by no more than this. */
const CLOSE = 2;
const isClose = ({ hand }: Moment): boolean => gapOf(hand) > 0 && gapOf(hand) <= CLOSE;
const CLOSE_TEXT = `your hole cards are 1 or ${CLOSE} ranks apart`;
const isStraight = ({ rank }: Win): boolean => rank === CATEGORY.straight || rank === CATEGORY.straightFlush;

/** A deck of neighbouring ranks, and a flop that fills the gaps. */
export const STRAIGHT_RELICS: Relics<'straight'> = {
  stepladder: tuned(
    1.5,
    (times): Relic => ({
      name: 'Stepladder',
      icon: 'ladder',
      rarity: 'common',
      text: `Four ranks in a row are paid as a Straight. A Straight has x${times} Mult.`,
      times: (win) => (isStraight(win) ? times : 1),
      paysAs: ({ hasFourInRow }, soFar) => (hasFourInRow ? Math.max(soFar, CATEGORY.straight) : soFar),
    }),
  ),
  'rope-bridge': tuned(
    2,
    (mult): Relic => ({
      name: 'Rope Bridge',
      icon: 'suspension-bridge',
      rarity: 'common',
      text: `If ${CLOSE_TEXT}: +${mult} Mult.`,
      mult: (win) => (isClose(win) ? mult : 0),
    }),
  ),
  'missing-rung': tuned(
    3,
    (reach): Relic => ({
      name: 'Missing Rung',
      icon: 'jigsaw-piece',
      rarity: 'uncommon',
      text: `If your hole cards are 1 to ${reach} ranks apart, a card of the flop changes to bring a Straight nearer.`,
      onDeal: ({ hand }) => (gapOf(hand) > 0 && gapOf(hand) <= reach ? fillStraight(hand) : []),
    }),
  ),
  milestone: tuned(
    { step: 0.1, straight: 3 },
    ({ step, straight }): Relic => ({
      name: 'Milestone',
      icon: 'menhir',
      rarity: 'rare',
      text: `Gains x${step} Mult for each showdown won when ${CLOSE_TEXT}, and ${straight} times that for a Straight.`,
      onWin: (win) => (isStraight(win) ? [{ kind: 'grow', times: straight }] : when(isClose(win), GROW)),
      ...multipliesBy(grown('milestone', step)),
    }),
  ),
  'tape-measure': tuned(
    0.5,
    (mult): Relic => ({
      name: 'Tape Measure',
      icon: 'pencil-ruler',
      rarity: 'common',
      text: `If your hole cards are over ${CLOSE} ranks apart, the lower rises to just under the higher, unless it has a mark. Neighbours: +${mult} Mult.`,
      onDeal({ hand, run }) {
        const { low, lowCard, highCard } = sortHole(hand);
        return when(gapOf(hand) > CLOSE && !run.marks[lowCard], redraw(low, ofRank(rankOf(highCard) - 1)));
      },
      mult: ({ hand }) => (gapOf(hand) === 1 ? mult : 0),
    }),
  ),
  'piano-roll': tuned(
    { pot: 8, times: 2 },
    ({ pot, times }): Relic => ({
      name: 'Piano Roll',
      icon: 'piano-keys',
      rarity: 'common',
      text: `+${pot} Pot if both hole cards play. A Straight has x${times} Mult.`,
      pot: ({ scored }) => (scored.length === 2 ? pot : 0),
      times: (win) => (isStraight(win) ? times : 1),
    }),
  ),
};

import { centred, section } from '../../../../ui/kit.ts';
import { COLOR, fade, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { inSuit, ofRank } from '../../content/card-changes.ts';
import { MARK_IDS } from '../../content/ids.ts';
import { countOf } from '../../content/kit.ts';
import { type Card, DECK, rankOf } from '../../poker/cards.ts';
import { SUIT_NAMES } from '../../poker/hands.ts';
import { CARD_ASPECT } from '../card-art.ts';
import { byRank, cardRow, deckCard } from '../deck-cards.ts';
import { counted, entry, markFace } from '../entries.ts';
import { small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

const EMPTY_PLACE: Skin = { fill: ['#0003', '#0003'], edge: [fade(COLOR.ink, 0.12), fade(COLOR.ink, 0.12)], radius: 4 };
const NAME_WIDTH = 66;
const GAP = 3;

const suitOfAll = (suit: number): Card[] => byRank(DECK.filter(inSuit(suit)));

/** With room for thirteen across, each rank has a column, so that the gaps in the deck show too. */
function gridWidthOf({ shape }: RogueUi): number | undefined {
  if (shape.form === 'wide') return 37;
  return shape.width >= 560 ? 30 : undefined;
}

function suitRow(rogue: RogueUi, suit: number, name: string): Widget {
  const { deck, marks } = rogue.view;
  const held = byRank(deck.filter(inSuit(suit)));
  const width = gridWidthOf(rogue);
  const cards = cardRow(held, marks, rogue.shape.width < 360 ? 33 : 38);
  if (!width)
    return column({ gap: GAP }, [text(`${name}: ${held.length}`, small(COLOR.ink, 13)), held.length > 0 && cards]);
  const places = suitOfAll(suit).map((card) =>
    deck.includes(card)
      ? deckCard(card, marks[card], width)
      : { skin: EMPTY_PLACE, width, height: Math.round(width / CARD_ASPECT) },
  );
  return row({ align: 'center' }, [
    column({ width: NAME_WIDTH }, [text(name, small()), text(`${held.length}`, TYPE.heading)]),
    row({ gap: GAP, semantics: held.length > 0 ? cards.semantics : undefined }, places),
  ]);
}

function rankCounts(rogue: RogueUi): Widget {
  const width = gridWidthOf(rogue);
  const ranks = suitOfAll(0).map((card) => ({
    name: card.charAt(0).replace('T', '10'),
    count: countOf(rogue.view.deck, ofRank(rankOf(card))),
  }));
  const label = `By rank: ${ranks.map(({ name, count }) => `${count} of ${name}`).join(', ')}`;
  const cells = ranks.map(({ name, count }) =>
    column(width ? { width } : { flex: 1 }, [
      text(name, centred(small())),
      text(count ? `${count}` : '·', centred(small(count ? COLOR.gold : COLOR.muted, 15))),
    ]),
  );
  return row({ gap: width ? GAP : 0, semantics: { role: 'img', label } }, [
    !!width && { width: NAME_WIDTH - GAP },
    ...cells,
  ]);
}

export function deckPage(rogue: RogueUi): Child[] {
  const { deck, marks, scene } = rogue.view;
  const legend = MARK_IDS.flatMap((mark) => {
    const count = countOf(deck, (card) => marks[card] === mark);
    return count > 0 ? entry({ ...markFace(mark), tag: counted(count, 'card') }, 34) : [];
  });
  return [
    text(
      `Your hole cards come from these ${deck.length}. The board and the enemy draw from the whole pack.`,
      TYPE.detail,
    ),
    column({ gap: SPACE.s }, [rankCounts(rogue), ...SUIT_NAMES.map((name, suit) => suitRow(rogue, suit, name))]),
    section(
      'Marks',
      scene.kind === 'fight' && scene.marksAreOff
        ? 'This enemy has put your marks out of action.'
        : `A mark acts when its card is dealt to you, or “plays” in your best five.${legend.length > 0 ? '' : ' Rewards and shops offer them.'}`,
      ...legend,
    ),
  ];
}

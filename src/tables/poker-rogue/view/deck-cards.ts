import { BACK_ICON, glyph } from '../../../ui/art.ts';
import { COLOR } from '../../../ui/theme.ts';
import { type Art, picture, row, type Widget } from '../../../ui/widget.ts';
import type { MarkId } from '../content/ids.ts';
import { type Card, rankOf, suitOf } from '../poker/cards.ts';
import { describeEvent } from '../rules/log-lines.ts';
import type { EventOf, Holdings } from '../rules/types.ts';
import { CARD_ASPECT, cardFace, type Lighting } from './card-art.ts';
import { markedName } from './entries.ts';

// The player's own cards, outside a fight.

export const byRank = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => rankOf(b) - rankOf(a) || suitOf(a) - suitOf(b));
export const bySuit = (cards: readonly Card[]): Card[] => byRank(cards).sort((a, b) => suitOf(a) - suitOf(b));

export function cardPicture(art: Art, width: number, props: Widget = {}): Widget {
  return picture(art, width, Math.round(width / CARD_ASPECT), props);
}

export function deckCard(card: Card, mark: MarkId | undefined, width: number, lighting: Lighting = 'plain'): Widget {
  return cardPicture(cardFace(card, lighting, mark), width);
}

export function cardRow(cards: readonly Card[], marks: Holdings['marks'], width: number): Widget {
  const label = cards.map((card) => markedName(card, marks[card])).join('; ');
  return row(
    { wrap: true, gap: 3, semantics: { role: 'img', label } },
    cards.map((card) => deckCard(card, marks[card], width)),
  );
}

export function struckOut(card: Card, mark: MarkId | undefined): Art {
  const face = cardFace(card, 'dim', mark);
  return {
    id: `struck out ${face.id}`,
    paint(canvas, width, height): void {
      canvas.save();
      face.paint(canvas, width, height);
      canvas.restore();
      const [x, y] = [width * 0.14, height * 0.14];
      Object.assign(canvas, { strokeStyle: COLOR.red, lineWidth: width * 0.09, lineCap: 'round' });
      canvas.stroke(new Path2D(`M${x} ${y}L${width - x} ${height - y}M${width - x} ${y}L${x} ${height - y}`));
    },
  };
}

const ARROW: Art = {
  id: 'becomes',
  paint(canvas, width, height): void {
    canvas.transform(-1, 0, 0, 1, width, 0);
    glyph(BACK_ICON, COLOR.gold).paint(canvas, width, height);
  },
};

/** A card that leaves is struck out, and one that changes is shown before and after. `was` is the mark that it had. */
export function cardChange(change: EventOf<'edited'>, width: number, was?: MarkId): Widget {
  const { from, to, mark } = change;
  return row({ align: 'center', gap: 1, semantics: { role: 'img', label: describeEvent(change) } }, [
    from && (to ? deckCard(from, was, width) : cardPicture(struckOut(from, was), width)),
    from && to && picture(ARROW, width * 0.5),
    to && deckCard(to, mark ?? undefined, width, 'lit'),
  ]);
}

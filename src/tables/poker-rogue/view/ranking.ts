import { COLOR, RADIUS, SPACE, washOf } from '../../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { cardName, HAND_RANKING } from '../poker/hands.ts';
import { cardFace } from './card-art.ts';
import { small } from './pictures.ts';

/** Best first, with the player's own category marked. */
export function rankingChart(held: number | undefined, withExamples: boolean): Widget {
  const lines = HAND_RANKING.map(({ name, example }, category) => {
    const isHeld = category === held;
    const skin = isHeld ? washOf(COLOR.gold, RADIUS.control) : undefined;
    return row({ skin, padding: [2, SPACE.s], gap: SPACE.s, align: 'center', semantics: { role: 'listitem' } }, [
      text(name, small(isHeld ? COLOR.gold : withExamples ? COLOR.ink : COLOR.muted, 13.5), { flex: 1 }),
      isHeld && text('You', small(COLOR.gold)),
      withExamples &&
        row(
          { gap: 2, semantics: { role: 'img', label: example.map(cardName).join(', ') } },
          example.map((card) => picture(cardFace(card), 25, 35)),
        ),
    ]);
  });
  return column({ semantics: { role: 'list', label: 'Hands, best first' } }, lines.toReversed());
}

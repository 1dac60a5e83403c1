import { times } from '../../../play/lists.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { artOf } from '../../../ui/duel-card.ts';
import { centred } from '../../../ui/kit.ts';
import type { Shape } from '../../../ui/shape.ts';
import { COLOR, fade, glassOf, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Art, column, picture, text, type Widget } from '../../../ui/widget.ts';
import { CARDS, type CardId, faceOf } from '../rules/cards.ts';
import type { Bluff } from '../rules/types.ts';
import { CARD_FACES, HUE } from './card-faces.ts';

const TEETH = 13;

/** The part of a picture on one side of a ragged line down its middle. */
function tornPiece(whole: Art, side: 'tearLeft' | 'tearRight'): Art {
  return {
    id: `${side} ${whole.id}`,
    paint(canvas, width, height): void {
      const rip = times(TEETH + 1, (tooth) => {
        const stray = (tooth % 2 ? 0.04 : -0.04) + 0.04 * Math.sin(tooth * 1.9);
        return `${width * (0.5 + stray)} ${(height * tooth) / TEETH}`;
      });
      const edge = side === 'tearLeft' ? 0 : width;
      canvas.clip(new Path2D(`M${edge} 0 ${rip.join(' ')} ${edge} ${height}Z`));
      whole.paint(canvas, width, height);
      // A crack runs down every card under Insight, real or not. A real one heals.
      Object.assign(canvas, { strokeStyle: fade(HUE.insight, 0.85), lineWidth: 1.6 });
      canvas.stroke(new Path2D(`M${rip.join(' ')}`));
    },
  };
}

function sizeFor({ form, tight, height }: Shape): number {
  if (form === 'wide') return 170;
  return form === 'flat' ? Math.min(140, height * 0.36) : tight ? 96 : 150;
}

/**
 * A card held up to Insight. Its face is two ragged pieces that lie over the true card. A bluff's leave the screen, which
 * tears them away; a real card's stay, unseen.
 */
export function unmasking({ tags }: ViewState<Bluff>, shape: Shape, card: CardId): Widget {
  const found = tags.includes('exposed') ? 'exposed' : tags.includes('peering') ? 'peering' : 'genuine';
  const shown = found === 'peering' ? faceOf(card) : card;
  const [word, color] = {
    peering: ['Insight…', HUE.insight],
    exposed: ['Bluff!', HUE.bluff],
    genuine: ['Real', COLOR.gold],
  }[found] as [string, string];
  const art = artOf(CARD_FACES[shown]);
  const height = sizeFor(shape);
  const width = Math.max(96, Math.round(height * 0.86));
  const piece = (side: 'tearLeft' | 'tearRight'): Widget =>
    column({
      art: tornPiece(art, side),
      opacity: found === 'peering' ? 1 : 0,
      key: side,
      pin: { top: 0, right: 0, bottom: 0, left: 0 },
      motion: { enter: 'rise', exit: side },
    });
  const caption = found === 'peering' ? `${CARDS[shown].name}?` : `It cost ${CARDS[shown].cost} Will`;
  // The log says the same in full.
  return column(
    {
      key: 'unmasking',
      skin: glassOf(color, 1),
      padding: SPACE.s,
      gap: 2,
      shrink: 1,
      align: 'center',
      motion: { enter: 'rise', exit: 'fade' },
      semantics: { role: 'none' },
    },
    [
      column(
        picture(art, width, height, { shrink: 1 }),
        found === 'exposed' ? [] : [piece('tearLeft'), piece('tearRight')],
      ),
      text(word, centred({ ...TYPE.banner, size: Math.round(width / 5.4), spacing: 0, color }), {
        key: word,
        width,
        motion: { enter: 'pop', exit: 'fade' },
      }),
      text(caption, centred({ ...TYPE.detail, color: COLOR.ink })),
    ],
  );
}

import { glyph } from '../../../../ui/art.ts';
import { blend, COLOR, fade } from '../../../../ui/theme.ts';
import type { Art } from '../../../../ui/widget.ts';
import { type Pictured, pathOf } from '../pictures.ts';

/** `open` can be entered now, `ahead` later, and `lost` never. */
export type Standing = 'taken' | 'open' | 'ahead' | 'lost';

/** Its ends are shares of the picture's width and height. */
export interface Link {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly standing: Standing;
}

const STROKES: Readonly<Record<Standing, { color: string; width: number; dash: number[] }>> = {
  taken: { color: COLOR.gold, width: 3, dash: [] },
  open: { color: COLOR.gold, width: 2.5, dash: [5, 5] },
  ahead: { color: fade(COLOR.muted, 0.8), width: 1.5, dash: [3, 4] },
  lost: { color: fade(COLOR.muted, 0.25), width: 1, dash: [2, 4] },
};

/** `lift` raises the ends from the middle of each floor to the middle of its medals. */
export function linksArt(links: readonly Link[], lift: number): Art {
  return {
    id: `links ${lift} ${JSON.stringify(links)}`,
    paint(canvas, width, height): void {
      for (const { from, to, standing } of links) {
        const { color, width: lineWidth, dash } = STROKES[standing];
        Object.assign(canvas, { strokeStyle: color, lineWidth });
        canvas.setLineDash(dash);
        canvas.stroke(
          new Path2D(`M${from[0] * width} ${from[1] * height - lift}L${to[0] * width} ${to[1] * height - lift}`),
        );
      }
    },
  };
}

export function medal(pictured: Pictured, hue: string, standing: Standing): Art {
  const tint = { taken: COLOR.gold, open: hue, ahead: hue, lost: blend(COLOR.night, COLOR.faint, 0.6) }[standing];
  const emblem = glyph(pathOf(pictured), standing === 'taken' ? COLOR.night : tint);
  return {
    id: `medal ${pictured.icon} ${hue} ${standing}`,
    paint(canvas, size): void {
      const disc = new Path2D();
      disc.arc(size / 2, size / 2, size / 2 - 1, 0, 2 * Math.PI);
      const isOpen = standing === 'open';
      canvas.save();
      canvas.fillStyle = standing === 'taken' ? tint : blend(COLOR.night, tint, isOpen ? 0.28 : 0.1);
      Object.assign(canvas, { shadowColor: COLOR.gold, shadowBlur: isOpen ? 14 * canvas.getTransform().a : 0 });
      canvas.fill(disc);
      canvas.restore();
      Object.assign(canvas, { strokeStyle: isOpen ? COLOR.gold : fade(tint, 0.6), lineWidth: isOpen ? 2.5 : 1 });
      canvas.stroke(disc);
      canvas.translate(size * 0.17, size * 0.17);
      emblem.paint(canvas, size * 0.66, size * 0.66);
    },
  };
}

import { at } from '../../../../play/lists.ts';
import { glyph } from '../../../../ui/art.ts';
import { blend, COLOR, fade, RADIUS } from '../../../../ui/theme.ts';
import { type Art, picture, row, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import { NODES } from '../../content/nodes.ts';
import type { MapNode } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import { NODE_HUES, pathOf } from '../pictures.ts';

/** `open` can be entered now, `ahead` later, and `lost` never. */
export type Standing = 'taken' | 'open' | 'ahead' | 'lost';

/** Its ends are shares of the picture's width and height. */
export interface Link {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly standing: Standing;
}

const RAYS = 36;
const STROKES: Readonly<Record<Standing, { color: string; width: number; dash: number[] }>> = {
  taken: { color: COLOR.gold, width: 3, dash: [] },
  open: { color: COLOR.gold, width: 2.5, dash: [5, 5] },
  ahead: { color: fade(COLOR.gold, 0.6), width: 1.5, dash: [3, 4] },
  lost: { color: fade(COLOR.muted, 0.3), width: 1, dash: [2, 4] },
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

/** An act's cloth, as on its table: rays fall from the boss's end, inside a brass line. */
export function clothArt(hue: string, isLit: boolean): Art {
  return {
    id: `cloth ${hue} ${isLit}`,
    paint(canvas, width, height): void {
      const [x, y, inset] = [width / 2, height * 0.13, 4];
      const field = new Path2D();
      field.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, RADIUS.control);
      const light = canvas.createRadialGradient(x, y, 0, x, y, height);
      light.addColorStop(0, blend(COLOR.night, hue, isLit ? 0.85 : 0.45));
      light.addColorStop(1, blend(COLOR.night, hue, isLit ? 0.22 : 0.12));
      Object.assign(canvas, { fillStyle: light, strokeStyle: fade(COLOR.gold, isLit ? 0.45 : 0.2), lineWidth: 1 });
      canvas.fill(field);
      canvas.stroke(field);
      canvas.clip(field);
      canvas.beginPath();
      for (let ray = -0.25; ray < RAYS - 1; ray++) {
        canvas.moveTo(x, y);
        canvas.arc(x, y, width + height, (ray / RAYS) * 2 * Math.PI, ((ray + 0.5) / RAYS) * 2 * Math.PI);
      }
      canvas.fillStyle = fade(COLOR.night, 0.11);
      canvas.fill();
    },
  };
}

/** An elite's and a boss's rim has teeth, so that rank does not rest on colour. */
function rimOf(radius: number, teeth: number): Path2D {
  const rim = new Path2D();
  if (teeth === 0) rim.arc(0, 0, radius, 0, 2 * Math.PI);
  for (let point = 0; point < 2 * teeth; point++) {
    const [reach, angle] = [radius * (point % 2 ? 0.88 : 1.08), (point / teeth) * Math.PI];
    rim.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  rim.closePath();
  return rim;
}

/** A fight shows who waits there. */
export function medal({ kind, enemy }: MapNode, standing: Standing, size: number): Widget {
  const [pictured, hue] = [enemy ? FOES[enemy] : NODES[kind], NODE_HUES[kind]];
  const tint = { taken: COLOR.gold, open: hue, ahead: hue, lost: blend(COLOR.night, COLOR.faint, 0.7) }[standing];
  const emblem = glyph(pathOf(pictured), standing === 'taken' ? COLOR.night : tint);
  const art: Art = {
    id: `medal ${pictured.icon} ${kind} ${standing}`,
    paint(canvas): void {
      const rim = rimOf(size / 2 - 1, kind === 'boss' ? 16 : kind === 'elite' ? 12 : 0);
      const isOpen = standing === 'open';
      canvas.translate(size / 2, size / 2);
      canvas.save();
      canvas.fillStyle = standing === 'taken' ? tint : blend(COLOR.night, tint, isOpen ? 0.2 : 0.08);
      Object.assign(canvas, { shadowColor: COLOR.gold, shadowBlur: isOpen ? 14 * canvas.getTransform().a : 0 });
      canvas.fill(rim);
      canvas.restore();
      Object.assign(canvas, { strokeStyle: isOpen ? COLOR.gold : fade(tint, 0.8), lineWidth: isOpen ? 2.5 : 1.2 });
      canvas.stroke(rim);
      canvas.translate(-size * 0.32, -size * 0.32);
      emblem.paint(canvas, size * 0.64, size * 0.64);
    },
  };
  return picture(art, size);
}

/** The way that a run went, and then how far it had left. */
export function routeStrip({ floors, path }: RogueView, width: number): Widget {
  const size = Math.max(15, Math.min(28, Math.floor(width / floors.length) - 2));
  const medals = floors.map(({ nodes }, floor) =>
    medal(at(nodes, path[floor] ?? 0), floor < path.length ? 'ahead' : 'lost', size),
  );
  return row({ wrap: true, gap: 2, justify: 'center', semantics: { role: 'none' } }, medals);
}

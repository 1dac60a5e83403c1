import { at } from '../../../../play/lists.ts';
import { glyph } from '../../../../ui/art.ts';
import { blend, COLOR, fade } from '../../../../ui/theme.ts';
import { type Art, picture, row, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import { NODES } from '../../content/nodes.ts';
import type { MapNode } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import { NODE_HUES, pathOf } from '../pictures.ts';
import { actAt, doorwaysOf, flightsOf, type HousePlan, type Standing } from './map-plan.ts';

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

/** A fight shows who waits there. It is painted about the origin. */
export function paintMedal(
  canvas: CanvasRenderingContext2D,
  { kind, enemy }: MapNode,
  standing: Standing,
  size: number,
): void {
  const hue = NODE_HUES[kind];
  const tint = { taken: COLOR.gold, open: hue, ahead: hue, lost: blend(COLOR.night, COLOR.faint, 0.7) }[standing];
  const rim = rimOf(size / 2 - 1, kind === 'boss' ? 16 : kind === 'elite' ? 12 : 0);
  const isOpen = standing === 'open';
  canvas.fillStyle = standing === 'taken' ? tint : blend(COLOR.night, tint, isOpen ? 0.2 : 0.08);
  canvas.fill(rim);
  Object.assign(canvas, { strokeStyle: isOpen ? COLOR.gold : fade(tint, 0.8), lineWidth: isOpen ? 2.5 : 1.2 });
  canvas.stroke(rim);
  canvas.translate(-size * 0.35, -size * 0.35);
  const emblem = glyph(pathOf(enemy ? FOES[enemy] : NODES[kind]), standing === 'taken' ? COLOR.night : tint);
  emblem.paint(canvas, size * 0.7, size * 0.7);
}

export function medal(node: MapNode, standing: Standing, size: number): Widget {
  const art: Art = {
    id: `medal ${node.enemy} ${node.kind} ${standing}`,
    paint(canvas): void {
      canvas.translate(size / 2, size / 2);
      paintMedal(canvas, node, standing, size);
    },
  };
  return picture(art, size);
}

export interface HouseArt extends Art {
  readonly plan: HousePlan;
}

/** The house in outline. `house/staging.ts` furnishes it once play can begin, and moves nothing. */
export function outlineOf(plan: HousePlan): HouseArt {
  return {
    plan,
    id: `house ${JSON.stringify(plan)}`,
    paint(canvas, width, height): void {
      const doorways = doorwaysOf(plan, width, height);
      canvas.fillStyle = blend(COLOR.night, actAt(plan.act).cloth, 0.45);
      canvas.fillRect(0, 0, width, height);
      for (const { from, to, standing } of flightsOf(doorways)) {
        canvas.strokeStyle = fade(COLOR.gold, standing === 'lost' ? 0.15 : 0.7);
        canvas.stroke(new Path2D(`M${from.x} ${from.portrait.y}L${to.x} ${to.y}`));
      }
      for (const { door, x, portrait } of doorways.flat()) {
        canvas.save();
        canvas.translate(x, portrait.y);
        paintMedal(canvas, door, door.standing, portrait.size);
        canvas.restore();
      }
    },
  };
}

/** The way that a run went, and then how far it had left. */
export function routeStrip({ floors, path }: RogueView, width: number): Widget {
  const size = Math.max(15, Math.min(28, Math.floor(width / floors.length) - 2));
  const medals = floors.map(({ nodes }, floor) =>
    medal(at(nodes, path[floor] ?? 0), floor < path.length ? 'ahead' : 'lost', size),
  );
  return row({ wrap: true, gap: 2, justify: 'center', semantics: { role: 'none' } }, medals);
}

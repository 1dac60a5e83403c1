import { times } from '../../../src/play/lists.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, place, rgb, type Shape, TURN } from '../kit/shape.ts';
import { block, lozenge, type Pair, surface } from '../kit/solids.ts';
import { pane, scatter } from './scenery.ts';

// The right half of the strongroom's door and of the wall around it, about the door's centre.

export const DOOR = { at: [0, 0.05, -3], radius: 1.25 } as const;
const STEEL = 0x9aa4b8;
const { brass } = PALETTE;

/** Half a ring between two radii, each with how far it stands out. It is brushed, so its light comes in spokes. */
function band(hex: number, [inner, innerDepth]: Pair, [outer, outerDepth]: Pair): Shape {
  const ring = surface(16, 1, (across, up) => {
    const [radius, angle] = [lerp(inner, outer, up), (across * TURN) / 2];
    return [radius * Math.sin(angle), radius * Math.cos(angle), lerp(innerDepth, outerDepth, up)];
  });
  return paint(ring, ([x, y]) => rgb(hex, 0.82 + 0.18 * Math.cos(6 * Math.atan2(x, y))));
}

/** Copies of what is drawn at twelve o'clock, spread over the half. */
const fanned = (count: number, shape: Shape): Shape =>
  join(...times(count, (index) => place(shape, { turn: [0, 0, (-180 * (index + 0.5)) / count] })));

/** It lies behind the wall's face, so that it can slide into the wall. */
export function doorLeaf(): Shape {
  const bolt = join(
    tint(brass, place(block(0.09, 0.56, 0.07), { at: [0, 0.7, -0.1] })),
    tint(0x3c4250, place(block(0.17, 0.09, 0.1), { at: [0, 1.02, -0.1] })),
  );
  return join(
    band(brass, [0, -0.02], [0.2, -0.06]),
    band(0x59627a, [0.2, -0.14], [0.62, -0.14]),
    band(brass, [0.62, -0.05], [0.74, -0.05]),
    band(0x4a5266, [0.74, -0.14], [0.9, -0.14]),
    band(STEEL, [0.9, -0.12], [DOOR.radius + 0.1, -0.12]),
    fanned(3, tint(brass, pane([-0.03, 0.03], [0.15, 0.66], -0.07))),
    fanned(14, tint(brass, pane([-0.025, 0.025], [0.73, 0.8], -0.055))),
    fanned(7, bolt),
  );
}

/** The door's frame, in a wall of strongboxes. */
export function doorWall(): Shape {
  const { radius } = DOOR;
  const [width, height] = [0.32, 0.24];
  const strongboxes = times(6, (column) =>
    times(14, (row) => {
      const [x, y] = [column * width, (row - 5) * height];
      if (Math.hypot(x, Math.min(Math.abs(y), Math.abs(y + height))) < radius - 0.05) return [];
      const front = pane([x, x + width], [y, y + height]);
      return [
        paint(front, (_, corner) =>
          rgb(
            0xb08a4c,
            (corner < 2 ? 0.55 : 1.15) * (0.6 + 0.3 * scatter(column * 17 + row)) * Math.min(1, (14 - row) / 5),
          ),
        ),
        tint(0x14100e, place(lozenge(0.018, 0.03), { at: [x + width / 2, y + height / 2, 0.02] })),
      ];
    }),
  );
  return join(
    ...strongboxes.flat(2),
    band(brass, [radius - 0.06, 0], [radius + 0.02, 0.12]),
    band(0x596070, [radius + 0.02, 0.12], [radius + 0.27, 0.12]),
    band(brass, [radius + 0.27, 0.13], [radius + 0.34, 0.03]),
    fanned(14, tint(brass, place(lozenge(0.035, 0.035), { at: [0, radius + 0.145, 0.13] }))),
  );
}

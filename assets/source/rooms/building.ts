// What the rooms of the Night are built from: walls, arches and floors, and the parting of a room from its wings.
import { vec3 } from 'gl-matrix';
import { at, times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import { withFlanksApart } from '../kit/flanks.ts';
import type { Part } from '../kit/glb.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, lerp, paint, place, type Rgba, rgb, type Shape, smoothstep, warp } from '../kit/shape.ts';
import { partBySight } from '../kit/sight.ts';
import { arc, halo, type Pair, surface, weave } from '../kit/solids.ts';
import { brickwork } from './back-room-furniture.ts';
import { CHAIR, chair } from './furniture.ts';
import { chairFrame, pane, scatter, unshadowed } from './scenery.ts';
import { FLOOR, type Livery, pedestal, tableSilhouette, tableTop } from './table.ts';

/** What lies this close behind something else stays hidden even when the camera leans in. */
const COVERED = 0.5;

export interface Interior {
  readonly livery: Livery;
  surroundings(): Surroundings;
  /** `light` gives each point's share of its colour. */
  floor(height: number, light: (point: Triple) => number): Shape;
  /** What stands behind and beside the opponent, baked. */
  furnishings(room: Surroundings): Shape;
  glow(): Shape;
  /** The walls that close the room behind the player, baked. */
  enclosure(room: Surroundings): Shape;
}

export const lampAt = (where: Triple, color: Triple, reach: number): Light => ({
  at: where,
  color,
  reach,
  radius: 0.1,
});

export const standing = (shape: Shape, x: number, z: number, yaw = 0, lift = 0): Shape =>
  place(shape, { at: [x, FLOOR + lift, z], turn: [0, yaw, 0] });

/** A soft light that faces the seat. */
export const glare = (hex: number, where: Triple, radius: number, strength = 0.5): Shape =>
  place(halo(radius, rgb(hex, strength, 0), 8), { at: where, turn: [65, 0, 0] });

/** A flat band between two radii, in the XY plane. Its angles are degrees, anticlockwise from +X. */
export function band([inner, outer]: Pair, [from, to]: Pair, steps: number, z = 0): Shape {
  const edge = (radius: number): Triple[] => arc([0, 0], [radius, radius], from, to, steps).map(([x, y]) => [x, y, z]);
  return weave([edge(outer), edge(inner)]);
}

/** Flat bars along radii, at these angles. */
export const spokes = (degrees: readonly number[], radii: Pair, halfWidth: number, z = 0): Shape =>
  join(...degrees.map((angle) => place(pane(radii, [-halfWidth, halfWidth], z), { turn: [0, 0, angle] })));

/** The wedge-shaped stones of an arch. */
export function voussoirs(hex: number, radii: Pair, [from, to]: Pair, count: number): Shape {
  const pitch = (to - from) / count;
  const stone = (index: number): Shape =>
    band(radii, [from + index * pitch + 0.5, from + (index + 1) * pitch - 0.5], 1);
  return join(...times(count, (index) => paint(stone(index), rgb(hex, 0.7 + 0.3 * scatter(index + count)))));
}

/** A wall of one colour of brick or stone, which fades out upwards. */
export const masonry = (hex: number, ...wall: Parameters<typeof brickwork>): Shape =>
  paint(brickwork(...wall), ([, y], index) =>
    rgb(hex, (0.65 + 0.35 * scatter(Math.floor(index / 4))) * smoothstep(1.8, 0.9, y)),
  );

/** Flagstones or boards of one size, with the gaps left to the dark. One that has no light is left out. */
export const paving =
  (hex: number, [width, length]: Pair): Interior['floor'] =>
  (height, light) => {
    const slabs = times(Math.ceil(9 / width), (column) =>
      times(Math.ceil(7.6 / length), (row) => {
        const [x, z] = [column * width - 4.5, (row - (column % 2) / 2) * length - 3];
        const slab = surface(1, Math.round(length / 0.7), (across, up) => [
          x + across * (width - 0.025),
          height,
          z + (1 - up) * (length - 0.025),
        ]);
        if (slab.vertices.every((vertex) => light(vertex.at) === 0)) return [];
        return paint(slab, (point): Rgba => rgb(hex, light(point) * (0.75 + 0.25 * scatter(column * 17 + row))));
      }),
    );
    return join(...slabs.flat(2));
  };

/** Stands a wall on each side of the room, and one behind the player. Each is drawn about the origin, facing +Z. */
export function threeWalls(wall: (half: number) => Shape, side: number, back: number): Shape {
  const front = 3.9;
  const flank = (sign: number): Shape =>
    place(wall((front - back) / 2), { at: [sign * side, 0, (front + back) / 2], turn: [0, -90 * sign, 0] });
  return join(flank(1), flank(-1), place(wall(side), { at: [0, 0, front], turn: [0, 180, 0] }));
}

/** Three copies, spread along a wall. */
export const along = (half: number, shape: Shape): Shape =>
  join(...[-0.6, 0, 0.6].map((share) => place(shape, { at: [share * half, 0, 0.02] })));

/** The opponent's chair, cut down to the shoulder so that the room shows behind the head. */
function lowChair(hex: number): Shape {
  const { leather, brass } = chair(hex);
  const whole = join(place(join(leather, brass), { at: CHAIR }), chairFrame(hex));
  return warp(whole, ([x, y, z]) => [x * 0.85, y < -0.45 ? y : lerp(-0.45, y, 0.34), z]);
}

/** The floor fades out towards the player, the sides and the table's foot, where the background takes over. */
const intoDark = ([x, , z]: Triple): number =>
  smoothstep(0.5, -1.2, z) * smoothstep(4.6, 3.2, Math.abs(x)) * smoothstep(1.5, 1.9, Math.hypot(x, z));

/** Black shows as the background, so it need not be drawn. */
function withoutBlack({ vertices, faces }: Shape): Shape {
  const isLit = (index: number): boolean =>
    at(vertices, index)
      .color.slice(0, 3)
      .some((level) => level > 0.04);
  const triangles = times(faces.length / 3, (face) => faces.slice(face * 3, face * 3 + 3));
  return { vertices, faces: triangles.filter((corners) => corners.some(isLit)).flat() };
}

function sighted({ livery, floor, furnishings }: Interior, room: Surroundings): ReturnType<typeof partBySight> {
  const all = join(
    furnishings(room),
    bake(lowChair(livery.rail), unshadowed(room), 0.06),
    bake(pedestal(), room),
    withoutBlack(bake(floor(FLOOR, intoDark), room)),
  );
  // Smaller than the table, so that a camera that leans in finds no holes behind it.
  const [table, itself] = [shadowsOf(place(tableSilhouette(), { scale: 0.93 })), shadowsOf(all)];
  return partBySight(
    all,
    (from, towards, reach) =>
      table(from, towards, reach) || itself(vec3.scaleAndAdd(vec3.create(), from, towards, 0.003), towards, COVERED),
  );
}

/** Only what the seat sees. */
export function roomOf(interior: Interior): Part[] {
  const parts = withFlanksApart(sighted(interior, interior.surroundings()).seen);
  return [
    { name: TABLE_ANCHOR },
    tableTop(interior.livery),
    { name: 'Room', shapes: { glow: interior.glow() }, parts },
  ];
}

/** The rest, for when the camera leaves the seat. */
export function wingsOf(interior: Interior): Part[] {
  const room = interior.surroundings();
  // Just over the floor that fades out.
  const floor = interior.floor(FLOOR + 0.012, () => 1);
  const baked = join(sighted(interior, room).unseen, bake(floor, room), interior.enclosure(unshadowed(room)));
  return [{ name: 'Room', shapes: { baked } }];
}

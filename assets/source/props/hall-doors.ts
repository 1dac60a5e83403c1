import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { DOOR, DOOR_LIGHTS } from '../../../src/tables/hall/view/places.ts';
import type { Part } from '../kit/glb.ts';
import { bothSides, hoop, tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, lerp, paint, pair, place, type Rgba, rgb, type Shape } from '../kit/shape.ts';
import { arc, type Pair, polygon, surface, tube } from '../kit/solids.ts';
import { pane } from '../rooms/scenery.ts';
import { gleam, lump, points, put, rod, shadow, slab } from './stops/pieces.ts';

const { brass, mahogany } = PALETTE;
const HALF = DOOR.width / 2;
/** Where the arch begins, the top of the doorstep, and the gap that the light comes through. */
const [SPRING, SILL, GAP] = [DOOR.height - HALF, 0.02, 0.035];
const ARCHES = 6;
const GILT = 0xf6d88a;

/** The doorway's outline, this far out from it, from one foot to the other. */
function outline(out: number, foot: number, z: number): Triple[] {
  const reach = HALF + out;
  const path: Pair[] = [[reach, foot], ...arc([0, SPRING], [reach, reach], 0, 180, 14), [-reach, foot]];
  return path.map(([x, y]) => [x, y, z]);
}

/** Fills the doorway, less a margin. */
function filling(margin: number, foot: number, z: number): Shape {
  const reach = HALF - margin;
  return surface(12, 8, (across, up) => {
    const x = -reach * Math.cos(across * Math.PI);
    return [x, lerp(foot, SPRING + reach * Math.sin(across * Math.PI), up), z];
  });
}

const disc = (x: number, y: number, radius: number): Pair[] => arc([x, y], [radius, radius], 0, 340, 17);

/** Each table's sign, about the origin. */
function signs(): Record<string, Shape> {
  const chambers = arc([0, 0], [0.062, 0.062], 0, 300, 5).map(([x, y]) => disc(x, y, 0.024));
  const sword = polygon(
    points(
      0,
      14,
      -1.3,
      11,
      -1.3,
      -5,
      -4.5,
      -5,
      -4.5,
      -7,
      -1,
      -7,
      -1,
      -13,
      1,
      -13,
      1,
      -7,
      4.5,
      -7,
      4.5,
      -5,
      1.3,
      -5,
      1.3,
      11,
    ),
  );
  const halfSpade = polygon([
    ...points(0, 11, 0, -10.5, 4, -10.5, 1, -5),
    ...arc([0.048, -0.02], [0.046, 0.046], -130, 40, 8),
  ]);
  return {
    'chamber-deck': polygon(disc(0, 0, 0.102), chambers),
    'bluff-and-blade': pair(place(sword, { turn: [0, 0, 42] })),
    'poker-rogue': pair(halfSpade),
  };
}

/** A light's pale colour, as a paint. */
function deep(hex: number, brightness: number, alpha = 1): Rgba {
  const [red, green, blue] = rgb(hex);
  return [red ** 2 * brightness, green ** 2 * brightness, blue ** 2 * brightness, alpha];
}

/** About its hinge, which is on the left. */
function leaf(hex: number, sign: Shape): Part['shapes'] {
  const lacquer = ([x, y]: Triple): Rgba => deep(hex, 0.24 + 0.42 * bump(x, 0.2) * bump(y - 0.52, 0.34));
  const panel = paint(pane([0.035, 0.15], [0.1, 0.32], 0.003), ([, y]) => deep(hex, 0.56 - 1.1 * y));
  const beading = rod(
    brass,
    0.004,
    [0.035, 0.1, 0.004],
    [0.15, 0.1, 0.004],
    [0.15, 0.32, 0.004],
    [0.035, 0.32, 0.004],
    [0.035, 0.1, 0.004],
  );
  const gilded = paint(place(sign, { at: [0, 0.54, 0.006] }), ([, y]) => rgb(GILT, 0.85 + 1.6 * (y - 0.54)));
  const onHinge = (...shapes: Shape[]): Shape => put(join(...shapes), HALF, 0, 0);
  return {
    baked: onHinge(bothSides(paint(filling(0.007, SILL + GAP, 0), lacquer)), pair(panel), gilded),
    metal: onHinge(
      pair(beading),
      tint(brass, hoop([0, 0.54, 0.004], 0.145, 0.006, 24)),
      lump(brass, [0.022, 0.022, 0.022], [HALF - 0.04, 0.36, 0.025]),
    ),
  };
}

/** The room behind the door, and what it spills on the felt. */
function light(hex: number): Part['shapes'] {
  // A passage: arch within arch, each brighter than the last.
  const arches = times(ARCHES, (depth) => {
    const [size, white] = [0.78 ** depth, (depth / (ARCHES - 1)) ** 1.5];
    const arch = place(filling(-0.01, SILL, 0), { at: [0, 0.24 * (1 - size), -0.02 + depth * 0.002], scale: size });
    return paint(arch, ([x]) => {
      const [red, green, blue] = deep(hex, 0.8 + 0.5 * Math.abs(x / size / HALF));
      return [lerp(red, 1, white), lerp(green, 1, white), lerp(blue, 1, white), 1];
    });
  });
  const fan = surface(6, 5, (across, up) => [(across - 0.5) * lerp(0.95, 0.52, up), 0.012, lerp(0.55, 0.06, up)]);
  const spill = paint(fan, ([, , z], index) =>
    deep(hex, 1.1 * Math.sin(((index % 7) / 6) * Math.PI) * ((0.55 - z) / 0.49) ** 2, 0),
  );
  return {
    baked: join(...arches),
    glow: join(
      spill,
      gleam(hex, 0.5, [0, 0.48, -0.08]),
      place(gleam(hex, 0.1, [0, 0, 0]), { at: [0, SILL + 0.012, 0.07], scale: [3.2, 1.1, 1] }),
    ),
  };
}

export function doors(): Part[] {
  const { frame } = DOOR;
  const surround = {
    lacquer: join(
      tint(
        0x7a3c22,
        tube(outline(frame / 2, 0, 0), () => frame * 0.62, 8),
      ),
      slab(mahogany, [DOOR.width + 4 * frame, SILL, 0.14]),
    ),
    metal: join(
      tint(
        brass,
        tube(outline(frame * 1.15, 0, 0.012), () => 0.008, 5),
      ),
      pair(join(...[SILL, SPRING - 0.02].map((y) => slab(brass, [0.075, 0.035, 0.075], [HALF + frame / 2, y, 0])))),
      slab(brass, [0.06, 0.085, 0.075], [0, DOOR.height - 0.01, 0]),
    ),
    glow: place(shadow(0.3), { scale: [1.4, 1, 0.7] }),
  };
  const sign = signs();
  const tables = Object.entries(DOOR_LIGHTS).map(([id, color]) => {
    const hex = Number(color.replace('#', '0x'));
    return { id, lit: light(hex), hung: leaf(hex, sign[id] as Shape) };
  });
  return times(DOOR.most, (slot) => ({
    name: `Door${slot}`,
    shapes: surround,
    parts: tables.map(({ id, lit, hung }) => ({
      name: `Light${slot}-${id}`,
      shapes: lit,
      parts: [{ name: `Leaf${slot}-${id}`, at: [-HALF, 0, 0.012], shapes: hung }],
    })),
  }));
}

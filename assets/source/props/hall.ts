import { MOST } from '../../../src/levels/format.ts';
import { EDGE_KINDS, type EdgeKind } from '../../../src/levels/types.ts';
import { times } from '../../../src/play/lists.ts';
import { CANDLES, FLAME_HEIGHT, IOU, STACK, stackAt, WARE } from '../../../src/tables/hall/view/places.ts';
import type { Part } from '../kit/glb.ts';
import { letter } from '../kit/lettering.ts';
import { bothSides, hoop, tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, paint, place, rgb, type Shape, TURN } from '../kit/shape.ts';
import { halo, lay, lozenge, type Pair, polygon, rings, sample, surface, tube, weave } from '../kit/solids.ts';
import { doors } from './hall-doors.ts';
import {
  coinHeap,
  coinStack,
  cut,
  flask,
  GOLD,
  gleam,
  lump,
  PAPER,
  points,
  put,
  shadow,
  slab,
  spun,
} from './stops/pieces.ts';

const { brass, crimson, oxblood, porcelain, steel } = PALETTE;
const INK = 0x4a2a18;

function candles(): Part[] {
  const top = FLAME_HEIGHT * 100;
  const stick = {
    metal: spun(brass, 7.5, 0, 7, 1.5, 2, 3, 3, 6, 1.6, 8, 5.5, 10, 0, 10),
    baked: join(
      paint(cut(0, 3, 10, 3, top - 2, 0, top - 3), ([x, y]) => rgb(0xffe6b8, 0.3 + 2.6 * y - 4 * Math.abs(x))),
      cut(0x1a1410, 0.4, top - 3, 0.4, top + 1, 0, top + 1),
    ),
    glow: shadow(0.13),
  };
  const fire = {
    baked: paint(spun(0, 0, -1, 2, 2, 1.6, 5, 0, 11), ([, y]) => (y < 0.03 ? rgb(0xffb04a) : rgb(0xfff4cc))),
    glow: join(
      gleam(0xff8a30, 0.15, [0, 0.04, 0.04]),
      put(halo(0.26, rgb(0xff6a20, 0.16, 0)), 0, 0.012 - FLAME_HEIGHT, 0),
    ),
  };
  return CANDLES.map((at, index) => ({
    name: `Candle${index}`,
    at,
    shapes: stick,
    parts: [{ name: `Flame${index}`, at: [0, FLAME_HEIGHT, 0], shapes: fire }],
  }));
}

/** The IOU, with a ring for each stack that is owed. */
function note(): Part {
  const sheet = paint(
    lay(
      surface(8, 4, (across, up) => [0.84 * (across - 0.5), 0.38 * (up - 0.5), 0]),
      [0, 0.006, 0],
    ),
    ([x, , z]) => rgb(PAPER, 0.92 - 0.7 * x * x - 1.5 * z * z),
  );
  const owed = rgb(0xa3202e);
  const ring = rings(
    [
      [STACK.radius - 0.012, owed],
      [STACK.radius - 0.002, owed],
    ],
    18,
  );
  const places = times(STACK.rings, (index) =>
    put(ring, stackAt(index)[0] - IOU[0], 0.009, stackAt(index)[2] - IOU[2]),
  );
  const letters = [-0.375, -0.31, -0.22].map((x, index) =>
    tint(INK, lay(place(letter('IOU'.charAt(index), 0.13), { scale: [1, 1.5, 1] }), [x, 0.009, -0.07])),
  );
  const seal = put(spun(crimson, 5.5, 0, 5.5, 1.2, 4.2, 1.8, 3.6, 1, 0, 1.2), -0.29, 0.006, 0.1);
  return { name: 'Note', at: IOU, shapes: { baked: join(sheet, ...places, ...letters), lacquer: seal } };
}

function stacks(): Part[] {
  const [radius, height] = [STACK.radius * 100, STACK.coinHeight * 100];
  const coin = join(
    cut(0x9a6a1c, radius - 0.4, 0, radius - 0.4, 0.5),
    cut(GOLD, radius, 0.5, radius, height, radius - 1, height),
    cut(0xffdf7a, radius - 1, height, 0, height),
  );
  const metal = join(
    ...times(STACK.coins, (level) => put(coin, 0.004 * Math.sin(level * 4), 0.006 + level * STACK.coinHeight, 0)),
  );
  return times(STACK.most, (index) => ({
    name: `Stack${index}`,
    at: stackAt(index),
    turn: [0, index * 67, 0],
    shapes: { metal },
  }));
}

function stakes(): Part[] {
  const heap = join(
    coinHeap(16, 0.1, 0.05),
    put(coinStack(8), -0.07, 0, -0.1),
    put(coinStack(6), 0.03, 0, -0.12),
    put(coinStack(4), 0.11, 0, -0.06),
  );
  const shapes = { metal: heap, glow: join(shadow(0.22), gleam(GOLD, 0.17, [0, 0.08, 0])) };
  return times(2, (pile) => ({ name: `Stake${pile}`, scale: 1.15, shapes }));
}

/** An outline, drawn anticlockwise about the origin, swollen on both sides. */
function puffed(outline: readonly Pair[], depth: number): Shape {
  const rows = sample(8, (along) => {
    const [size, z] = [Math.sin(along * Math.PI), -Math.cos(along * Math.PI) * depth];
    return outline.map(([x, y]) => [x * size, y * size, z] as const);
  });
  return weave(rows, true);
}

const HEART = times(28, (index): Pair => {
  const turn = (-index / 28) * TURN;
  const y = 13 * Math.cos(turn) - 5 * Math.cos(2 * turn) - 2 * Math.cos(3 * turn) - Math.cos(4 * turn);
  return [0.12 * Math.sin(turn) ** 3, 0.0075 * (y + 2)];
});
const SHIELD = points(0, -13, 7, -8, 10.5, 0, 10.5, 10, 5, 10.5, 0, 13, -5, 10.5, -10.5, 10, -10.5, 0, -7, -8);

/** Each is about the origin, and faces the player. */
function wares(): Record<EdgeKind, Part['shapes']> {
  const rim = tube(
    [...SHIELD, ...SHIELD.slice(0, 1)].map(([x, y]) => [x, y, 0]),
    () => 0.011,
    5,
  );
  const pip = (hex: number, size: number, y: number, z: number): Shape =>
    tint(hex, place(lozenge(size * 0.7, size), { at: [0, y, z] }));
  const card = place(join(slab(porcelain, [0.13, 0.19, 0.006], [0, -0.06, 0]), pip(crimson, 0.035, 0.07, 0.005)), {
    turn: [0, 0, -9],
  });
  const rays = times(12, (ray) => place(polygon(points(-2.6, 10.5, 2.6, 10.5, 0, 15)), { turn: [0, 0, ray * 30] }));
  return {
    heart: { lacquer: tint(0xf0304a, puffed(HEART, 0.05)) },
    guard: { lacquer: tint(0x4a80d8, puffed(SHIELD, 0.03)), metal: join(tint(steel, rim), pip(brass, 0.06, 0, 0.034)) },
    pocket: {
      baked: card,
      leather: slab(0x9a5a30, [0.2, 0.14, 0.04], [0, -0.12, 0]),
      metal: join(slab(brass, [0.205, 0.014, 0.046], [0, 0.01, 0]), lump(brass, [0.02, 0.02, 0.01], [0, -0.05, 0.022])),
    },
    will: {
      lacquer: place(flask(0x5aa8ff), { at: [0, -0.125, 0], scale: 1.15 }),
      glow: gleam(0x5aa8ff, 0.12, [0, -0.03, 0.1]),
    },
    relic: {
      metal: tint(GOLD, bothSides(join(...rays)), hoop([0, 0, 0], 0.105, 0.012, 24)),
      lacquer: lump(0x3a1c66, [0.105, 0.105, 0.012], [0, 0, 0]),
    },
  };
}

function edges(): Part[] {
  const kinds = wares();
  const stand = {
    cloth: spun(oxblood, 12, 1.5, 13, 3.5, 10, 5.5, 0, 5),
    metal: cut(brass, 13.5, 0, 13.5, 1.8, 0, 1.8),
    glow: shadow(0.22),
  };
  const shine = {
    glow: join(put(halo(0.3, rgb(0x6fe3ab, 0.6, 0)), 0, 0.012, 0), gleam(0xfff0c0, 0.26, [0, 0.26, -0.1])),
  };
  return times(MOST.edges, (slot) => ({
    name: `Edge${slot}`,
    shapes: stand,
    parts: [
      { name: `Shine${slot}`, shapes: shine },
      {
        name: `Ware${slot}`,
        at: [0, WARE.height, 0],
        // Leaning back, it catches the lamp.
        parts: EDGE_KINDS.map((kind) => ({ name: `Ware${slot}-${kind}`, turn: [-28, 0, 0], shapes: kinds[kind] })),
      },
    ],
  }));
}

export function hallProps(): Part[] {
  return [...doors(), ...candles(), note(), ...stacks(), ...stakes(), ...edges()];
}

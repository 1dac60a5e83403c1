import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import type { Part } from '../../kit/glb.ts';
import { crown, tint } from '../../kit/ornaments.ts';
import { flip, join, paint, pair, place, type Rgba, rgb, type Shape, TURN } from '../../kit/shape.ts';
import { arc, lathe, polygon, rings, sample } from '../../kit/solids.ts';
import { scatter, turned } from '../../rooms/scenery.ts';
import { FLOOR } from '../../rooms/table.ts';
import { DOOR } from '../../rooms/vault-door.ts';
import { coinHeap, coinStack, GOLD, lump, put, shadow, upright } from './pieces.ts';
import { JEWELS, jewel } from './spoils.ts';

// All that the house had. `view/places/victory.ts` moves these parts.

const COIN_SHADES = [0xfff2b8, 0xffd35c, 0xf0b030, 0xb87818];

/** A hill of coins with its light painted on, for where the lamp does not reach. It stands on the origin. */
function hill(radius: number, height: number, coins: number): Shape {
  const heightAt = (reach: number): number => height * Math.cos((reach * Math.PI) / 2) ** 1.3;
  const body = paint(
    lathe(
      sample(4, (up) => [radius * (1 - up), heightAt(0.999 * (1 - up))] as const),
      12,
    ),
    ([, y]) => rgb(0xd9962a, 0.55 + (0.55 * y) / height),
  );
  const disc = polygon(arc([0, 0], [0.055, 0.055], 0, 300, 5));
  const strewn = times(coins, (index) => {
    const [reach, angle] = [Math.sqrt((index + 0.5) / coins), ((index * 0.618) % 1) * 3.6 - 0.23];
    const at: Triple = [
      radius * reach * Math.cos(angle),
      heightAt(reach) + 0.035,
      radius * reach * Math.sin(angle) + 0.02,
    ];
    const turn: Triple = [-20 - 65 * scatter(index), 70 * scatter(index + 0.5) - 35, 0];
    return tint(COIN_SHADES[index % COIN_SHADES.length] ?? GOLD, place(disc, { at, turn }));
  });
  return join(body, ...strewn);
}

/** Spokes that run from one colour at the middle to another at their ends. */
function spokes(count: number, length: number, middle: Rgba, end: Rgba): Shape {
  const spoke = (index: number): Shape => {
    const [angle, width] = [(index / count) * TURN, 0.05 + 0.07 * scatter(index)];
    const tip = (side: number): [number, number] => [
      length * Math.sin(angle + side * width),
      length * Math.cos(angle + side * width),
    ];
    return paint(polygon([[0, 0], tip(1), tip(-1)]), (_, corner) => (corner === 0 ? middle : end));
  };
  return join(...times(count, spoke));
}

/** What lies behind the vault's door. The room's haze dims all that is this far off, so its light is painted twice. */
function strongroom(): Part {
  const [, y, z] = DOOR.at;
  const blaze = upright(
    rings(
      [
        [0, [1, 1, 0.9, 1]],
        [0.9, [1, 0.9, 0.55, 1]],
        [2.3, [1, 0.6, 0.15, 1]],
      ],
      14,
    ),
    [0, y - 0.3, z - 0.9],
  );
  const hills = pair(put(hill(0.85, 0.95, 70), 0.95, FLOOR - 0.3, z - 0.75));
  return {
    name: 'Strongroom',
    shapes: {
      baked: join(blaze, hills),
      glow: join(
        paint(blaze, rgb(0xffd070, 1, 0)),
        put(spokes(18, 2.2, [1, 1, 0.9, 0], [1, 0.9, 0.6, 0]), 0, y - 0.3, z - 0.88),
      ),
    },
  };
}

/** A column of tumbling coins, one unit tall. */
function shower(): Shape {
  const face = turned(7, [0.04, 0], [0.04, 0.011], [0, 0.011]);
  const coin = join(face, flip(turned(7, [0.04, 0], [0, 0])));
  const coins = times(26, (index) => {
    const [reach, angle] = [0.62 * Math.sqrt(scatter(index + 0.2)), index * 2.4];
    const turn: Triple = [360 * scatter(index), 360 * scatter(index + 0.4), 0];
    return place(coin, { at: [reach * Math.cos(angle), index / 26, reach * Math.sin(angle) * 0.8], turn });
  });
  return tint(0xffd766, ...coins);
}

export function winnings(): Part[] {
  const falling = { metal: shower() };
  const stacks = times(6, (index) =>
    put(coinStack(4 + ((index * 5) % 6)), 0.6 * Math.cos(index * 0.63), 0, 0.52 * Math.sin(index * 0.63)),
  );
  const heap = {
    metal: join(coinHeap(84, 0.48, 0.2), ...stacks),
    lacquer: join(...JEWELS.map((hex, index) => put(jewel(hex), 0.17 * index - 0.26, 0.11, 0.27))),
    glow: shadow(0.7),
  };
  return [
    strongroom(),
    { name: 'Spill', at: [0, FLOOR, -2.45], shapes: { baked: pair(put(hill(0.85, 0.85, 110), 1.15, 0, 0.35)) } },
    {
      name: 'Rays',
      at: [0, DOOR.at[1], DOOR.at[2] + 0.25],
      shapes: { glow: spokes(14, 2.6, [1, 0.9, 0.5, 0], [0, 0, 0, 0]) },
    },
    ...times(3, (index): Part => ({ name: `Shower${index}`, at: [0, 0, 0.15], shapes: falling })),
    { name: 'Heap', at: [0, 0.004, 0.12], scale: 1.25, shapes: heap },
    {
      name: 'Crown',
      at: [0, 0.07, 0.16],
      scale: 1.3,
      shapes: { metal: tint(0xffe9a8, crown(7, 0.12)), cloth: lump(0xc01830, [0.15, 0.11, 0.15], [0, 0.2, -0.04]) },
    },
  ];
}

import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { DRUM, STATIONS, TALLIES } from '../../../src/tables/chamber-deck/view/places.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, halo, lathe, lay, type Pair, polygon, rings, sample } from '../kit/solids.ts';
import { drum } from './drum.ts';

const RING = 0.15;
const OVER_FELT = 0.007;

const shadowAt = (radius: number, [x, z]: Pair): Shape =>
  place(halo(radius, [0, 0, 0, 0.62], 10), { at: [x, OVER_FELT, z] });

function glowingRing(radius: number, hex: number, spread: number): Shape {
  const light = (strength: number, cover = 0): ReturnType<typeof rgb> => rgb(hex, strength, cover);
  return rings(
    [
      [radius - spread, light(0)],
      [radius - 0.012, light(0.3, 0.25)],
      [radius - 0.006, light(1.25, 1)],
      [radius + 0.006, light(1.25, 1)],
      [radius + 0.012, light(0.3, 0.25)],
      [radius + spread, light(0)],
    ],
    28,
  );
}

function wagerChip(): Shape {
  const sides = 16;
  const profile: Pair[] = [
    [0.07, 0],
    [0.07, 0.017],
    [0.07, 0.017],
    [0.05, 0.018],
    [0, 0.018],
  ];
  const isSpot = (index: number): boolean => index % 4 === 0 && index < sides * 3;
  return paint(lathe(profile, sides), (_, index) =>
    isSpot(index) ? rgb(PALETTE.porcelain, 0.9) : rgb(PALETTE.crimson, 0.85),
  );
}

const stacked = (level: number): Shape =>
  place(wagerChip(), { at: [0.006 * Math.sin(level * 4), level * 0.02, 0], turn: [0, level * 50, 0] });
const wager = { leather: join(...times(3, stacked)) };

const ward = ((): Part['shapes'] => {
  const dome = lathe(arc([0, 0], [0.2, 0.17], 0, 90, 4), 18);
  const outline: Pair[] = [
    [0, -0.075],
    [0.045, -0.035],
    [0.058, 0.045],
    [0, 0.068],
    [-0.058, 0.045],
    [-0.045, -0.035],
  ];
  const shield = place(polygon(outline, [outline.map(([x, y]): Pair => [x * 0.72, y * 0.72])]), {
    at: [0, 0.12, 0],
    turn: [-28, 0, 0],
  });
  return {
    glow: join(
      paint(dome, ([, y]) => rgb(0x9dffd2, lerp(0.3, 0.05, (y / 0.17) ** 0.5), 0.04)),
      paint(shield, rgb(0xd8ffec, 1, 0.9)),
    ),
  };
})();

/** A side's ring, and what gathers there: its guard, its wager and the aim of a shot. */
function station(side: string, hex: number, { ring, wager: stake }: typeof STATIONS.player): Part {
  const z = ring[2];
  const chevron = (along: number): Shape =>
    lay(
      polygon([
        [0, -0.035],
        [0.07, 0.02],
        [0.07, 0.045],
        [0, -0.008],
        [-0.07, 0.045],
        [-0.07, 0.02],
      ]),
      [0, 0.004, along],
    );
  const aim = join(
    glowingRing(RING + 0.055, 0xff5a48, 0.07),
    paint(join(...sample(1, (step) => chevron(lerp(-0.04, 0.04, step)))), rgb(0xffb59a, 1, 0.8)),
  );
  return {
    name: `${side}Station`,
    at: ring,
    parts: [
      { name: `${side}Ring`, shapes: { glow: glowingRing(RING, hex, 0.075) } },
      { name: `${side}Aim`, turn: [0, z < 0 ? 180 : 0, 0], shapes: { glow: aim } },
      { name: `${side}Guard`, shapes: ward },
      { name: `${side}Wager`, at: [stake[0], 0, stake[2] - z], shapes: wager },
    ],
  };
}

function pointer(): Part[] {
  const arrow = lathe(
    [
      [0, -0.11],
      [0.02, -0.095],
      [0.012, -0.07],
      [0.012, -0.035],
      [0.012, -0.035],
      [0.052, -0.045],
      [0.052, -0.045],
      [0, 0.1],
    ],
    12,
  );
  const where: Triple = [DRUM.radius + 0.14, DRUM.top + 0.01, 0];
  return [
    { name: 'Pointer', at: where, shapes: { metal: paint(place(arrow, { turn: [0, 0, 90] }), rgb(0xffcf5e, 1.15)) } },
    {
      name: 'PointerShadow',
      shapes: { glow: place(shadowAt(0.12, [0, 0]), { at: [where[0] + 0.06, 0, 0], scale: [1.3, 1, 0.7] }) },
    },
  ];
}

/** One standing round for each live one that a load holds. */
function tally(): Part[] {
  const casing = lathe(
    [
      [0.036, 0],
      [0.036, 0.01],
      [0.03, 0.014],
      [0.031, 0.1],
      [0.025, 0.115],
      [0.025, 0.125],
    ],
    12,
  );
  const tip = lathe(
    [
      [0.025, 0.125],
      [0.022, 0.15],
      [0.013, 0.178],
      [0, 0.195],
    ],
    12,
  );
  const shapes = {
    metal: paint(casing, rgb(PALETTE.brass)),
    leather: paint(tip, rgb(PALETTE.crimson)),
    glow: shadowAt(0.1, [0, 0]),
  };
  return TALLIES.map((at, index) => ({ name: `Tally${index + 1}`, at, shapes }));
}

export function chamberDeckProps(): Part[] {
  const breech = { glow: glowingRing(0.112, 0xffc85a, 0.04) };
  return [
    ...drum([{ name: 'Breech', at: [DRUM.orbit, DRUM.top + 0.01, 0], shapes: breech }]),
    { name: 'ThreeLiveRing', at: [0, OVER_FELT + 0.002, 0], shapes: { glow: glowingRing(0.485, 0xff4326, 0.09) } },
    ...pointer(),
    ...tally(),
    station('Player', 0x4df0a0, STATIONS.player),
    station('Opponent', 0x66b4ff, STATIONS.opponent),
  ];
}

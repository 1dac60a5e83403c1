import { times } from '../../../src/play/lists.ts';
import type { CardId } from '../../../src/tables/chamber-deck/rules/types.ts';
import { CHIP_COUNT, DRUM, SHARD_COUNT } from '../../../src/tables/chamber-deck/view/places.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, flip, join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, ball, lathe, lay, lozenge, type Pair, polygon, rings, sample } from '../kit/solids.ts';
import { drumBack } from './drum.ts';
import { outline } from './felt-cards.ts';

// What only Chamber Deck's staging shows, and so loads with it.

const brass = (shape: Shape, brightness = 1): Shape => paint(shape, rgb(PALETTE.brass, brightness));

/** The underside, which faces the player when the drum is turned on the dealer: a clock's movement under a brass rim. */
function underside(): Part['shapes'] {
  const downwards = (shape: Shape): Shape => place(shape, { turn: [180, 0, 0], at: [0, DRUM.base, 0] });
  const hoop = (radius: number, width: number, sides: number): Shape =>
    lathe(arc([radius, 0], [width, width], 0, 180, 3), sides);
  const wheel = (radius: number, teeth: number): Shape =>
    join(
      hoop(radius, 0.011, 18),
      around(teeth, lay(lozenge(0.022, 0.011), [radius + 0.008, 0.004, 0])),
      around(3, lay(lozenge(radius, 0.007), [0, 0.005, 0])),
    );
  const wheels = join(wheel(0.1, 18), around(3, place(wheel(0.068, 12), { at: [0.205, 0, 0] })));
  const dial = lathe(
    [
      [0.305, 0.002],
      [0, 0.002],
    ],
    30,
  );
  return {
    metal: join(drumBack(), downwards(brass(join(wheels, hoop(0.305, 0.01, 36))))),
    leather: downwards(paint(dial, rgb(PALETTE.coat))),
  };
}

/** The light that the raised bore throws on the dealer. It runs along +Y. */
function beam(): Shape {
  const cone = lathe(
    sample(3, (along): Pair => [0.085 + 0.1 * along, 0.85 * along]),
    14,
  );
  return paint(cone, ([, y]) => rgb(PALETTE.flame, 0.27 * (1 - y / 0.85) ** 1.2, 0));
}

/** A telescoping strut of length 1, and the ball that it turns on. */
function strut(): Part[] {
  const section = (radius: number, from: number, to: number): Shape =>
    lathe(
      [
        [radius, from],
        [radius, to - 0.06],
        [radius * 1.3, to - 0.05],
        [radius * 1.3, to - 0.01],
        [0, to],
      ],
      12,
    );
  const steel = paint(section(0.034, 0.3, 0.68), rgb(PALETTE.steel));
  const socket = lathe(
    [
      [0.31, 0.033],
      [0.29, 0.04],
      [0.29, 0.04],
      [0.13, 0.044],
      [0.1, 0.07],
      [0, 0.085],
    ],
    24,
  );
  const shade = rings(
    [
      [0, [0, 0, 0, 0.5]],
      [0.3, [0, 0, 0, 0.4]],
      [0.55, [0, 0, 0, 0]],
    ],
    16,
  );
  return [
    { name: 'Strut', shapes: { metal: join(brass(section(0.046, 0, 0.36)), steel, brass(section(0.024, 0.6, 1))) } },
    { name: 'Socket', shapes: { metal: paint(socket, ([x, , z]) => rgb(PALETTE.brass, 0.75 - Math.hypot(x, z))) } },
    { name: 'Knuckle', shapes: { metal: brass(ball(0.062)) } },
    { name: 'RaisedShadow', at: [0, 0.009, 0], shapes: { glow: shade } },
  ];
}

/** A guard as it stands before its owner: panes of green light that meet at the origin, and can fly apart. */
function shield(): Part {
  const right = outline(0, 46, 20, 40, 40, 40, 40, 10, 36, -10, 27, -28, 14, -42);
  const rim = [
    ...right,
    [0, -0.52] as const,
    ...right
      .slice(1)
      .toReversed()
      .map(([x, y]): Pair => [-x, y]),
  ];
  const light = (strength: number): ReturnType<typeof rgb> => rgb(0x7dffc0, strength, strength * 0.25);
  const band = (from: Pair, to: Pair, inner: number, outer: number, [dim, bright]: Pair): Shape => {
    const at = ([x, y]: Pair, share: number): Pair => [x * share, y * share];
    const corners = [at(from, outer), at(to, outer), at(to, inner), at(from, inner)];
    return paint(polygon(corners), (_, index) => light(index < 2 ? bright : dim));
  };
  const edge = (index: number): Shape => {
    const [from = [0, 0], to = [0, 0]] = [rim[index], rim[(index + 1) % rim.length]];
    const facet = index % 2 ? 0.3 : 0.5;
    return join(
      band(from, to, 0.5, 0.95, [0, facet]),
      band(from, to, 0.95, 1, [0.9, 1]),
      band(from, to, 1, 1.12, [0.3, 0]),
    );
  };
  const edgesEach = rim.length / SHARD_COUNT;
  return {
    name: 'Shield',
    parts: times(SHARD_COUNT, (shard) => ({
      name: `Shard${shard}`,
      shapes: { glow: join(...times(edgesEach, (step) => edge(shard * edgesEach + step))) },
    })),
  };
}

const oval = (x: number, y: number, width: number, height: number): Pair[] => arc([x, y], [width, height], 0, 330, 11);
const both = (...numbers: readonly number[]): Shape => pair(polygon(outline(...numbers)));
const layer = (y: number): Shape => place(lozenge(0.085, 0.036), { at: [0, y, 0] });

/** Each card's colour, and its emblem. */
const EMBLEMS: Readonly<Record<CardId, readonly [number, Shape]>> = {
  'read-tell': [
    0x1f5aa8,
    join(
      polygon(outline(-10, 0, -5, -5, 0, -6.5, 5, -5, 10, 0, 5, 5, 0, 6.5, -5, 5), [oval(0, 0, 0.044, 0.048)]),
      polygon(oval(0, 0, 0.022, 0.026)),
    ),
  ],
  'steel-nerve': [0x1c6f4e, both(0, -11, 5, -7, 8, 0, 8, 8, 4, 8.5, 0, 11)],
  'wild-spin': [0xa85a1c, both(0, -12, 2, -7, 9, 1, 9, 3, 1.5, 6, 1.5, 12, 0, 12)],
  'stack-odds': [0x94721c, join(layer(-0.075), layer(0), layer(0.075))],
  'blood-wager': [0xa8202e, both(0, -11, 6, -11, 1.3, -8, 1.3, -2, 6, 2, 7.5, 10, 0, 10)],
  'cold-read': [
    0x2f7f96,
    pair(polygon(outline(0, -1, 4, -5, 9, -4, 11, 6, 5, 4.5, 0, 4), [oval(0.053, 0.003, 0.024, 0.018)])),
  ],
};

function card(id: string, [color, emblem]: readonly [number, Shape]): Part {
  const plate = (inset: number): Shape => {
    const [x, y] = [14.5 - inset, 20 - inset];
    return both(0, -y, x - 1.6, -y, x, 1.6 - y, x, y - 1.6, x - 1.6, y, 0, y);
  };
  const inks = [
    [plate(0), 0xf3e6c8],
    [plate(1.2), 0xe8c170],
    [plate(1.9), color],
    [emblem, 0xf3e6c8],
  ] as const;
  const face = inks.map(([shape, ink], index) =>
    paint(lay(shape, [0, index * 0.0012, 0]), ([, , z]) => rgb(ink, 0.9 - 0.5 * z)),
  );
  const back = flip(
    join(paint(lay(plate(0)), rgb(PALETTE.brass, 0.7)), paint(lay(plate(1.4), [0, -0.0012, 0]), rgb(PALETTE.oxblood))),
  );
  return { name: id, shapes: { baked: join(...face, back) } };
}

/** It flies out of the lamp's light, so it has its own, and bold markings that say what it is at a glance. */
function flyingChip(): Shape {
  const disc = (radius: number, y: number): Shape =>
    lay(polygon(arc([0, 0], [radius, radius], 0, 337.5, 15)), [0, y, 0]);
  const spots = around(6, lay(polygon(outline(5.2, -1.1, 6.9, -1.4, 6.9, 1.4, 5.2, 1.1)), [0, 0.01, 0]));
  const face = join(
    paint(disc(0.07, 0.008), rgb(PALETTE.crimson, 0.9)),
    paint(join(spots, disc(0.04, 0.01)), rgb(PALETTE.porcelain)),
    brass(lay(lozenge(0.026, 0.026), [0, 0.012, 0]), 0.85),
  );
  const edge = lathe(
    [
      [0.07, -0.008],
      [0.07, 0.008],
    ],
    16,
  );
  return join(face, place(face, { turn: [180, 0, 0] }), brass(edge, 0.8));
}

export function chamberDeckStaging(): Part[] {
  const chip = { baked: flyingChip() };
  return [
    { name: 'Underside', shapes: underside() },
    { name: 'Beam', at: [DRUM.orbit, DRUM.top, 0], shapes: { glow: beam() } },
    ...strut(),
    shield(),
    ...times(CHIP_COUNT, (index) => ({ name: `Chip${index}`, shapes: chip })),
    ...Object.entries(EMBLEMS).map(([id, emblem]) => card(id, emblem)),
  ];
}

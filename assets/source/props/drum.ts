import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { SLOTS } from '../../../src/tables/chamber-deck/rules/drum.ts';
import { DRUM } from '../../../src/tables/chamber-deck/view/places.ts';
import type { Part } from '../kit/glb.ts';
import { letter } from '../kit/lettering.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, flip, join, paint, place, rgb, type Shape, TURN } from '../kit/shape.ts';
import { arc, halo, lathe, lay, lozenge, type Pair, polygon, rings, weave } from '../kit/solids.ts';

const { radius: RADIUS, base: BASE, top: TOP } = DRUM;
const BORE = { orbit: DRUM.orbit, radius: 0.098, depth: 0.03 };
const SIDES = SLOTS * 14;

/** How deep into a flute an angle lies, from 0 to 1. The flutes run between the bores. */
function fluteAt(angle: number): number {
  const fromMiddle = Math.abs((((((angle / TURN) * SLOTS) % 1) + 1) % 1) - 0.5) * 2;
  return Math.max(0, 1 - (fromMiddle / 0.43) ** 2);
}

function rim(inset: number, y: number): Triple[] {
  return times(SIDES, (side) => {
    const angle = (side / SIDES) * TURN;
    const radius = RADIUS - inset - 0.052 * fluteAt(angle);
    return [radius * Math.cos(angle), y, -radius * Math.sin(angle)];
  });
}

function boreCentre(index: number): Pair {
  return [BORE.orbit * Math.cos((index / SLOTS) * TURN), BORE.orbit * Math.sin((index / SLOTS) * TURN)];
}

function body(): Shape {
  const wall = weave(
    [rim(0.008, BASE), rim(0, BASE + 0.02), rim(0, TOP - 0.02), rim(0.004, TOP - 0.006), rim(0.016, TOP)],
    true,
  );
  const holes = times(SLOTS, (index) => arc(boreCentre(index), [BORE.radius + 0.004, BORE.radius + 0.004], 0, 330, 11));
  const face = lay(
    polygon(
      rim(0.016, 0).map(([x, , z]): Pair => [x, z]),
      holes,
    ),
    [0, TOP, 0],
  );
  return join(
    paint(wall, ([x, y, z]) =>
      rgb(PALETTE.steel, 1, (1 - 0.62 * fluteAt(Math.atan2(z, x))) * (y < BASE + 0.01 ? 0.3 : 1)),
    ),
    // A turned face catches the light in two opposite fans.
    paint(face, ([x, , z]) => rgb(PALETTE.steel, 0.78 + 0.2 * Math.cos(2 * Math.atan2(z, x) + 1))),
  );
}

/** The face that lies on the plinth. */
export function drumBack(): Shape {
  const face = polygon(rim(0.008, 0).map(([x, , z]): Pair => [x, z]));
  return paint(flip(lay(face, [0, BASE, 0])), rgb(PALETTE.steel, 0.85));
}

function brasswork(): Shape {
  const collar = lathe(
    [
      [BORE.radius + 0.013, TOP],
      [BORE.radius + 0.006, TOP + 0.007],
      [BORE.radius - 0.002, TOP - 0.003],
    ],
    20,
  );
  const hub = lathe(
    [
      [0.062, TOP],
      [0.06, TOP + 0.016],
      [0.045, TOP + 0.034],
      [0.022, TOP + 0.045],
      [0, TOP + 0.048],
    ],
    16,
  );
  return paint(join(around(SLOTS, place(collar, { at: [BORE.orbit, 0, 0] })), hub), rgb(PALETTE.brass));
}

function bores(): Shape {
  const well = lathe(
    [
      [BORE.radius, TOP],
      [BORE.radius - 0.002, TOP - BORE.depth],
      [0, TOP - BORE.depth],
    ],
    14,
  );
  return around(
    SLOTS,
    place(
      paint(well, ([, y]) => rgb(y < TOP ? 0x04050a : 0x2c2f38)),
      { at: [BORE.orbit, 0, 0] },
    ),
  );
}

/** A cartridge's head, standing on the origin. */
function round(radius: number, height: number): Part['shapes'] {
  const cap = lathe(
    [
      [radius * 0.97, height * 0.55],
      [radius * 0.95, height * 0.9],
      [radius * 0.8, height],
      [0, height * 1.03],
    ],
    16,
  );
  const sleeve = lathe(
    [
      [radius, -0.03],
      [radius, height * 0.5],
      [radius * 0.95, height * 0.57],
    ],
    16,
  );
  return { leather: paint(cap, rgb(PALETTE.crimson, 0.8)), metal: paint(sleeve, rgb(PALETTE.brass)) };
}

function slots(): Part[] {
  const live = round(BORE.radius - 0.008, 0.05);
  const ember = { glow: place(halo(0.2, [0.36, 0.02, 0.02, 0], 12), { at: [0, 0.054, 0] }) };
  const strike = place(lay(lozenge(0.092, 0.011)), { turn: [0, 38, 0] });
  const blank = {
    glow: place(join(halo(0.1, rgb(0x1c3c66, 1, 0), 12), paint(strike, rgb(0x8cc2ff, 0.9, 0.7))), {
      at: [0, 0.002, 0],
    }),
  };
  return times(SLOTS, (index) => {
    const [x, z] = boreCentre(index);
    const slot = index + 1;
    // Stretched, because the top of the drum is seen at a slant.
    const numeral = paint(lay(place(letter(`${slot}`, 0.118), { scale: [1, 1.25, 1] }), [0, 0.005, 0]), rgb(0xf3dfb0));
    return {
      name: `Slot${slot}`,
      at: [x, TOP - 0.004, z],
      parts: [
        { name: `Live${slot}`, shapes: live, parts: [{ name: 'Ember', shapes: ember }] },
        { name: `Blank${slot}`, shapes: blank },
        { name: `Numeral${slot}`, shapes: { glow: numeral } },
      ],
    };
  });
}

/** `fittings` are lifted with the drum, but do not turn with it. */
export function drum(fittings: readonly Part[]): Part[] {
  const plinth = paint(
    lathe(
      [
        [0.425, 0],
        [0.425, 0.016],
        [0.412, 0.03],
        [0.412, 0.03],
        [0.3, 0.034],
      ],
      48,
    ),
    ([x, , z]) => rgb(PALETTE.brass, 0.72, Math.hypot(x, z) < 0.35 ? 0.1 : 1),
  );
  const shadow = place(
    rings(
      [
        [0.4, [0, 0, 0, 0.8]],
        [0.47, [0, 0, 0, 0.42]],
        [0.56, [0, 0, 0, 0.12]],
        [0.66, [0, 0, 0, 0]],
      ],
      24,
    ),
    { at: [0, 0.005, 0.02] },
  );
  const enamel = weave([rim(-0.003, 0.085), rim(-0.003, 0.135)], true);
  const turning = {
    name: 'Drum',
    shapes: { metal: join(body(), brasswork()), baked: bores() },
    parts: [...slots(), { name: 'HighStakesBand', shapes: { leather: paint(enamel, rgb(PALETTE.crimson, 1.1)) } }],
  };
  return [
    { name: 'Plinth', shapes: { metal: plinth, glow: shadow } },
    { name: 'Cradle', parts: [{ name: 'Carrier', parts: [turning, ...fittings] }] },
  ];
}

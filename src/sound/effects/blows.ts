// Blades, shields and bodies.
import { times } from '../../play/lists.ts';
import { hiss, type Layer, placed, ring } from '../synth/layers.ts';
import { about, between } from '../vary.ts';
import { impact, metal, type Recipe, scatter, wood } from './recipe.ts';

const whoosh = (seconds: number): Layer[] => [
  hiss(about(450, 0.15), seconds, 1, { attack: seconds * 0.45, to: 2600, q: 2 }),
  hiss(about(1600, 0.15), seconds, 0.35, { attack: seconds * 0.5, to: 6500, q: 2 }),
];

/** A long blade has many modes close together, and sings in the high ones. */
const blade = (seconds: number, attack?: number): Layer[] =>
  times(10, (mode) => ring(about(1300 + 680 * mode, 0.08), about(seconds, 0.35), between(0.08, 0.22), { attack }));

export const BLOWS = {
  thud: { peak: -5, drive: 3, layers: () => [...impact(66, 0.42), ...placed(wood(150), 0, 0.4)] },
  slam: {
    peak: -3,
    drive: 3.5,
    layers: () => [
      ...impact(46, 1.2),
      ...wood(120),
      hiss(1900, 0.4, 0.7, { to: 300, q: 0.5 }),
      // Everything on the table jumps.
      ...placed(
        scatter(8, 0.45, 1, () => metal(between(900, 1600), 0.08)),
        0.1,
        0.22,
      ),
    ],
  },
  collapse: {
    peak: -6,
    drive: 2,
    layers: () => [
      hiss(1500, 0.5, 0.22, { attack: 0.2, to: 700, q: 0.6 }),
      ...placed([...impact(60, 0.5), ...wood(115)], 0.28),
      ...placed(
        scatter(4, 0.4, 0.8, () => wood(between(130, 260))),
        0.44,
        0.4,
      ),
    ],
  },
  unsheathe: {
    peak: -14,
    layers: () => [hiss(2200, 0.42, 0.6, { attack: 0.24, to: 8000, q: 3 }), ...placed(blade(0.9, 0.06), 0.2, 0.6)],
  },
  swish: { peak: -8, drive: 1.5, layers: () => whoosh(about(0.24, 0.15)) },
  clash: {
    peak: -5,
    drive: 1.5,
    layers: () => [
      ...metal(690, 0.5),
      ...blade(1.1),
      hiss(5200, 0.26, 0.45, { to: 3000, q: 3 }),
      ...placed(wood(240), 0, 0.5),
    ],
  },
  shield: {
    peak: -5,
    drive: 2,
    layers: () => [...metal(310, 0.8), ...placed(metal(455, 0.6), 0, 0.7), ...placed(impact(110, 0.2), 0, 0.6)],
  },
  scrape: {
    peak: -13,
    layers: () => [
      ...scatter(22, 0.36, 1, () => [hiss(between(3000, 6500), 0.04, 0.5, { q: 4 })]),
      hiss(2400, 0.5, 0.4, { attack: 0.2, to: 4800, q: 9 }),
      ...placed(blade(0.6, 0.15), 0, 0.5),
    ],
  },
  clack: { peak: -5, drive: 2.5, layers: () => [...wood(560), ...placed(wood(810), 0.003, 0.7)] },
  splinter: {
    peak: -4,
    drive: 2,
    layers: () => [...wood(340), ...scatter(14, 0.2, 1.6, () => [hiss(between(1200, 4500), 0.025, 1.2, { q: 2 })])],
  },
  /** Through cloth. */
  cut: {
    peak: -6,
    drive: 2,
    layers: () => [
      hiss(6500, 0.2, 0.9, { attack: 0.01, to: 1500, q: 1.5 }),
      ...scatter(12, 0.13, 1, () => [hiss(between(1500, 4000), 0.012, 0.6)]),
      ...placed(impact(85, 0.25), 0.02, 0.7),
    ],
  },
} as const satisfies Record<string, Recipe>;

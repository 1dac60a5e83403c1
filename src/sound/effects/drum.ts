// Chamber Deck's drum, and the body that waits for it.
import { times } from '../../play/lists.ts';
import { hiss, type Layer, placed, ring } from '../synth/layers.ts';
import { about, between } from '../vary.ts';
import { impact, metal, type Recipe, scatter, wood } from './recipe.ts';

const TEETH = 17;

/** The pawl rides up a tooth and drops off it. */
const tooth = (): Layer[] => [...placed(metal(1500, 0.02), 0, 0.35), ...placed(metal(980, 0.06), about(0.011, 0.2))];
const latch = (): Layer[] => [...metal(620, 0.16), ...placed(wood(210), 0, 0.6)];

/** Air through an open mouth, whose resonances `slide` as it closes or opens. */
function air(seconds: number, attack: number, slide: number): Layer[] {
  const formants = [about(720, 0.06), about(1250, 0.06), about(2600, 0.06)];
  return formants.map((hertz, index) => hiss(hertz, seconds, 1 / (1 + index), { attack, to: hertz * slide, q: 2.5 }));
}

function beat(hertz: number): Layer[] {
  return [
    ring(about(hertz, 0.03), 0.24, 1, { bend: 1.6, attack: 0.008 }),
    ring(hertz * 2.7, 0.14, 0.45, { bend: 1.4, attack: 0.006 }),
    hiss(310, 0.1, 0.35, { attack: 0.006 }),
  ];
}

export const DRUM = {
  ratchet: { peak: -9, drive: 2, layers: tooth },
  spin: {
    peak: -7,
    drive: 2,
    layers: () => [
      ...times(TEETH, (index) =>
        placed(tooth(), 0.5 * (index / TEETH) + 0.5 * (index / TEETH) ** 4, about(0.7, 0.2)),
      ).flat(),
      hiss(900, 1.1, 0.14, { attack: 0.04, to: 260, q: 4 }),
      ...placed(latch(), 1),
    ],
  },
  lift: {
    peak: -9,
    drive: 1.5,
    layers: () => [
      hiss(240, 0.8, 0.3, { attack: 0.4, to: 620, q: 6 }),
      ...placed(scatter(9, 0.52, 1, tooth), 0, 0.5),
      ...placed(latch(), 0.58, 0.7),
    ],
  },
  cock: {
    peak: -6,
    drive: 2,
    layers: () => [
      ...placed(tooth(), 0, 0.6),
      hiss(2200, 0.1, 0.12, { attack: 0.05, to: 3800, q: 4 }),
      ...placed(latch(), 0.11),
    ],
  },
  /** The hammer falls on nothing, and the empty chamber rings. */
  click: {
    peak: -4,
    drive: 2.5,
    layers: () => [...metal(1150, 0.09), ...placed(wood(330), 0, 0.7), ring(about(1870, 0.02), 0.5, 0.06)],
  },
  heartbeat: { peak: -8, drive: 2, layers: () => [...beat(54), ...placed(beat(66), about(0.22, 0.05), 0.7)] },
  breath: { peak: -18, layers: () => air(about(1.5, 0.1), 0.16, 0.72) },
  gasp: { peak: -16, layers: () => air(about(0.36, 0.1), 0.2, 1.3) },
  shot: {
    peak: -1,
    drive: 4,
    layers: () => [
      hiss(3800, 0.1, 1.5, { q: 0.35 }),
      hiss(about(1300, 0.1), 0.55, 1.7, { to: 300, q: 0.5 }),
      hiss(260, 1.7, 1, { to: 70, attack: 0.005, q: 0.6 }),
      ...placed(impact(48, 1), 0, 1.6),
      ...placed(metal(410, 1.1), 0.005, 0.5),
      ...placed(
        scatter(7, 0.7, 1.3, () => [hiss(between(2000, 5000), 0.03, 1)]),
        0.25,
        0.12,
      ),
    ],
  },
  ringing: {
    peak: -35,
    layers: () => {
      const hertz = about(3500, 0.05);
      return [ring(hertz, 3.2, 1, { attack: 0.25 }), ring(hertz + 5, 3, 0.4, { attack: 0.4 })];
    },
  },
  /** No powder: a stake is called in, like a gong struck under cloth. */
  wager: {
    peak: -5,
    drive: 2,
    layers: () => [
      ...impact(62, 0.6),
      ...[1, 1.06, 1.42, 2.13, 2.9, 4.2].map((ratio) =>
        ring(about(196, 0.01) * ratio, 1.8 / ratio ** 0.5, 0.25, { attack: 0.01 }),
      ),
      hiss(2600, 0.8, 0.2, { attack: 0.05, to: 500, q: 3 }),
    ],
  },
} as const satisfies Record<string, Recipe>;

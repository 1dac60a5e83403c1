import type { Gesture } from './direction.ts';
import { type BodyPose, bothHands, hand, type Layer, ramp } from './pose.ts';
import { MOODS } from './stances.ts';
import { TELLS } from './tells.ts';

const { sin, abs, PI } = Math;
const TELL_MS = 2000;

interface Performance {
  readonly ms: number;
  /** `progress` runs from 0 to 1, and at either end the layers weigh nothing. */
  layers(progress: number): readonly Layer[];
}

/** Weighs 1 from `full` to `fading`, and eases in from `start` and out to `end`. */
const during = (progress: number, start: number, full: number, fading: number, end: number): number =>
  ramp(start, full, progress) * ramp(end, fading, progress);

/** A gesture that is one pose, which may itself move. */
function held(ms: number, pose: (progress: number) => BodyPose, full = 0.2, fading = 0.72): Performance {
  return { ms, layers: (progress) => [[pose(progress), during(progress, 0, full, fading, 1)]] };
}

const FISTS_UP = bothHands(hand('table', [0.6, 0.62, -1.1], [-1.2, 0, -1.2], 'fist'));
const FISTS_DOWN = bothHands(hand('table', [0.46, 0.075, -0.72], [0, -0.2, -1.5], 'fist'));
const ARMS_WIDE = bothHands(hand('table', [0.78, 0.6, -1.15], [-0.8, 0.9, -2.3], 'flat'));

const OTHERS = {
  flinch: held(
    850,
    (progress) => ({
      lean: -0.24,
      roll: 0.1,
      slide: -0.03,
      shrug: 0.06,
      bow: -0.2,
      turn: 0.45,
      tilt: 0.2,
      eyes: -1.4,
      frown: -0.8,
      smile: -1,
      jaw: 0.7,
      twist: 0.15 + 0.05 * sin(progress * 30),
      right: hand('chest', [0.02, -0.02, 0.07], [-0.5, -1.6, -1.4], [0, 0.3, 0.3, 0.3]),
      left: hand('table', [0.6, 0.45, -1.05], [-1.3, 0.2, 0], 'flat'),
    }),
    0.09,
    0.35,
  ),
  gloat: held(1400, (progress) => {
    const laugh = abs(sin(progress * PI * 6));
    return {
      ...MOODS.pleased,
      lean: -0.1,
      bow: -0.22 + 0.07 * laugh,
      shrug: 0.04 * laugh,
      jaw: 0.3 + 0.5 * laugh,
      right: hand('table', [0.5, 0.44, -0.85], [-0.5, -0.45, -0.9], 'point'),
      left: hand('chest', [0.08, -0.14, 0.07], [-0.1, -1.5, -1.4]),
    };
  }),
  nod: held(800, (progress) => ({ bow: 0.3 * sin(progress * PI * 2) ** 2, eyes: -0.3 })),
  shake: held(950, (progress) => ({ turn: 0.4 * sin(progress * PI * 5), bow: 0.08, eyes: -0.6, smile: -0.4 })),
  shrug: held(1100, () => ({
    shrug: 0.085,
    tilt: 0.2,
    brows: 1,
    smile: -0.5,
    frown: -0.4,
    ...bothHands(hand('table', [0.7, 0.3, -1], [-0.3, 0.6, -2.8], 'flat')),
  })),
  sigh: {
    ms: 1400,
    layers: (progress) => [
      [{ shrug: 0.06, rise: 0.03, bow: -0.18, eyes: -0.6 }, during(progress, 0, 0.25, 0.3, 0.55)],
      [{ shrug: -0.04, rise: -0.04, bow: 0.25, eyes: -1, jaw: 0.35 }, during(progress, 0.3, 0.55, 0.7, 1)],
    ],
  },
  slam: {
    ms: 1000,
    layers: (progress) => [
      [{ ...FISTS_UP, lean: -0.1, rise: 0.06 }, during(progress, 0, 0.28, 0.34, 0.44)],
      [{ ...FISTS_DOWN, lean: 0.26, bow: -0.2, shrug: 0.05, jaw: 0.5 }, during(progress, 0.33, 0.42, 0.72, 1)],
      [MOODS.angry, during(progress, 0, 0.2, 0.8, 1)],
    ],
  },
  deal: held(900, (progress) => {
    const flick = sin(progress * PI * 3) ** 2;
    return {
      bow: 0.14,
      left: hand('table', [0.12, 0.12, -0.85], [0, -0.8, -2.7], 'pinch'),
      right: hand(
        'table',
        [0.12 + 0.2 * flick, 0.17, -0.85 + 0.3 * flick],
        [0, flick - 1, -0.5],
        [0.6, 0.5 - flick * 0.7, 0.4, 0.4],
      ),
    };
  }),
  bet: held(900, (progress) => ({
    bow: 0.06,
    smirk: 0.6,
    right: hand('table', [0.26, 0.08, -0.85 + 0.42 * ramp(0.2, 0.65, progress)], [-0.5, -0.4, -0.4], 'flat'),
  })),
  present: held(1400, (progress) => ({
    tilt: -0.14,
    bow: 0.08,
    smile: 0.6,
    brows: 0.6,
    right: hand('table', [0.2 + 0.5 * ramp(0.1, 0.7, progress), 0.24, -0.72], [-0.1, progress - 0.5, -2.8], 'flat'),
  })),
  wave: held(1500, (progress) => {
    const swing = sin(progress * PI * 6);
    return {
      ...MOODS.pleased,
      roll: 0.05,
      right: hand('table', [0.56 + 0.08 * swing, 0.64, -1], [-1.45, 0.35 * swing, 0], 'flat'),
    };
  }),
  beckon: held(1600, (progress) => {
    const curl = sin(progress * PI * 4) ** 2;
    return {
      lean: 0.14,
      bow: -0.16,
      tilt: -0.15,
      smirk: 1,
      skew: 1,
      eyes: -0.4,
      right: hand('table', [0.34, 0.36, -0.62], [-0.2 - 0.3 * curl, -0.2, -3], [0.3, curl, curl, curl]),
    };
  }),
  clap: held(1700, (progress) => ({
    ...MOODS.pleased,
    lean: -0.05,
    ...bothHands(hand('table', [0.035 + 0.15 * abs(sin(progress * PI * 6)), 0.34, -0.82], [-0.5, -0.2, -1.57], 'flat')),
  })),
  // It rises from behind the table with its head down, spreads its arms, and brings its fists down.
  entrance: {
    ms: 2200,
    layers: (progress) => [
      [
        { rise: -0.5, bow: 0.7, eyes: -2, ...bothHands(hand('chest', [-0.1, 0, 0.08], [-0.7, -1.8, -1.4])) },
        ramp(0.4, 0.02, progress),
      ],
      [
        { ...ARMS_WIDE, rise: 0.07, swell: 0.06, bow: -0.16, smile: 1, jaw: 0.4, frown: 0.6 },
        during(progress, 0.25, 0.48, 0.66, 0.76),
      ],
      [{ ...FISTS_DOWN, lean: 0.24, bow: -0.22, frown: 0.8, smirk: 1 }, during(progress, 0.67, 0.75, 0.85, 1)],
    ],
  },
  rouse: {
    ms: 1700,
    layers: (progress) => [
      [
        { ...FISTS_DOWN, lean: 0.25, bow: 0.4, eyes: -1.5, roll: 0.03 * sin(progress * 90) },
        during(progress, 0, 0.14, 0.32, 0.44),
      ],
      [
        { ...ARMS_WIDE, rise: 0.09, swell: 0.08, bow: -0.2, jaw: 1, eyes: 0.7, frown: 0.6 },
        during(progress, 0.34, 0.46, 0.78, 1),
      ],
    ],
  },
} satisfies Partial<Record<Gesture, Performance>>;

export function performanceOf(gesture: Gesture): Performance {
  const isOther = (name: Gesture): name is keyof typeof OTHERS => name in OTHERS;
  return isOther(gesture) ? OTHERS[gesture] : held(TELL_MS, (progress) => TELLS[gesture]((progress * TELL_MS) / 1000));
}

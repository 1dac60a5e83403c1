// Each instrument is a small model of the real one: which modes it has, how strong they are and how soon they die.
import { times } from '../../play/lists.ts';
import { about } from '../vary.ts';
import { hiss, hold, type Layer, placed, ring } from './layers.ts';

/** `seconds` is how long a bowed or blown note is held. A struck one rings for as long as it will. */
type Instrument = (hertz: number, seconds: number) => Layer[];

/** A mode's frequency, time and strength, the first two as multiples of the lowest mode's. */
export type Mode = readonly [ratio: number, life: number, gain: number];

export function struck(modes: readonly Mode[], hertz: number, seconds: number, attack?: number): Layer[] {
  return modes.map(([ratio, life, gain]) => ring(hertz * ratio, seconds * life, about(gain, 0.2), { attack }));
}

interface StringModel {
  /** How far along it is plucked or hit, which silences the overtones that have a node there. */
  readonly point: number;
  /** Overtones fade out above this, in hertz. */
  readonly brightness: number;
  /** How much sooner each overtone dies than the last. */
  readonly damping: number;
  /** A stiff string's overtones are sharp. */
  readonly stiffness?: number;
}

function stringModes(hertz: number, { point, brightness, damping, stiffness = 0 }: StringModel): Mode[] {
  const modes = times(24, (index): Mode => {
    const number = index + 1;
    const gain = Math.abs(Math.sin(Math.PI * number * point)) / number / (1 + ((number * hertz) / brightness) ** 2);
    return [number * Math.sqrt(1 + stiffness * number ** 2), 1 / (1 + damping * index), gain];
  });
  return modes.filter(([, , gain]) => gain > 0.001);
}

/** A sawtooth's overtones, coloured by the resonances of a body or a bore. */
function bodied(hertz: number, brightness: number, resonances: readonly number[]): number[] {
  return times(32, (index) => {
    const overtone = (index + 1) * hertz;
    const lift = resonances.reduce((sum, centre) => sum + Math.exp(-8 * Math.log2(overtone / centre) ** 2), 0.5);
    return (0.6 * lift) / (index + 1) / (1 + (overtone / brightness) ** 3);
  });
}

/** Players never quite agree, and their beating is what makes a section sound wide. */
function ensemble(hertz: number, spread: number, play: (hertz: number) => Layer): Layer[] {
  return [-1, 0, 1].flatMap((side) => placed([play(hertz * (1 + side * about(spread, 0.3)))], 0, side ? 0.3 : 0.6));
}

const BAR: readonly Mode[] = [
  [1, 1, 1],
  [4, 0.3, 0.3],
  [10, 0.08, 0.08],
];
/** Hum, prime, minor third, fifth and nominal, as founders tune them, and the clang above. */
const BELL: readonly Mode[] = [
  [0.5, 1, 0.3],
  [1, 0.8, 0.6],
  [1.19, 0.5, 0.25],
  [1.5, 0.4, 0.15],
  [2, 0.6, 0.5],
  [3, 0.3, 0.25],
  [4.07, 0.2, 0.15],
  [5.3, 0.1, 0.1],
];
const KETTLE: readonly Mode[] = [
  [1, 1, 1],
  [1.5, 0.8, 0.6],
  [1.98, 0.6, 0.45],
  [2.44, 0.4, 0.25],
  [2.97, 0.3, 0.2],
];
const ORGAN_STOPS = [0.5, 0.4, 0.2, 0.25, 0.04, 0.12, 0, 0.14, 0, 0.03, 0, 0.05, 0, 0, 0, 0.04];

export const INSTRUMENTS = {
  /** Two strings to a note: one speaks and dies quickly, and the other sings on, slightly out of tune. */
  piano: (hertz) => {
    const modes = stringModes(hertz, { point: 0.13, brightness: 1100 + 2 * hertz, damping: 0.22, stiffness: 0.0002 });
    return [
      ...placed(struck(modes, hertz, 1.6, 0.003), 0, 1.1),
      ...placed(struck(modes, hertz * 1.0009, 6.5, 0.004), 0, 0.9),
      hiss(420, 0.06, 0.1, { attack: 0.002 }),
    ];
  },
  guitar: (hertz) => [
    ...struck(stringModes(hertz, { point: 0.19, brightness: 3200, damping: 0.35 }), hertz, 2.8, 0.002),
    hiss(190, 0.12, 0.12, { q: 3 }),
    hiss(2800, 0.02, 0.06),
  ],
  harpsichord: (hertz) => [
    ...placed(struck(stringModes(hertz, { point: 0.08, brightness: 6000, damping: 0.1 }), hertz, 2.2, 0.001), 0, 1.5),
    hiss(3500, 0.015, 0.08),
  ],
  pizzicato: (hertz) => [
    ...struck(stringModes(hertz, { point: 0.22, brightness: 2200, damping: 0.3 }), hertz, 0.7, 0.004),
    hiss(480, 0.05, 0.1, { q: 2 }),
  ],
  /** Strong overtones, because a phone's speaker cannot play the note itself and the ear works it out from them. */
  bass: (hertz) => [
    ...struck(stringModes(hertz, { point: 0.11, brightness: 750, damping: 0.25 }), hertz, 4, 0.006),
    hiss(260, 0.07, 0.1, { attack: 0.003 }),
  ],
  vibes: (hertz) => [...struck(BAR, hertz, 3.6, 0.002), ring(hertz + 4.2, 3.6, 0.2), hiss(1400, 0.02, 0.05)],
  bell: (hertz) => [...struck(BELL, hertz, 4.5), hiss(3000, 0.04, 0.15)],
  strings: (hertz, seconds) =>
    ensemble(hertz, 0.003, (each) =>
      hold(each, seconds, 1, { attack: 0.45, vibrato: 0.003, harmonics: bodied(hertz, 2600, [300, 1000, 2600]) }),
    ),
  /** Strings again, with the bow bounced. */
  spiccato: (hertz) => [
    ...ensemble(hertz, 0.004, (each) =>
      hold(each, 0.2, 1, { attack: 0.012, harmonics: bodied(hertz, 3200, [400, 1200, 2600]) }),
    ),
    hiss(2400, 0.07, 0.12, { attack: 0.005 }),
  ],
  cello: (hertz, seconds) => [
    hold(hertz, seconds, 1, { attack: 0.09, vibrato: 0.006, harmonics: bodied(hertz, 2400, [220, 600, 1500]) }),
    hiss(1800, 0.4, 0.025, { attack: 0.04 }),
  ],
  /** A pipe closed at one end has weak even overtones. */
  clarinet: (hertz, seconds) => {
    const harmonics = bodied(hertz, 2800, [1500]).map((gain, index) => gain * (index % 2 ? 0.3 : 2));
    return [
      hold(hertz, seconds, 1, { attack: 0.035, vibrato: 0.003, harmonics }),
      hiss(1700, 0.5, 0.03, { attack: 0.03 }),
    ];
  },
  horn: (hertz, seconds) =>
    ensemble(hertz, 0.002, (each) =>
      hold(each, seconds, 1, { attack: 0.06, vibrato: 0.002, harmonics: bodied(hertz, 1900, [500, 1100]) }),
    ),
  organ: (hertz, seconds) =>
    ensemble(hertz, 0.0012, (each) => hold(each, seconds, 1, { attack: 0.05, harmonics: ORGAN_STOPS })),
  timpani: (hertz) => [...struck(KETTLE, hertz, 1.9, 0.003), hiss(240, 0.14, 0.6), hiss(900, 0.04, 0.15)],
  drum: () => [
    ring(about(68, 0.04), 0.5, 1, { bend: 2, attack: 0.003 }),
    ring(about(155, 0.05), 0.22, 0.5, { bend: 1.4, attack: 0.002 }),
    hiss(380, 0.12, 0.45, { attack: 0.002 }),
  ],
  snare: () => [
    ring(about(195, 0.04), 0.14, 0.6, { bend: 1.3 }),
    hiss(3400, 0.24, 0.7, { q: 0.5 }),
    hiss(900, 0.1, 0.4),
  ],
  brush: () => [hiss(about(4200, 0.1), 0.3, 1, { attack: 0.02, q: 0.5, to: 2800 })],
  cymbal: () => [
    hiss(7500, 0.9, 0.5, { q: 0.9 }),
    ...times(14, () => ring(about(5600, 0.5), about(1, 0.4), 0.06)),
    hiss(4000, 0.02, 0.5),
  ],
  woodblock: () => [ring(about(1150, 0.04), 0.05, 1), ring(about(2650, 0.05), 0.03, 0.5), hiss(3200, 0.015, 0.5)],
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

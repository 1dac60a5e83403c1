import { times } from '../../play/lists.ts';
import { type Mode, struck } from '../synth/instruments.ts';
import { hiss, type Layer, placed, ring } from '../synth/layers.ts';
import { about, between } from '../vary.ts';

export interface Recipe {
  /** In decibels below full scale. */
  readonly peak: number;
  /** Rounds off its peaks, from about 1.5 up. That makes a brief sound louder, and a deep one audible on a phone. */
  readonly drive?: number;
  /** Makes one take. `tonic` is the music's key note, near middle C. */
  layers(tonic: number): readonly Layer[];
}

/** `count` things over about `seconds`, each weaker than the last. A `bunching` above 1 crowds them at the start. */
export function scatter(count: number, seconds: number, bunching: number, make: () => readonly Layer[]): Layer[] {
  return times(count, (index) => {
    const delay = index && seconds * ((index + between(-0.35, 0.35)) / count) ** bunching;
    return placed(make(), delay, about(1 - (0.7 * index) / count, 0.25));
  }).flat();
}

/** The modes of a free bar, which is what a blade, a pawl and a brass rod all are. */
const BAR: readonly Mode[] = [
  [1, 1, 0.7],
  [2.76, 0.8, 1],
  [5.4, 0.5, 0.6],
  [8.93, 0.3, 0.35],
];

export function metal(hertz: number, seconds: number): Layer[] {
  return [...placed(struck(BAR, about(hertz, 0.04), seconds), 0, 0.4), hiss(5000, 0.012, 0.6, { q: 0.6 })];
}

export function wood(hertz: number): Layer[] {
  return [
    ring(about(hertz, 0.06), 0.14, 0.8),
    ring(about(hertz * 2.3, 0.06), 0.09, 0.6),
    ring(about(hertz * 4.1, 0.06), 0.05, 0.4),
    hiss(hertz * 7, 0.025, 0.4),
  ];
}

/** A heavy, soft blow. The middle of it is for phones, which cannot play the bottom. */
export function impact(hertz: number, seconds: number): Layer[] {
  return [
    ring(about(hertz, 0.05), seconds, 1, { bend: 2.4, attack: 0.002 }),
    hiss(hertz * 4, seconds * 0.5, 0.7, { to: hertz * 2, attack: 0.002 }),
    hiss(about(750, 0.1), 0.11, 0.5, { to: 380 }),
  ];
}

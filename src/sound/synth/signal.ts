/** Samples a second. Nothing here needs the top octave, and phones keep a third less in memory. */
export const RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;

export function silence(seconds: number, rate = RATE): Samples {
  return new Float32Array(Math.ceil(seconds * rate));
}

export function whiteNoise(): number {
  return Math.random() * 2 - 1;
}

export interface Resonator {
  /** A higher `q` rings longer and passes a narrower band. */
  tune(hertz: number, q: number): void;
  pass(input: number): number;
}

/** A band-pass state-variable filter, which stays stable while it is retuned. Its gain at the centre is 1. */
export function createResonator(): Resonator {
  let [slope, damping, scale, band, low] = [0, 0, 0, 0, 0];
  return {
    tune(hertz: number, q: number): void {
      slope = Math.tan(Math.PI * Math.min(hertz / RATE, 0.45));
      damping = 1 / q;
      scale = 1 / (1 + slope * (slope + damping));
    },
    pass(input: number): number {
      const output = scale * (band + slope * (input - low));
      band = 2 * output - band;
      low += 2 * slope * output;
      return output * damping;
    },
  };
}

/** Rises from 0 to 1 as `x` does, with no corner at either end: a corner is heard as a click. */
export function ease(x: number): number {
  return x <= 0 ? 0 : x >= 1 ? 1 : x * x * (3 - 2 * x);
}

export function scaleToPeak(samples: Samples, peak: number): Samples {
  let highest = Number.MIN_VALUE;
  for (const sample of samples) highest = Math.max(highest, Math.abs(sample));
  return samples.map((sample) => (sample / highest) * peak);
}

/** Samples a second. Nothing here needs the top octave, and phones keep a third less in memory. */
export const RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;

export function silence(seconds: number, rate = RATE): Samples {
  return new Float32Array(Math.ceil(seconds * rate));
}

export function whiteNoise(): number {
  return Math.random() * 2 - 1;
}

/**
 * A band-pass state-variable filter, which stays stable while it is retuned. Its gain at the centre is 1. It is a class
 * because engines keep a field's number in place, and allocate each new value of a closure's variable.
 */
export class Resonator {
  private slope = 0;
  private damping = 0;
  private scale = 0;
  private band = 0;
  private low = 0;

  /** A higher `q` rings longer and passes a narrower band. */
  tune(hertz: number, q: number): void {
    this.slope = Math.tan(Math.PI * Math.min(hertz / RATE, 0.45));
    this.damping = 1 / q;
    this.scale = 1 / (1 + this.slope * (this.slope + this.damping));
  }

  pass(input: number): number {
    const output = this.scale * (this.band + this.slope * (input - this.low));
    this.band = 2 * output - this.band;
    this.low += 2 * this.slope * output;
    return output * this.damping;
  }
}

/** Rises from 0 to 1 as `x` does, with no corner at either end: a corner is heard as a click. */
export function ease(x: number): number {
  return x <= 0 ? 0 : x >= 1 ? 1 : x * x * (3 - 2 * x);
}

/** In place. Here and below, a plain loop is many times as fast as an iterator or `map`. */
export function scaleToPeak(samples: Samples, peak: number): Samples {
  let highest = 0;
  for (let index = 0; index < samples.length; index++) highest = Math.max(highest, Math.abs(samples[index] ?? 0));
  const gain = highest > 0 ? peak / highest : 0;
  for (let index = 0; index < samples.length; index++) samples[index] = (samples[index] ?? 0) * gain;
  return samples;
}

/** Rounds off the peaks, in place. A higher `drive` rounds more. */
export function saturate(samples: Samples, drive: number): Samples {
  scaleToPeak(samples, drive);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.tanh(samples[index] ?? 0);
  return samples;
}

export function mixInto(mix: Samples, samples: Samples, seconds: number): void {
  const part = mix.subarray(Math.floor(seconds * RATE));
  const length = Math.min(part.length, samples.length);
  for (let index = 0; index < length; index++) part[index] = (part[index] ?? 0) + (samples[index] ?? 0);
}

// The room itself: how it answers a sound, and what is heard in it when nothing happens.
import { between } from '../vary.ts';
import { ease, RATE, Resonator, type Samples, silence, whiteNoise } from './signal.ts';

const ECHO_SECONDS = 1.5;
const FIRST_WALL_SECONDS = 0.012;
const TONE_SECONDS = 11;
const OVERLAP_SECONDS = 1;

/** One ear's impulse response, with an energy of 1. Wood and curtains soak up the highs first. */
export function roomEcho(rate: number): Samples {
  const echo = silence(ECHO_SECONDS, rate);
  let [dull, rumble, energy] = [0, 0, 0];
  for (let index = Math.floor(FIRST_WALL_SECONDS * rate); index < echo.length; index++) {
    const time = index / rate;
    // The first reflections arrive one by one, and then crowd together.
    const density = Math.min(1, 0.01 + (time / 0.09) ** 2);
    const reflection = Math.random() < density ? whiteNoise() / Math.sqrt(density) : 0;
    const brightness = 900 + 5000 * Math.exp(-3 * time);
    dull += (1 - Math.exp((-2 * Math.PI * brightness) / rate)) * (reflection - dull);
    rumble += ((2 * Math.PI * 220) / rate) * (dull - rumble);
    const sample = (dull - rumble) * Math.exp((-6 * time) / ECHO_SECONDS) * ease((ECHO_SECONDS - time) / 0.2);
    echo[index] = sample;
    energy += sample ** 2;
  }
  return echo.map((sample) => sample / Math.sqrt(energy));
}

/** Air in a flue, rain on a far window and the lamp's wick. Its end runs into its start. */
export function roomTone(): Samples {
  const [air, deepAir, rain, wick] = [new Resonator(), new Resonator(), new Resonator(), new Resonator()];
  air.tune(260, 0.6);
  deepAir.tune(190, 0.6);
  rain.tune(1900, 0.5);
  wick.tune(2600, 2);
  const tone = silence(TONE_SECONDS + OVERLAP_SECONDS).map((_, index) => {
    const swell = 1 + 0.3 * Math.sin((4 * Math.PI * index) / RATE / TONE_SECONDS);
    const spit = Math.random() < 5 / RATE ? between(0.1, 1) ** 2 : 0;
    return swell * deepAir.pass(air.pass(whiteNoise())) + 0.025 * rain.pass(whiteNoise()) + 0.7 * wick.pass(spit);
  });
  return tone.slice(0, TONE_SECONDS * RATE).map((sample, index) => {
    const turn = (Math.PI / 2) * Math.min(1, index / RATE / OVERLAP_SECONDS);
    return sample * Math.sin(turn) + (tone[TONE_SECONDS * RATE + index] ?? 0) * Math.cos(turn);
  });
}

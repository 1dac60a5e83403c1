// Runs in a page: plays the real engine into an OfflineAudioContext, as fast as it will go.
import * as meter from 'ebur128-wasm';
import { createEngine } from '../../../src/sound/engine.ts';

/** Shorter than the engine's look-ahead, as its own timer is. */
const STEP_SECONDS = 0.5;

/** `conduct(engine, time)` is called at every step. Also gives the energy of each pitch class, from C. */
export async function record(seconds, rate, conduct) {
  const audio = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
  const engine = await createEngine(audio);
  engine.setVolumes({ music: 1, effects: 1 });
  async function step(time) {
    await conduct(engine, time);
    engine.context.emit('tick');
  }
  await step(0);
  const failures = [];
  for (let time = STEP_SECONDS; time < seconds; time += STEP_SECONDS)
    audio
      .suspend(time)
      .then(() => step(time))
      .catch((error) => failures.push(error))
      .then(() => audio.resume());
  const buffer = await audio.startRendering();
  if (failures.length > 0) throw failures[0];
  return { rate, channels: [buffer.getChannelData(0), buffer.getChannelData(1)] };
}

export function excerpt({ rate, channels }, from, to) {
  return {
    rate,
    channels: channels.map((samples) => samples.subarray(Math.floor(from * rate), Math.floor(to * rate))),
  };
}

/** Integrated loudness in LUFS, by ITU-R BS.1770. */
export const loudnessOf = ({ rate, channels }) => meter.ebur128_integrated_stereo(rate, ...channels);

/** The highest point of the wave, even between samples, in decibels from full scale. */
export const truePeakOf = ({ rate, channels }) => meter.ebur128_true_peak_stereo(rate, ...channels);

export { EFFECTS } from '../../../src/sound/effects/effects.ts';
export { scoreOf } from '../../../src/sound/music/score.ts';
export { THEMES } from '../../../src/sound/music/themes.ts';

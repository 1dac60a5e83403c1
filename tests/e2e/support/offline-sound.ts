// Runs in a page: plays the real engine into an OfflineAudioContext, as fast as it will go.
import { createEngine } from '../../../src/sound/engine.ts';

export { EFFECTS } from '../../../src/sound/effects/effects.ts';
export { THEMES } from '../../../src/sound/music/themes.ts';
export * from './audio-meters.ts';

/** Shorter than the engine's look-ahead, as its own timer is. */
const STEP_SECONDS = 0.5;

/** `conduct(engine, time)` is called at every step. */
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

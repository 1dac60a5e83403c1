// Joins the mixer, the band and the effects on one audio context, which may be an offline one.
import { type Band, recordTheme, startBand } from './band.ts';
import { createEffectPlayer, type EffectPlayer } from './effect-player.ts';
import { createMixer, type Volumes } from './mixer.ts';
import { THEMES } from './music/themes.ts';
import { pitchOf } from './pitch.ts';
import type { Music, ThemeName } from './sound.ts';
import { createSynthesiser } from './synth/synthesiser.ts';
import { Context, setContext, ToneBufferSource } from './tone.ts';

export interface Engine extends Omit<EffectPlayer, 'setTonic' | 'recordStings'> {
  /** Its `tick` event schedules whatever is nearly due. */
  readonly context: Context;
  setVolumes(volumes: Volumes): void;
  /** Resolves once that theme is playing, or another has been asked for. Without one, the band goes home. */
  setMusic(music: Music | undefined): Promise<void>;
  hush(seconds: number): void;
}

/** Notes are scheduled well ahead and seldom, so that a slow frame never makes one late and a page at rest sleeps. */
const TIMING = { lookAhead: 0.6, updateInterval: 0.25 };

/** The context's clock is stopped until its `clockSource` is set. */
export async function createEngine(audio: AudioContext): Promise<Engine> {
  const context = new Context({ context: audio, clockSource: 'offline', ...TIMING });
  setContext(context);
  const synthesiser = createSynthesiser();
  const mixer = await createMixer(context, synthesiser);
  const { setTonic, recordStings, ...effects } = createEffectPlayer(context, mixer, synthesiser);
  const roomTone = await synthesiser.buffer({ kind: 'roomTone' });
  new ToneBufferSource({ url: roomTone, loop: true, fadeIn: 1 }).connect(mixer.effects).start();

  let current: { readonly theme: ThemeName; danger: number; band?: Band } | undefined;

  async function setMusic(music: Music | undefined): Promise<void> {
    if (current && music?.theme === current.theme) {
      current.danger = music.danger;
      return current.band?.setDanger(music.danger);
    }
    current?.band?.stop();
    const next: typeof current = music && { ...music };
    current = next;
    if (!next) return;
    const theme = THEMES[next.theme];
    setTonic(pitchOf(theme.tonic));
    const recorded = await recordTheme(theme, synthesiser);
    if (current !== next) return;
    next.band = startBand(theme, recorded, mixer.music, next.danger);
    void recordStings().then(() => performance.mark('recorded'));
  }

  return {
    ...effects,
    context,
    setMusic,
    setVolumes: mixer.setVolumes,
    hush: (seconds) => mixer.duck('hush', 0, context.currentTime, seconds),
  };
}

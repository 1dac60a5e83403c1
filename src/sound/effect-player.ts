// Plays effects and voices, each from a buffer that the synthesiser has just made.
import { at } from '../play/lists.ts';
import type { EffectName } from './effects/effects.ts';
import { STINGS } from './effects/stings.ts';
import type { Mixer } from './mixer.ts';
import { ratioOf } from './pitch.ts';
import type { PlayOptions, Voice } from './sound.ts';
import type { Synthesiser } from './synth/synthesiser.ts';
import { type Context, Panner, ToneBufferSource } from './tone.ts';
import { about } from './vary.ts';

export interface EffectPlayer {
  /** `delay` is in real milliseconds. */
  play(effect: EffectName, options?: PlayOptions): Promise<void>;
  murmur(voice: Voice, text: string): Promise<void>;
  /** Puts the stings in another key. */
  setTonic(tonic: number): void;
  /** Makes every sting ahead of its time, since a long one would otherwise come too late to be played. */
  recordStings(): Promise<void>;
}

interface Playing {
  readonly name: EffectName | 'murmur';
  readonly start: number;
  /** Absent until its buffer has been made. */
  source?: ToneBufferSource;
}

/** The natural minor, which `count` climbs. */
const SCALE = [0, 2, 3, 5, 7, 8, 10];
const HIGHEST_STEP = 2 * SCALE.length;
const PANS = [-0.7, -0.35, 0, 0.35, 0.7];
const MOST_AT_ONCE = 32;
/** Two of one effect closer than this would be heard as one loud one. It happens when a whole turn takes no time. */
const CLOSEST_SECONDS = 0.03;
/** A sound that is later than this no longer belongs to what was seen. */
const LATEST_SECONDS = 0.3;
const CUT_SECONDS = 0.04;
/** The music's gain under an effect, and for how many seconds. */
const DUCKS: Partial<Record<Playing['name'], readonly [gain: number, seconds: number]>> = {
  count: [0.5, 0.5],
  shot: [0, 1.2],
  thud: [0.6, 0.25],
  slam: [0.3, 0.6],
  clash: [0.5, 0.4],
  win: [0, 3],
  loss: [0, 3.6],
  draw: [0, 2.2],
  bossEnters: [0, 2.2],
  bossFalls: [0, 3.8],
  triumph: [0, 4.6],
};
const UNDER_SPEECH = 0.55;

function semitonesOf(effect: EffectName, step: number): number {
  if (effect !== 'count') return step;
  const degree = Math.max(0, Math.min(HIGHEST_STEP, Math.round(step)));
  return 12 * Math.floor(degree / SCALE.length) + at(SCALE, degree % SCALE.length);
}

export function createEffectPlayer(context: Context, mixer: Mixer, synthesiser: Synthesiser): EffectPlayer {
  const panners = PANS.map((pan) => new Panner(pan).connect(mixer.effects));
  const playing = new Set<Playing>();
  /** Each effect's next take, made as soon as the last was played. A sting is music, and keeps its one take. */
  const takes = new Map<EffectName, Promise<AudioBuffer>>();
  let tonic = 60;

  function nextTake(effect: EffectName): Promise<AudioBuffer> {
    const record = (): Promise<AudioBuffer> => synthesiser.buffer({ kind: 'effect', effect, tonic });
    const take = takes.get(effect) ?? record();
    takes.set(effect, effect in STINGS ? take : record());
    return take;
  }

  /** Resolves to whether it will be heard. */
  async function schedule(entry: Playing, take: Promise<AudioBuffer>, options: PlayOptions): Promise<boolean> {
    const { step = 0, strength = 1, pan = 0 } = options;
    playing.add(entry);
    const buffer = await take.catch(() => undefined);
    if (!buffer || context.currentTime > entry.start + LATEST_SECONDS) playing.delete(entry);
    if (!playing.has(entry)) return false;
    const source = new ToneBufferSource({ url: buffer, playbackRate: ratioOf(step), fadeOut: CUT_SECONDS });
    source.onended = () => playing.delete(entry);
    entry.source = source.connect(panners[Math.round(((pan + 1) / 2) * (PANS.length - 1))] ?? mixer.effects);
    source.start(Math.max(entry.start, context.currentTime), 0, undefined, about(0.94 * Math.min(1, strength), 0.06));
    return true;
  }

  return {
    async play(effect: EffectName, options: PlayOptions = {}): Promise<void> {
      const entry = { name: effect, start: context.currentTime + (options.delay ?? 0) / 1000 };
      const isDouble = ({ name, start }: Playing): boolean =>
        name === effect && Math.abs(start - entry.start) < CLOSEST_SECONDS;
      if (playing.size >= MOST_AT_ONCE || [...playing].some(isDouble)) return;
      const isHeard = await schedule(entry, nextTake(effect), {
        ...options,
        step: semitonesOf(effect, options.step ?? 0),
      });
      const duck = DUCKS[effect];
      if (isHeard && duck) mixer.duck(effect, duck[0], entry.start, duck[1]);
    },

    async murmur(voice: Voice, text: string): Promise<void> {
      const spoken = [...playing].find(({ name }) => name === 'murmur');
      if (spoken) playing.delete(spoken);
      spoken?.source?.stop(context.currentTime);
      const entry: Playing = { name: 'murmur', start: context.currentTime };
      if (text) await schedule(entry, synthesiser.buffer({ kind: 'speech', voice, text }), {});
      mixer.duck('murmur', UNDER_SPEECH, entry.start, entry.source?.buffer.duration ?? 0);
    },

    setTonic(next: number): void {
      if (next !== tonic) takes.clear();
      tonic = next;
    },

    async recordStings(): Promise<void> {
      // One at a time, so that an effect never waits behind them all.
      for (const sting of Object.keys(STINGS) as EffectName[]) await nextTake(sting).catch(() => {});
    },
  };
}

// music → ducking → its volume ─┬→ reverb ─┬→ limiter → speakers
// effects, voices → their volume ┴──────────┘
import { gainOf } from './pitch.ts';
import { bufferOf, type Synthesiser } from './synth/synthesiser.ts';
import { Compressor, type Context, Convolver, Gain, ToneAudioBuffer } from './tone.ts';

/** From 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Mixer {
  readonly music: Gain;
  readonly effects: Gain;
  setVolumes(volumes: Volumes): void;
  /** Holds the music at `gain` for a while. Where several overlap the lowest wins, and a `cause` replaces its last. */
  duck(cause: string, gain: number, start: number, seconds: number): void;
}

interface Duck {
  readonly gain: number;
  readonly start: number;
  readonly end: number;
}

const REVERB_SENDS: Volumes = { music: 0.45, effects: 0.26 };
const LIMITER = { threshold: -5, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** Web Audio's compressor adds 2.85 dB at those settings. */
const TRIM = gainOf(-1);
/** Time constants, in seconds. */
const [VOLUME_GLIDE, DUCK_FALL, DUCK_RISE] = [0.015, 0.07, 0.5];

export async function createMixer(context: Context, synthesiser: Synthesiser): Promise<Mixer> {
  const rate = context.sampleRate;
  const ear = (): ReturnType<Synthesiser['samples']> => synthesiser.samples({ kind: 'echo', rate });
  const echo = bufferOf([await ear(), await ear()], rate);

  const limiter = new Compressor(LIMITER);
  limiter.chain(new Gain(TRIM), context.rawContext.destination);
  const reverb = new Convolver({ normalize: false }).connect(limiter);
  reverb.buffer = new ToneAudioBuffer(echo);
  const bus = (send: number): Gain => new Gain(0).fan(limiter, new Gain(send).connect(reverb));
  const buses = { music: bus(REVERB_SENDS.music), effects: bus(REVERB_SENDS.effects) };
  const ducking = new Gain().connect(buses.music);
  const ducks = new Map<string, Duck>();

  function gainAt(time: number): number {
    return Math.min(1, ...[...ducks.values()].map(({ gain, start, end }) => (start <= time && time < end ? gain : 1)));
  }

  return {
    music: ducking,
    // Panning takes 3 dB from each side.
    effects: new Gain(Math.SQRT2).connect(buses.effects),

    setVolumes(volumes: Volumes): void {
      // Squared, so that even steps sound even.
      for (const name of ['music', 'effects'] as const)
        buses[name].gain.setTargetAtTime(volumes[name] ** 2, context.currentTime, VOLUME_GLIDE);
    },

    duck(cause: string, gain: number, start: number, seconds: number): void {
      const now = context.currentTime;
      ducks.set(cause, { gain, start, end: start + seconds });
      const changes = [...ducks.values()].flatMap((duck) => [duck.start, duck.end]).filter((time) => time > now);
      let last = ducking.gain.getValueAtTime(now);
      ducking.gain.cancelScheduledValues(now);
      for (const time of new Set([now, ...changes.sort((a, b) => a - b)])) {
        const next = gainAt(time);
        ducking.gain.setTargetAtTime(next, time, next < last ? DUCK_FALL : DUCK_RISE);
        last = next;
      }
    },
  };
}

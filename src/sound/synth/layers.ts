// Every instrument and effect is a list of layers of three kinds, which are added together.
import { between } from '../vary.ts';
import { ease, RATE, Resonator, type Samples, silence, whiteNoise } from './signal.ts';

interface Common {
  /** Seconds from the start of the sound. */
  readonly at?: number;
  readonly hertz: number;
  /** Until it has died away. */
  readonly seconds: number;
  readonly gain: number;
  readonly attack?: number;
}

/** One mode of a struck thing: a dying sine. A skin starts `bend` times too high and relaxes. */
interface Ring extends Common {
  readonly kind: 'ring';
  readonly bend?: number;
}

/** Friction or air: a band of noise that dies away as it glides `to` another pitch. */
interface Hiss extends Common {
  readonly kind: 'hiss';
  readonly to?: number;
  readonly q: number;
}

/** A bowed or blown tone. `harmonics` are the strengths of its overtones, and `vibrato` is a share of its pitch. */
interface Hold extends Common {
  readonly kind: 'hold';
  readonly harmonics: readonly number[];
  readonly vibrato: number;
}

export type Layer = Ring | Hiss | Hold;
type Extras<Kind extends Layer> = Partial<Omit<Kind, 'kind' | 'hertz' | 'seconds' | 'gain'>>;

export function ring(hertz: number, seconds: number, gain: number, extras?: Extras<Ring>): Layer {
  return { kind: 'ring', hertz, seconds, gain, ...extras };
}

export function hiss(hertz: number, seconds: number, gain: number, extras?: Extras<Hiss>): Layer {
  return { kind: 'hiss', hertz, seconds, gain, q: 1, ...extras };
}

export function hold(hertz: number, seconds: number, gain: number, extras?: Extras<Hold>): Layer {
  return { kind: 'hold', hertz, seconds, gain, harmonics: [1], vibrato: 0, ...extras };
}

/** The same layers, `delay` seconds later and `gain` times as strong. */
export function placed(layers: readonly Layer[], delay: number, gain = 1): Layer[] {
  return layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + delay, gain: layer.gain * gain }));
}

const TURN = 2 * Math.PI;
/** Leaves room to play a sound a little higher without aliasing. */
const HIGHEST_HERTZ = 0.42 * RATE;
/** How far a ring or a hiss falls in its `seconds`: 50 dB. */
const DECAY = Math.log(10 ** -2.5);
const BEND_SECONDS = 0.03;
/** Pitch, filters and envelopes move slowly enough to be worked out once in this many samples. */
const BLOCK = 16;
const WAVE_LENGTH = 1024;

/** Fills a block with a layer's next samples. `time` is the seconds that have passed. */
type Source = (block: Samples, time: number) => void;

function ringSource({ hertz, bend = 1 }: Ring): Source {
  const phase = { sine: 0, cosine: 1 };
  const step = { sine: 0, cosine: 0 };
  return (block, time) => {
    if (time === 0 || bend !== 1) {
      const angle = (TURN * hertz * (1 + (bend - 1) * Math.exp(-time / BEND_SECONDS))) / RATE;
      step.sine = Math.sin(angle);
      step.cosine = Math.cos(angle);
    }
    let { sine, cosine } = phase;
    for (let index = 0; index < BLOCK; index++) {
      block[index] = sine;
      const next = sine * step.cosine + cosine * step.sine;
      cosine = cosine * step.cosine - sine * step.sine;
      sine = next;
    }
    phase.sine = sine;
    phase.cosine = cosine;
  };
}

function hissSource({ hertz, to = hertz, q, seconds }: Hiss): Source {
  // One filter's skirts are so wide that every hiss would sound white.
  const [first, second] = [new Resonator(), new Resonator()];
  return (block, time) => {
    const centre = to === hertz ? hertz : hertz * (to / hertz) ** (time / seconds);
    if (time === 0 || to !== hertz) {
      first.tune(centre, q);
      second.tune(centre, q);
    }
    // A narrow band holds less of the noise, and should be no quieter for it.
    const makeUp = 0.5 * Math.sqrt((RATE * q) / centre);
    for (let index = 0; index < BLOCK; index++) block[index] = makeUp * second.pass(first.pass(whiteNoise()));
  };
}

function holdSource({ hertz, harmonics, vibrato }: Hold): Source {
  const heard = harmonics.slice(0, Math.floor(HIGHEST_HERTZ / hertz));
  const wave = Float32Array.from({ length: WAVE_LENGTH + 1 }, (_, index) =>
    heard.reduce((sum, gain, overtone) => sum + gain * Math.sin((TURN * (overtone + 1) * index) / WAVE_LENGTH), 0),
  );
  const vibratoHertz = between(4.6, 5.8);
  let reached = between(0, WAVE_LENGTH);
  return (block, time) => {
    // A player settles on a note before shaking it.
    const shake = vibrato * ease(time / 0.6) * Math.sin(TURN * vibratoHertz * time);
    const step = (WAVE_LENGTH * hertz * (1 + shake)) / RATE;
    let position = reached;
    for (let index = 0; index < BLOCK; index++) {
      position += step;
      if (position >= WAVE_LENGTH) position -= WAVE_LENGTH;
      const whole = Math.floor(position);
      const before = wave[whole] ?? 0;
      block[index] = before + ((wave[whole + 1] ?? 0) - before) * (position - whole);
    }
    reached = position;
  };
}

/** Layers come in many shapes, which makes their fields slow to read in a loop. This has one. */
interface Envelope {
  readonly gain: number;
  readonly attack: number;
  readonly seconds: number;
  readonly decay: number;
}

function envelopeOf({ kind, gain, seconds, attack = 0.0005 }: Layer): Envelope {
  return { gain, attack, seconds, decay: kind === 'hold' ? 0 : DECAY / (seconds - attack) };
}

function loudnessAt({ gain, attack, seconds, decay }: Envelope, time: number): number {
  const left = Math.exp(decay * Math.max(0, time - attack));
  return gain * ease(time / attack) * left * ease((seconds - time) / (0.3 * seconds));
}

function addLayer(mix: Samples, layer: Layer): void {
  const source =
    layer.kind === 'ring' ? ringSource(layer) : layer.kind === 'hiss' ? hissSource(layer) : holdSource(layer);
  const envelope = envelopeOf(layer);
  const block: Samples = new Float32Array(BLOCK);
  let start = Math.floor((layer.at ?? 0) * RATE);
  let loudness = 0;
  for (let time = 0; time < envelope.seconds; time += BLOCK / RATE, start += BLOCK) {
    source(block, time);
    const change = (loudnessAt(envelope, time + BLOCK / RATE) - loudness) / BLOCK;
    for (let index = 0; index < BLOCK; index++) {
      mix[start + index] = (mix[start + index] ?? 0) + loudness * (block[index] ?? 0);
      loudness += change;
    }
  }
}

export function render(layers: readonly Layer[]): Samples {
  const mix = silence(Math.max(...layers.map(({ at = 0, seconds }) => at + seconds)) + (2 * BLOCK) / RATE);
  for (const layer of layers) if (layer.hertz < HIGHEST_HERTZ) addLayer(mix, layer);
  return mix;
}

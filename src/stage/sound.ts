const MASTER_GAIN = 0.22;
const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

/** One synthesised voice: a wave, or noise through a low-pass filter, gliding between two pitches as it dies away. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly hertz: readonly [from: number, to: number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
}

export type Cue = readonly Voice[];

export interface Sound {
  /** Never waits: a cue that cannot be heard now is dropped. */
  play(cue: Cue): void;
  setEnabled(enabled: boolean): void;
  /** A host page's switch, apart from the player's. */
  setMuted(muted: boolean): void;
}

function whiteNoise(audio: AudioContext): AudioBuffer {
  const samples = crypto.getRandomValues(new Int8Array(32_768));
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / 128),
    0,
  );
  return buffer;
}

function sing(audio: AudioContext, noise: AudioBuffer, { wave, hertz, seconds, gain, delay = 0 }: Voice): void {
  const start = audio.currentTime + delay;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], start + seconds);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * MASTER_GAIN, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

export function createSound(): Sound {
  let output: { audio: AudioContext; noise: AudioBuffer } | undefined;
  let enabled = false;
  let muted = false;

  function connect(): void {
    if (output) return;
    const audio = new AudioContext();
    output = { audio, noise: whiteNoise(audio) };
    unlock();
  }

  // Browsers start audio only within a gesture, and may stop it again later, so every gesture tries.
  function unlock(): void {
    if (!enabled || output?.audio.state === 'running') return;
    if (output) output.audio.resume().catch(() => {});
    // Opening the device can take tens of milliseconds, which the first move should not wait for.
    else setTimeout(connect);
  }
  for (const gesture of ['pointerup', 'keydown', 'click']) addEventListener(gesture, unlock, { capture: true });

  return {
    play(cue: Cue): void {
      if (!enabled || muted || output?.audio.state !== 'running') return;
      for (const voice of cue) sing(output.audio, output.noise, voice);
    },
    setEnabled(next: boolean): void {
      enabled = next;
    },
    setMuted(next: boolean): void {
      muted = next;
    },
  };
}

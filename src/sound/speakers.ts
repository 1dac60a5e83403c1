// Makes the engine follow what the app wishes. Tone.js is fetched only once there is something to hear.
import type { Clock } from '../play/clock.ts';
import type { GameTypes } from '../play/rules.ts';
import { createCueQueue } from './cue-queue.ts';
import type { Engine } from './engine.ts';
import { type Sound, sound, type TableSounds } from './sound.ts';
import type { Speakers, Wishes } from './wishes.ts';

/** Milliseconds on, off and on again. */
const VIBRATIONS = { light: [25], heavy: [70, 40, 130] };
/** Long enough for the volume to reach nothing, since stopping the device in mid-wave clicks. */
const FADE_MS = 120;

function volumesOf({ preferences, isMuted, isPaused }: Wishes): { music: number; effects: number } {
  if (!preferences?.sound || isMuted || isPaused) return { music: 0, effects: 0 };
  return { music: preferences.musicVolume / 100, effects: preferences.effectsVolume / 100 };
}

/** `device` gives the audio context, once a gesture has opened one. */
export function createSpeakers(clock: Clock, device: () => AudioContext | undefined): Speakers {
  let wishes: Wishes = {};
  let volumes = volumesOf(wishes);
  let audio: AudioContext | undefined;
  let engine: Engine | undefined;
  let hasAskedForEngine = false;
  let tableSounds: TableSounds<GameTypes> | undefined;
  /** On the game's clock. */
  let hushEnd = 0;
  let sleep: ReturnType<typeof setTimeout> | undefined;

  const isSilent = (): boolean => volumes.music + volumes.effects === 0;
  const forEffects = (): Engine | undefined => (volumes.effects > 0 && audio?.state === 'running' ? engine : undefined);
  const cues = createCueQueue(clock, (cue) => forEffects()?.play(cue.effect, cue));
  const followHush = (): void => engine?.hush(Math.max(0, hushEnd - clock.now()) / 1000);

  function followTable(): void {
    const { viewState } = wishes;
    // A band that is only paused keeps its place.
    if (wishes.preferences?.musicVolume === 0) engine?.setMusic(undefined);
    else if (viewState && tableSounds && !isSilent()) engine?.setMusic(tableSounds.musicFor(viewState));
  }

  /** A silent game stops the device and the engine's clock, so it costs nothing. */
  function followVolumes(): void {
    clearTimeout(sleep);
    engine?.setVolumes(volumes);
    if (engine) engine.context.clockSource = isSilent() ? 'offline' : 'timeout';
    if (isSilent()) sleep = setTimeout(() => audio?.suspend().catch(() => {}), FADE_MS);
    else audio?.resume().catch(() => {});
  }

  async function followDevice(): Promise<void> {
    if (audio?.state !== 'running') return;
    if (isSilent()) return followVolumes();
    if (hasAskedForEngine) return;
    hasAskedForEngine = true;
    const code = await import('./engine.ts').catch(() => undefined);
    engine = await code?.createEngine(audio).catch(() => undefined);
    followVolumes();
    followTable();
  }

  async function changeTable({ table }: Wishes): Promise<void> {
    tableSounds = undefined;
    cues.clear();
    const loaded = await table?.loadSounds().catch(() => undefined);
    if (table !== wishes.table) return;
    tableSounds = loaded;
    followTable();
  }

  Object.assign(sound, {
    play: (effect, options) => forEffects() && cues.add({ ...options, effect }),
    murmur: (voice, text) => void forEffects()?.murmur(voice, text),
    hush(ms): void {
      hushEnd = clock.now() + clock.stretch(ms);
      followHush();
    },
    vibrate(force): void {
      // Safari has no vibration, and the others complain of one that comes before a gesture has been finished.
      if (wishes.canVibrate && !wishes.isPaused && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(VIBRATIONS[force]);
    },
  } satisfies Sound);

  return {
    set(changes: Wishes, news: readonly GameTypes['event'][] = []): void {
      const [before, volumesBefore] = [wishes, volumes];
      wishes = changes;
      volumes = volumesOf(wishes);
      const hasNewVolumes = volumes.music !== volumesBefore.music || volumes.effects !== volumesBefore.effects;
      if (wishes.table !== before.table) changeTable(wishes);
      if (hasNewVolumes) followVolumes();
      if (hasNewVolumes || wishes.viewState !== before.viewState) followTable();
      if (audio !== device()) {
        audio = device();
        audio?.addEventListener('statechange', followDevice);
        followDevice();
      }
      const { viewState } = wishes;
      const told = news.flatMap((event) => (viewState && tableSounds?.cuesFor(event, viewState)) ?? []);
      for (const cue of told) {
        sound.play(cue.effect, cue);
        if (cue.vibration) sound.vibrate(cue.vibration);
      }
    },
    press: () => sound.play('press'),
    skip(): void {
      cues.catchUp();
      followHush();
    },
  };
}

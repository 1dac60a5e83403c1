// All of sound that loads with the game: it notes what is wanted, and waits for a gesture.
import type { Clock } from '../play/clock.ts';
import type { Speakers, Wishes } from './wishes.ts';

export function offerSound(clock: Clock): Speakers {
  let wishes: Wishes = {};
  let audio: AudioContext | undefined;
  let isLoading = false;
  let loaded: Speakers | undefined;

  function wake(): void {
    if (wishes.preferences?.sound) {
      audio ??= new AudioContext({ latencyHint: 'balanced' });
      if (audio.state !== 'running' && !wishes.isMuted && !wishes.isPaused) audio.resume().catch(() => {});
    }
    loaded?.set(wishes);
    if (isLoading) return;
    isLoading = true;
    import('./speakers.ts')
      .then(({ createSpeakers }) => {
        loaded = createSpeakers(clock, () => audio);
        loaded.set(wishes);
      })
      // The game plays just as well in silence.
      .catch(() => {});
  }
  // Browsers start audio only just after a gesture, and may stop it again later, so every gesture tries. Opening the
  // device can take tens of milliseconds, which the move should not wait for.
  for (const gesture of ['pointerup', 'keydown', 'click'])
    addEventListener(gesture, () => setTimeout(wake), { capture: true });

  return {
    set(changes, news): void {
      wishes = { ...wishes, ...changes };
      loaded?.set(wishes, news);
    },
    press: () => loaded?.press(),
    skip: () => loaded?.skip(),
  };
}

// Loaded on demand, so that even the names of the files below stay out of the first download.
import { askToKeepStorage } from '../site/site-storage.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { reportStops } from './level/stop-news.ts';
import { type Showcase, type StartOptions, startShowcase } from './showcase/start.ts';
import type { System } from './system.ts';

/** Starts the showcase with what opens levels and the daily puzzle, whose progress it may not reach itself. */
export function openShowcase(system: System, options: StartOptions, localStore: LocalStore): Promise<Showcase> {
  const storage = { localStore, onProgress: askToKeepStorage };
  reportStops(system.app);
  return startShowcase(system, options, {
    loadLevels: async (parts) => (await import('./level/player.ts')).createLevelPlayer(system, storage, parts),
    loadDaily: async (actions) =>
      (await import('./progress/daily-player.ts')).todaysPuzzle(system, localStore, actions),
  });
}

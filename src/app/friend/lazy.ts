// All of play between friends that loads with the game.
import { notLoadedNotice } from '../../modes/notices.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import type { System } from '../system.ts';
import type { Friends } from './start.ts';

export interface LazyFriends {
  /** Resolves once the address's duel has been asked for, so that its table is the first to load. */
  readonly ready?: Promise<void>;
  /** Absent until it has loaded. */
  loaded(): Friends | undefined;
}

/** Loads it when the menu or the lobby asks, or the address has `friend=`. */
export function offerFriends(system: System, localStore: LocalStore, option: string | undefined): LazyFriends {
  const { app, redraw } = system;
  let friends: Friends | undefined;

  async function open(use: (opened: Friends) => unknown): Promise<void> {
    try {
      const { startFriends } = await import('./start.ts');
      friends ??= startFriends(system, localStore);
      await use(friends);
      redraw();
    } catch (error) {
      app.send({ type: 'notify', notice: notLoadedNotice('page for playing a friend', error) });
      app.send({ type: 'close' });
    }
  }

  app.on('friends', () => void open((opened) => opened.showFirstPage()));
  return { ready: option ? open((opened) => opened.follow(option)) : undefined, loaded: () => friends };
}

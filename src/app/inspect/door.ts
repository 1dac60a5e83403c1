import type { Clock } from '../../play/clock.ts';
import type { GameStore } from '../../play/open-game.ts';
import type { Recorder } from '../../play/recorder.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { AppActor } from '../machine.ts';
import { messageOf } from '../notices.ts';
import type { Profile } from '../profiles.ts';
import type { Session, SessionOptions } from '../session.ts';

const ERRORS_KEPT = 20;

/** Someone other than the player, whose games are kept apart and earn nothing. */
export interface Guest {
  store(table: Table<GameTypes>): GameStore<GameTypes>;
  /** Stands in for the player's own. */
  profile(real: Profile): Profile;
  /** The strategy that takes the player's seat, if one does. */
  player(table: Table<GameTypes>): string | undefined;
}

/** Set by the inspector or the showcase while the screen does not show the player's own game. */
export interface Detour {
  /** Stands in for these parts of the session. */
  session?: Partial<Session>;
  /** Nothing may be stored. */
  isSandbox?: boolean;
  /** Ends the inspector's pause, time travel and sandbox. */
  release?: () => void;
  /** Plays each game that is opened from now on. Nothing is stored meanwhile. */
  guest?: Guest;
  /** Loads each table while a scenario is on. */
  loadSession?: (options: SessionOptions) => Promise<Session>;
}

/** What the app lends to the inspector. */
export interface Premises {
  readonly app: AppActor;
  readonly recorder: Recorder;
  readonly clock: Clock;
  readonly detour: Detour;
  readonly tableIds: readonly string[];
  session(): Session | undefined;
  skipMotion(): void;
}

/** The ways into the inspector. This is all of it that loads with the game. */
export function offerInspector(query: URLSearchParams, premises: Premises): void {
  const errors: unknown[] = [];
  const keep = (error: unknown): unknown => errors.push(error) > ERRORS_KEPT && errors.shift();
  let loading: Promise<(open?: boolean) => void> | undefined;

  function toggle(open?: boolean): void {
    loading ??= import('./start.ts').then(({ startInspector }) => startInspector(premises, errors, query));
    loading.then(
      (setOpen) => setOpen(open),
      (error) => {
        loading = undefined;
        const text = `The inspector could not be loaded. Reload to try again. ${messageOf(error)}`;
        premises.app.send({ type: 'notify', notice: { text } });
      },
    );
  }

  addEventListener('error', ({ error }) => error && keep(error));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey }) => {
    const isTyping = document.activeElement?.matches('textarea,[type=search]');
    if ((key === '`' || key === 'F2') && !repeat && !ctrlKey && !metaKey && !isTyping) toggle();
  });
  premises.app.on('inspect', () => toggle(true));
  if (query.has('inspect')) toggle(true);
}

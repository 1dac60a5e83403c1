import { type History, recordedHistory } from '../../inspector/history.ts';
import { veiled } from '../../inspector/secrets.ts';
import type { Track } from '../../inspector/subject.ts';
import type { AppEvent } from '../machine.ts';
import type { Premises } from './door.ts';

/** The app's own machine, or a trace of it. Its context holds no secret, but its errors may quote one. */
export function appTrack({ app, recorder, listings }: Premises, isRevealed: boolean, traced?: History): Track {
  const history = traced ?? recordedHistory(app.logic, recorder.stepsOf(app));

  function examples(): AppEvent[] {
    const { preferences, notices } = app.getSnapshot().context;
    const notice = { text: 'Sent from the inspector.' };
    return [
      ...listings.map(({ id: tableId }) => ({ type: 'changeTable' as const, tableId })),
      { type: 'notify', notice },
      { type: 'dismiss', notice: notices.at(-1) ?? notice },
      { type: 'prefer', changes: { sound: !preferences.sound } },
    ];
  }

  return {
    role: 'app',
    history: isRevealed ? history : veiled(history, (context) => context),
    running: traced ? undefined : { actor: app, recorder, examples },
  };
}

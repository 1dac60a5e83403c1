import type { Clock } from '../../play/clock.ts';
import type { Recorder } from '../../play/recorder.ts';
import type { TableListing } from '../../tables/browser.ts';
import { hotkeyOf } from '../../ui/hotkeys.ts';
import type { AppActor } from '../machine.ts';
import { notLoadedNotice } from '../notices.ts';
import type { Onlooker } from '../session.ts';
import type { StandIns } from '../stand-ins.ts';

const ERRORS_KEPT = 20;

/** What the app lends to the inspector. */
export interface Premises {
  readonly app: AppActor;
  readonly recorder: Recorder;
  readonly clock: Clock;
  readonly session: Onlooker;
  readonly standIns: StandIns;
  readonly listings: readonly TableListing[];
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
        premises.app.send({ type: 'notify', notice: notLoadedNotice('inspector', error) });
      },
    );
  }

  addEventListener('error', ({ error }) => error && keep(error));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('keydown', (event) => {
    const { repeat, ctrlKey, metaKey } = event;
    const isTyping = document.activeElement?.matches('textarea,[type=search],main input');
    if (['`', 'F2'].includes(hotkeyOf(event)) && !repeat && !ctrlKey && !metaKey && !isTyping) toggle();
  });
  premises.app.on('inspect', () => toggle(true));
  if (query.has('inspect')) toggle(true);
}

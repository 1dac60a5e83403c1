import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { MAX_GAME_STEPS } from '../play/recorder.ts';
import type { Subject, Track } from './subject.ts';

/** Each step is sent with its whole context, so a viewer that joins a long game gets only its end. */
const CATCH_UP_STEPS = 200;

/** Loads Stately's viewer into `iframe`, and tells it what the panel is told: no secret that has not been revealed. */
export function connectStately(subject: Subject, iframe: HTMLIFrameElement, signal: AbortSignal): void {
  const inspector = createBrowserInspector({
    iframe,
    maxDeferredEvents: MAX_GAME_STEPS,
    // The default keeps only ten fields of any object.
    serialize: (event) => JSON.parse(JSON.stringify(event)),
  });
  const known = new WeakSet<AnyActorRef>();

  function tell(track: Track | undefined, hasStepped: boolean): void {
    if (!track?.running) return;
    const { history } = track;
    const { actor } = track.running;
    const snapshotAt = (index: number) => ({ value: history.step(index).value, context: history.context(index) });
    const count = known.has(actor) ? Number(hasStepped) : Math.min(CATCH_UP_STEPS, history.length());
    const first = history.length() - count;
    if (!known.has(actor)) inspector.actor(actor, snapshotAt(first));
    known.add(actor);
    for (let index = first; index < history.length(); index++) {
      const { event } = history.step(index);
      inspector.event(actor, event);
      inspector.snapshot(actor, snapshotAt(index), { event });
    }
  }

  function catchUp(stepped?: Track['role']): void {
    for (const role of ['app', 'game'] as const) tell(subject.situation()[role], role === stepped);
  }

  // Until the frame has loaded, the library has nowhere to post to, and drops what it is given.
  const start = (): void => {
    catchUp();
    signal.addEventListener('abort', subject.subscribe(catchUp));
  };
  iframe.addEventListener('load', start, { once: true, signal });
}

import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { times } from '../play/lists.ts';
import { MAX_GAME_STEPS } from '../play/recorder.ts';
import type { Step } from './history.ts';
import type { Subject } from './subject.ts';
import { systemOf } from './system.ts';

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
  /** The serial of the last step that each actor has had sent. */
  const sentUpTo = new WeakMap<AnyActorRef, Step['serial']>();

  function sendNewSteps(): void {
    const { actors, messages } = systemOf(subject);
    const refAt = (path?: string): AnyActorRef | undefined =>
      actors.find((node) => node.path === path)?.track?.running?.actor;
    for (const { track } of actors) {
      if (!track?.running) continue;
      const { history } = track;
      const { actor } = track.running;
      const snapshotAt = (index: number) => ({ value: history.step(index).value, context: history.context(index) });
      const count = Math.min(CATCH_UP_STEPS, history.length());
      const recent = times(count, (offset) => history.length() - count + offset);
      const isKnown = sentUpTo.has(actor);
      if (!isKnown) inspector.actor(actor, snapshotAt(history.length() - count));
      const sent = isKnown ? recent.findLastIndex((index) => history.step(index).serial === sentUpTo.get(actor)) : -1;
      for (const index of recent.slice(sent + 1)) {
        const { event, serial } = history.step(index);
        const source = refAt(messages.findLast((message) => message.serial === serial)?.from?.path);
        inspector.event(actor, event, { source });
        inspector.snapshot(actor, snapshotAt(index), { event });
        sentUpTo.set(actor, serial);
      }
    }
  }

  // Until the iframe has loaded, the library has nowhere to post to, and drops what it is given.
  function start(): void {
    sendNewSteps();
    subject.recorder.listeners.add(sendNewSteps);
    signal.addEventListener('abort', () => subject.recorder.listeners.delete(sendNewSteps));
    signal.addEventListener('abort', subject.subscribe(sendNewSteps));
  }
  iframe.addEventListener('load', start, { once: true, signal });
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { acceptedEvents } from '../diagnosis.ts';
import { eventWords } from '../wording.ts';
import type { Desk } from './desk.ts';

const TYPED_EVENT = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.pipe(v.string(), v.nonEmpty()) }));

export function Send({ desk: { subject, situation, track, attempt } }: { desk: Desk }): JSX.Element {
  const [typed, setTyped] = useState('');
  const running = track.role === 'game' && situation.visiting !== undefined ? undefined : track.running;
  if (!running)
    return (
      <p class="pane hint">
        This step is not running.{track.role === 'game' && situation.canBranch && ' Play from Here first.'}
      </p>
    );
  // XState's own events are not for a person to send.
  const events = acceptedEvents(running).filter(({ type }) => !type.startsWith('xstate.'));
  const example = JSON.stringify(events[0] ?? { type: '…' });

  function sendTyped(): Promise<void> {
    const parsed = v.safeParse(TYPED_EVENT, typed);
    if (!parsed.success)
      throw new Error(`An event is JSON with a "type", in straight double quotes, such as ${example}.`);
    return subject.send(track.role, parsed.output);
  }

  return (
    <div class="pane">
      <h3>Accepted now</h3>
      <div class="chips">
        {events.map((event) => (
          <button
            key={JSON.stringify(event)}
            type="button"
            title={JSON.stringify(event)}
            onClick={() => attempt(() => subject.send(track.role, event))}
          >
            {eventWords(event)}
          </button>
        ))}
      </div>
      {events.length === 0 && <p class="hint">This state accepts no event.</p>}
      <h3>Any other</h3>
      <textarea
        aria-label="Event as JSON"
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        placeholder={example}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="button" class="primary" onClick={() => attempt(sendTyped)}>
        Send Event
      </button>
      {!situation.isSandbox && <p class="hint">Sending moves you to a sandbox copy. Your own game stays as it is.</p>}
    </div>
  );
}

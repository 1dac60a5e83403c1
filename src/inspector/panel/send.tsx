import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { acceptedEvents } from '../diagnosis.ts';
import { eventWords } from '../wording.ts';
import type { Panel } from './panel.ts';

const TYPED_EVENT = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.pipe(v.string(), v.nonEmpty()) }));

export function Send({
  panel: { subject, situation, system, machine, track, attempt },
}: {
  panel: Panel;
}): JSX.Element {
  const [typed, setTyped] = useState('');
  const to = machine === system.game ? 'game' : 'app';
  if (to === 'app' && machine !== system.root)
    return (
      <p class="pane hint">Events can be sent only to the app and to the table. Choose one of them under Machine.</p>
    );
  const running = to === 'game' && situation.visiting !== undefined ? undefined : track.running;
  if (!running)
    return (
      <p class="pane hint">
        This step is not running.{to === 'game' && situation.canBranch && ' Play from Here first.'}
      </p>
    );
  // XState's own events are not for a person to send.
  const events = acceptedEvents(running).filter(
    ({ type }) => !type.startsWith('xstate.') && !(to === 'app' && subject.isForActors(type)),
  );
  const example = JSON.stringify(events[0] ?? { type: '…' });

  function sendTyped(): Promise<void> {
    const parsed = v.safeParse(TYPED_EVENT, typed);
    if (!parsed.success)
      throw new Error(`An event is JSON with a "type", in straight double quotes, such as ${example}.`);
    return subject.send(to, parsed.output);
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
            onClick={() => attempt(() => subject.send(to, event))}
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

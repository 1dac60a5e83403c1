import type { JSX } from 'preact';
import { leavesOf } from '../chart.ts';
import { diagnose, duration } from '../diagnosis.ts';
import type { Role } from '../subject.ts';
import { type Desk, lacksSecrets, machineName } from './desk.ts';
import { useTicking } from './hooks.ts';
import { Tool } from './icons.tsx';

export function Toolbar({ desk, close }: { desk: Desk; close: () => void }): JSX.Element {
  const { subject, situation, track, attempt } = desk;
  const { app, game, isPaused, isRevealed } = situation;
  return (
    <div class="toolbar">
      <h2>Inspector</h2>
      <select
        aria-label="Machine"
        value={track.role}
        onChange={(event) => desk.choose(event.currentTarget.value as Role)}
      >
        {[app, game].map(
          (each) =>
            each && (
              <option key={each.role} value={each.role}>
                {machineName(each)}
              </option>
            ),
        )}
      </select>
      <Tool
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Resume' : 'Pause'}
        isWorded
        onClick={() => subject.setPaused(!isPaused)}
      />
      <Tool icon="step" label="Step" isWorded onClick={() => attempt(subject.step)} />
      {!lacksSecrets(situation) && (
        <Tool
          icon="eye"
          label="Reveal Secrets"
          isWorded
          pressed={isRevealed}
          onClick={() => attempt(() => subject.setRevealed(!isRevealed))}
        />
      )}
      <Tool icon="close" label="Close Inspector" onClick={close} />
    </div>
  );
}

/** Always in view: where the machine is now, for how long, and what it waits for. */
export function StatusLine({ desk, stoppedAt }: { desk: Desk; stoppedAt?: string }): JSX.Element {
  useTicking();
  const { track, situation } = desk;
  const present = diagnose(track);
  const { verdict, state, forMs, reason } = desk.isLatest
    ? present
    : {
        verdict: 'past',
        state: leavesOf(track.history.step(desk.index).value).join(', '),
        forMs: undefined,
        reason: `Step ${desk.index + 1} of ${track.history.length()}. The last is in ${present.state}.`,
      };
  const isPaused = situation.isPaused && !['crashed', 'stuck', 'past'].includes(verdict);
  const shown = isPaused ? (stoppedAt ? 'breakpoint' : 'paused') : verdict;
  return (
    <section class="status" aria-label="Status" data-verdict={shown}>
      <span class="verdict" role="status">
        {shown}
      </span>
      <code>{state}</code>
      {forMs !== undefined && <time>{duration(forMs)}</time>}
      <span class="reason">
        {stoppedAt && `Stopped on entering ${stoppedAt}. `}
        {situation.trace && track.role === 'game' ? `When exported: ${situation.trace.summary}` : reason}
      </span>
    </section>
  );
}

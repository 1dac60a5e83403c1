import type { ComponentChildren, JSX } from 'preact';
import { leavesOf } from '../chart.ts';
import { duration, waitsOf } from '../diagnosis.ts';
import { lastStep } from '../history.ts';
import type { Track } from '../subject.ts';
import { type Desk, machineName } from './desk.ts';
import { FaultCard } from './fault.tsx';
import { useTicking } from './hooks.ts';

function Machine({ desk, track, children }: { desk: Desk; track: Track; children?: ComponentChildren }): JSX.Element {
  const waits = track.running ? waitsOf(track.running) : [];
  return (
    <li>
      <button type="button" aria-pressed={desk.track.role === track.role} onClick={() => desk.choose(track.role)}>
        <b>{machineName(track)}</b> <span>{leavesOf(lastStep(track.history).value).join(', ')}</span>
      </button>
      <ul>
        {waits.map(({ name, ranMs, dueMs }) => (
          <li key={name}>
            <p>
              <b>{name}</b>{' '}
              <span>
                running for {duration(ranMs)}
                {dueMs !== undefined && ` of ${duration(dueMs)}`}
              </span>
            </p>
          </li>
        ))}
        {children}
      </ul>
    </li>
  );
}

/** The actor tree, and whatever has gone wrong in it. */
export function Actors({ desk }: { desk: Desk }): JSX.Element {
  useTicking();
  const { app, game, faults } = desk.situation;
  const crash = game && lastStep(game.history).fault;
  // A crash of the player's own game is also reported to the page.
  const all = [...(crash ? [crash] : []), ...faults.filter(({ stack }) => stack !== crash?.stack).reverse()];
  return (
    <div class="pane">
      <ul class="actors" aria-label="Actor tree">
        <Machine desk={desk} track={app}>
          {game && <Machine desk={desk} track={game} />}
        </Machine>
      </ul>
      <h3>Errors</h3>
      {all.length === 0 && <p class="hint">None since the page opened.</p>}
      {all.map((fault, index) => (
        <FaultCard key={index} desk={desk} fault={fault} />
      ))}
    </div>
  );
}

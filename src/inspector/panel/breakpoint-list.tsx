import type { JSX } from 'preact';
import { pathsOf } from '../chart.ts';
import type { Desk } from './desk.ts';

export function Breakpoints({ desk: { track, breakpoints, toggleBreakpoint } }: { desk: Desk }): JSX.Element {
  return (
    <div class="pane">
      <p class="hint">Pause on entering a state. Clicking a state in the chart does the same.</p>
      {[...pathsOf(track.history.chart)].slice(1).map(([id, path]) => (
        <label key={id} class="break">
          <input type="checkbox" checked={breakpoints.has(id)} onChange={() => toggleBreakpoint(id)} />
          {path}
        </label>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { budgetOf } from '../../../rooms/budget.ts';
import type { LoadedRoom } from '../../../rooms/loaded-room.ts';
import { Part } from '../../part.tsx';

function Lines({
  title,
  lines = [],
}: {
  readonly title: string;
  readonly lines?: readonly string[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class="lines">
      <h4>{title}</h4>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function ReportPart({ room }: { readonly room: LoadedRoom }): JSX.Element {
  const budget = budgetOf(room.costs);
  return (
    <Part title="Report" summary={budget.some(({ share }) => share > 1) ? 'Heavy for a phone' : undefined}>
      <Lines title="Settings" lines={room.problem ? [room.problem] : []} />
      <Lines title="Found" lines={room.found} />
      <Lines title="Assumed" lines={room.assumed} />
      <Lines title="Credits" lines={room.credits} />
      <div class="lines">
        <h4>Phone budget</h4>
        {budget.map(({ words, share }) => (
          <p key={words} class="cost" data-over={share > 1 || undefined} style={`--share:${Math.min(1, share) * 100}%`}>
            {words}
          </p>
        ))}
      </div>
    </Part>
  );
}

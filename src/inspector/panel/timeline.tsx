import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Tool } from '../../dock/tool.tsx';
import { at } from '../../play/lists.ts';
import { duration } from '../diagnosis.ts';
import type { History } from '../history.ts';
import { eventWords, outcomeWords } from '../wording.ts';
import type { Panel } from './panel.ts';
import { REM, type RowContent, RowList } from './row-list.tsx';

/** Two lines of text. */
const ROW = 2.75 * REM;

/** The steps whose words hold the filter. Only steps that are new since the last call are read. */
function useMatches(history: History, filter: string): readonly number[] {
  const wanted = filter.trim().toLowerCase();
  // The first step changes when the recorder is full, and every index with it.
  const found = useMemo(() => ({ read: 0, indices: [] as number[] }), [history, wanted, wanted && history.step(0).at]);
  for (; found.read < history.length(); found.read++) {
    const words = wanted && `${eventWords(history.step(found.read).event)} ${outcomeWords(history, found.read)}`;
    if (words.toLowerCase().includes(wanted)) found.indices.push(found.read);
  }
  return found.indices;
}

function gapBefore(history: History, index: number): string {
  const [before, now] = [index > 0 ? history.step(index - 1).at : null, history.step(index).at];
  return before === null || now === null ? '' : `+${duration(now - before)}`;
}

export function Timeline({ panel }: { panel: Panel }): JSX.Element {
  const { track, index, isLatest, pick } = panel;
  const { history } = track;
  const [filter, setFilter] = useState('');
  const matches = useMatches(history, filter);

  function row(position: number): RowContent {
    const step = at(matches, position);
    const { event, ignored, fault } = history.step(step);
    return {
      kind: fault ? 'crashed' : ignored && 'ignored',
      content: (
        <>
          <span class="number">{step + 1}</span>
          <b>{eventWords(event)}</b>
          <time>{gapBefore(history, step)}</time>
          <span class="outcome">{outcomeWords(history, step)}</span>
        </>
      ),
    };
  }

  return (
    <div class="timeline">
      <RowList
        name="Timeline"
        noun="Step"
        rowHeight={ROW}
        count={matches.length}
        total={history.length()}
        selected={matches.findLastIndex((each) => each <= index)}
        isFollowing={isLatest}
        filter={filter}
        setFilter={setFilter}
        pick={(position) => pick(position === undefined ? undefined : matches[position])}
        tools={
          <Tool
            icon="ignored"
            label="Ignored Only"
            pressed={filter === 'ignored'}
            onClick={() => setFilter(filter === 'ignored' ? '' : 'ignored')}
          />
        }
        draw={() => ({ row })}
      />
      <input
        type="range"
        aria-label="Step shown"
        min={1}
        max={history.length()}
        value={index + 1}
        onInput={(event) => pick(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Actors } from './actors.tsx';
import { Breakpoints } from './breakpoint-list.tsx';
import { ChartPane } from './chart-pane.tsx';
import type { Desk } from './desk.ts';
import { Tool } from './icons.tsx';
import { Send } from './send.tsx';
import { Stately } from './stately.tsx';
import { StepDetail } from './step-detail.tsx';
import { Timeline } from './timeline.tsx';
import { TracePane } from './trace-pane.tsx';

const PANES = { Chart: ChartPane, Timeline, Actors, Context: StepDetail, Send, Breaks: Breakpoints, Trace: TracePane };
type Tab = keyof typeof PANES | 'Stately';

interface TabsProps {
  readonly tabs: readonly Tab[];
  readonly current: Tab;
  readonly select: (tab: Tab) => void;
}

function Tabs({ tabs, current, select }: TabsProps): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const index = tabs.indexOf(current);
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }
  return (
    <div role="tablist" aria-label="Panes" onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => select(tab)}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}

/** Given room, the chart and the timeline are always in view. Otherwise they are tabs like the rest. */
export function Panes({
  desk,
  isRoomy,
  withStately,
}: {
  desk: Desk;
  isRoomy: boolean;
  withStately: boolean;
}): JSX.Element {
  const [chosen, setChosen] = useState<Tab | undefined>(withStately ? 'Stately' : undefined);
  const [isChartAlone, setChartAlone] = useState(false);
  const tabs = [...Object.keys(PANES).slice(isRoomy ? 2 : 0), ...(withStately ? ['Stately'] : [])] as Tab[];
  const current = chosen && tabs.includes(chosen) ? chosen : !isRoomy ? 'Chart' : desk.isLatest ? 'Actors' : 'Context';
  const Pane = current === 'Stately' ? undefined : PANES[current];
  const isSplit = isRoomy && !!Pane;
  return (
    <div class="panes" data-layout={isSplit ? (isChartAlone ? 'chart' : 'split') : 'tabs'}>
      {isSplit && (
        <ChartPane desk={desk}>
          <Tool icon="expand" label="Chart Alone" pressed={isChartAlone} onClick={() => setChartAlone(!isChartAlone)} />
        </ChartPane>
      )}
      {isSplit && <Timeline desk={desk} />}
      <div class="tabbed">
        <Tabs tabs={tabs} current={current} select={setChosen} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must be able to reach it. */}
        <div role="tabpanel" aria-labelledby={`tab-${current}`} tabIndex={0}>
          {Pane && <Pane desk={desk} />}
          {withStately && <Stately desk={desk} isShown={!Pane} />}
        </div>
      </div>
    </div>
  );
}

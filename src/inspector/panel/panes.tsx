import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Tabbed } from '../../dock/tabs.tsx';
import { Tool } from '../../dock/tool.tsx';
import { Actors } from './actors.tsx';
import { Breakpoints, ChartPane } from './chart-pane.tsx';
import type { Panel } from './panel.ts';
import { Send } from './send.tsx';
import { SequencePane } from './sequence-pane.tsx';
import { StepDetail } from './step-detail.tsx';
import { Timeline } from './timeline.tsx';
import { TracePane } from './trace-pane.tsx';

const DIAGRAMS = { Chart: ChartPane, Sequence: SequencePane };
const DETAILS = { Actors, Context: StepDetail, Send, Breaks: Breakpoints, Trace: TracePane };
const PANES = { ...DIAGRAMS, Timeline, ...DETAILS };
type Tab = keyof typeof PANES | 'Stately';

interface PanesProps {
  readonly panel: Panel;
  readonly isRoomy: boolean;
  readonly withStately: boolean;
}

/** Stately's own viewer, which is a page on another origin. It exists only under `?inspect=stately`. */
function Stately({ panel: { subject, attempt }, isShown }: { panel: Panel; isShown: boolean }): JSX.Element {
  const iframe = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const closed = new AbortController();
    attempt(async () => {
      const { connectStately } = await import('../stately.ts');
      if (iframe.current) connectStately(subject, iframe.current, closed.signal);
    });
    return () => closed.abort();
  }, [subject]);
  return <iframe ref={iframe} title="Stately’s inspector" hidden={!isShown} />;
}

/** Given room, the timeline and one of the two diagrams are always in view. Otherwise they are tabs like the rest. */
export function Panes({ panel, isRoomy, withStately }: PanesProps): JSX.Element {
  const [chosen, setChosen] = useState<Tab | undefined>(withStately ? 'Stately' : undefined);
  const [diagram, setDiagram] = useState<keyof typeof DIAGRAMS>('Chart');
  const [isAlone, setAlone] = useState(false);
  const tabs = [...Object.keys(isRoomy ? DETAILS : PANES), ...(withStately ? ['Stately'] : [])] as Tab[];
  const current = chosen && tabs.includes(chosen) ? chosen : !isRoomy ? diagram : panel.isLatest ? 'Actors' : 'Context';
  const Pane = current === 'Stately' ? undefined : PANES[current];
  const Diagram = DIAGRAMS[diagram];
  const isSplit = isRoomy && !!Pane;
  return (
    <div class="panes" data-layout={isSplit ? (isAlone ? 'diagram' : 'split') : 'tabs'}>
      {isSplit && (
        <Tabbed label="Diagrams" tabs={['Chart', 'Sequence']} current={diagram} select={setDiagram}>
          <Diagram panel={panel}>
            <Tool icon="expand" label={`${diagram} Alone`} pressed={isAlone} onClick={() => setAlone(!isAlone)} />
          </Diagram>
        </Tabbed>
      )}
      {isSplit && <Timeline panel={panel} />}
      <Tabbed label="Panes" tabs={tabs} current={current} select={setChosen}>
        {Pane && <Pane panel={panel} />}
        {withStately && <Stately panel={panel} isShown={!Pane} />}
      </Tabbed>
    </div>
  );
}

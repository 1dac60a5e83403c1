import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Tool } from '../../dock/tool.tsx';
import { activeIds, type Chart, leavesOf, pathsOf } from '../chart.ts';
import { Drawing } from '../diagram/drawing.tsx';
import { type Box, type Layout, layOutChart } from '../diagram/layout.ts';
import { type Camera, createCamera } from './camera.ts';
import { useSize } from './hooks.ts';
import { nodeName, type Panel } from './panel.ts';

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const LAYOUTS_KEPT = 8;

/** By the chart's JSON, because each new game makes a new machine with the same chart. */
const layouts = new Map<string, Promise<Layout>>();

function useLayout(chart: Chart): Layout | Error | undefined {
  const key = useMemo(() => JSON.stringify(chart), [chart]);
  const [done, setDone] = useState<{ key: string; result: Layout | Error }>();
  useEffect(() => {
    let isWanted = true;
    if (layouts.size > LAYOUTS_KEPT) layouts.clear();
    const layout = layouts.get(key) ?? layOutChart(JSON.parse(key));
    layouts.set(key, layout);
    layout.catch((error) => new Error(error?.message)).then((result) => isWanted && setDone({ key, result }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return done?.key === key ? done.result : undefined;
}

/** The innermost active state, and of several the one that the last transition led into. */
function focusOf(layout: Layout, active: ReadonlySet<string>, target: string | undefined): Box | undefined {
  const leaves = layout.states.filter(
    ({ state }) => active.has(state.id) && !['compound', 'parallel'].includes(state.kind),
  );
  return leaves.find(({ state }) => target && state.id.startsWith(target)) ?? leaves[0];
}

export function ChartPane({ panel, children }: { panel: Panel; children?: ComponentChildren }): JSX.Element {
  const { track, index, breakpoints } = panel;
  const { chart } = track.history;
  const result = useLayout(chart);
  const layout = result instanceof Error ? undefined : result;
  const [mode, setMode] = useState<'follow' | 'fit' | 'free'>('follow');
  const [size, sizeRef] = useSize();
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera | undefined>(undefined);
  const { value, taken } = track.history.step(index);
  const active = activeIds(chart, value);
  const focus = layout && focusOf(layout, active, chart.transitions.find(({ id }) => id === taken.at(-1))?.targets[0]);

  useLayoutEffect(() => {
    const svg = content.current?.ownerSVGElement;
    if (svg && content.current) camera.current = createCamera(svg, content.current, () => setMode('free'));
  }, []);
  useLayoutEffect(() => setMode('follow'), [layout]);
  function aim(recentre: boolean): void {
    const whole = layout && { x: 0, y: 0, width: layout.width, height: layout.height };
    if (!whole || size.width === 0) return;
    if (mode === 'fit') camera.current?.fit(whole);
    if (mode === 'follow') camera.current?.follow(whole, focus ?? whole, recentre);
  }
  useLayoutEffect(() => aim(true), [layout, mode, size]);
  useLayoutEffect(() => aim(false), [focus]);

  function steer(move: (camera: Camera) => void): void {
    setMode('free');
    if (camera.current) move(camera.current);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const pan = (x: number, y: number) => (): void => steer((view) => view.panBy(x * PAN_STEP, y * PAN_STEP));
    const zoomBy = (factor: number) => (): void => steer((view) => view.zoomBy(factor));
    const action = {
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
      '+': zoomBy(ZOOM_STEP),
      '=': zoomBy(ZOOM_STEP),
      '-': zoomBy(1 / ZOOM_STEP),
      '0': () => setMode('fit'),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  function onClick({ target }: MouseEvent): void {
    const id = (target as Element).closest<SVGElement>('[data-state-id]')?.dataset.stateId;
    if (id && id !== chart.states[0]?.id) panel.toggleBreakpoint(id);
  }

  return (
    <div class="chart" ref={sizeRef}>
      <svg
        role="img"
        aria-label={`Statechart of ${nodeName(panel.machine)}, in ${leavesOf(value).join(' and ')}`}
        aria-keyshortcuts="ArrowLeft ArrowRight ArrowUp ArrowDown + - 0"
        tabindex={0}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <g ref={content}>
          {layout && <Drawing layout={layout} active={active} taken={taken} breakpoints={breakpoints} />}
        </g>
      </svg>
      {!layout && (
        <p>{result instanceof Error ? `The chart could not be drawn. ${result.message}` : 'Drawing the chart…'}</p>
      )}
      <div class="chart-tools">
        <Tool icon="minus" label="Zoom Out" onClick={() => steer((view) => view.zoomBy(1 / ZOOM_STEP))} />
        <Tool icon="plus" label="Zoom In" onClick={() => steer((view) => view.zoomBy(ZOOM_STEP))} />
        <Tool icon="fit" label="Fit Chart" pressed={mode === 'fit'} onClick={() => setMode('fit')} />
        <Tool icon="follow" label="Follow State" pressed={mode === 'follow'} onClick={() => setMode('follow')} />
        {children}
      </div>
    </div>
  );
}

export function Breakpoints({ panel: { track, breakpoints, toggleBreakpoint } }: { panel: Panel }): JSX.Element {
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

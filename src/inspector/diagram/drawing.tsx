import type { JSX } from 'preact';
import { at } from '../../play/lists.ts';
import { type Arrow, type Layout, type Line, METRICS, type PlacedState } from './layout.ts';

const CORNER = 8;

export interface Highlights {
  readonly active?: ReadonlySet<string>;
  readonly taken?: readonly string[];
  readonly breakpoints?: ReadonlySet<string>;
}

/** The line through the points, with its corners rounded. */
function pathOf(points: Arrow['points']): string {
  const turns = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
    const towards = ({ x, y }: typeof point): string => {
      const share = Math.min(0.5, CORNER / Math.hypot(x - point.x, y - point.y));
      return `${Math.round(point.x + (x - point.x) * share)} ${Math.round(point.y + (y - point.y) * share)}`;
    };
    return `L${towards(before)}Q${point.x} ${point.y} ${towards(after)}`;
  });
  return turns.join('');
}

function isLit({ transitionId }: Line, { taken }: Highlights): boolean {
  return transitionId !== undefined && !!taken?.includes(transitionId);
}

function texts(lines: readonly Line[], x: number, top: number, highlights: Highlights): JSX.Element[] {
  return lines.map((line, index) => {
    const [, event, guard] = /^([^[]*)(.*)$/s.exec(line.text) ?? [];
    return (
      <text
        key={index}
        class={line.kind}
        data-lit={isLit(line, highlights) || undefined}
        x={x}
        y={top + index * METRICS.line + 12}
      >
        {event}
        {guard && <tspan class="guard">{guard}</tspan>}
      </text>
    );
  });
}

function drawState({ state, lines, x, y, width, height }: PlacedState, highlights: Highlights): JSX.Element {
  return (
    <g
      key={state.id}
      class={`state ${state.kind}`}
      data-state-id={state.id}
      data-active={highlights.active?.has(state.id) || undefined}
    >
      <rect x={x} y={y} width={width} height={height} rx={9} />
      {state.kind === 'final' && <rect x={x + 3} y={y + 3} width={width - 6} height={height - 6} rx={6} />}
      <text class="name" x={x + METRICS.padding} y={y + 19}>
        {state.key}
      </text>
      {texts(lines, x + METRICS.padding, y + METRICS.title - 3, highlights)}
      {highlights.breakpoints?.has(state.id) && <circle class="breakpoint" cx={x + 1} cy={y + 1} r={7} />}
    </g>
  );
}

function drawArrow({ id, points, lines }: Arrow, highlights: Highlights): JSX.Element {
  const lit = lines.some((line) => isLit(line, highlights));
  const start = at(points, 0);
  return (
    <g key={id} class="arrow" data-lit={lit || undefined}>
      <path d={pathOf(points)} marker-end={`url(#${lit ? 'lit-head' : 'head'})`} />
      {lines.length === 0 && <circle cx={start.x} cy={start.y} r={5} />}
    </g>
  );
}

function drawLabel({ id, label, lines }: Arrow, highlights: Highlights): JSX.Element | undefined {
  return (
    label && (
      <g key={id} class="label" data-lit={lines.some((line) => isLit(line, highlights)) || undefined}>
        <rect {...label} rx={5} />
        {texts(lines, label.x + 5, label.y + 2, highlights)}
      </g>
    )
  );
}

/** A statechart as SVG shapes. The panel and the manual both draw with this. */
export function Drawing({ layout, ...highlights }: Highlights & { layout: Layout }): JSX.Element {
  return (
    <g class="drawing">
      {['head', 'lit-head'].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 9 9"
          refX={8}
          refY={4.5}
          markerWidth={9}
          markerHeight={9}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0L9 4.5L0 9z" />
        </marker>
      ))}
      {layout.states.map((placed) => drawState(placed, highlights))}
      <g>{layout.arrows.map((arrow) => drawArrow(arrow, highlights))}</g>
      <g>{layout.arrows.map((arrow) => drawLabel(arrow, highlights))}</g>
    </g>
  );
}

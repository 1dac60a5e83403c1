import type { ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs/lib/elk-api.js';
import { at } from '../../play/lists.ts';
import type { Chart, ChartState, ChartTransition } from '../chart.ts';

/** All text is monospaced, so that a chart is laid out alike in every browser and in Node. */
export const METRICS = { titleChar: 8.5, char: 7.3, title: 28, line: 16, padding: 10 } as const;
const DOT = 4;
/** A state with more arrows than this is a hub. It is drawn tall, with its labels stacked beside it. */
const HUB_ARROWS = 8;
const ARROW_PITCH = 14;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Line {
  readonly text: string;
  readonly kind: 'event' | 'action' | 'invoke';
  readonly transitionId?: string;
}

export interface PlacedState extends Box {
  readonly state: ChartState;
  readonly lines: readonly Line[];
}

/** All the transitions from one state to another, or the mark of an initial state, which has no lines. */
export interface Arrow {
  readonly id: string;
  readonly points: readonly ElkPoint[];
  readonly label?: Box;
  readonly lines: readonly Line[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly arrows: readonly Arrow[];
}

const SPACING = {
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '9',
  'elk.spacing.edgeLabel': '3',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '9',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

function widthOf(lines: readonly Line[]): number {
  return Math.ceil(Math.max(0, ...lines.map(({ text }) => text.length)) * METRICS.char);
}

function linesInside({ id, entry, exit, invokes }: ChartState, { transitions }: Chart): Line[] {
  const staying = transitions.filter(({ source, targets }) => source === id && targets.length === 0);
  return [
    ...entry.map((name): Line => ({ kind: 'action', text: `entry / ${name}` })),
    ...invokes.map((name): Line => ({ kind: 'invoke', text: `invoke ${name}` })),
    ...exit.map((name): Line => ({ kind: 'action', text: `exit / ${name}` })),
    ...staying.map(
      ({ id: transitionId, label, actions }): Line => ({
        kind: 'event',
        text: [label, actions.join(', ')].filter(Boolean).join(' / '),
        transitionId,
      }),
    ),
  ];
}

/** Neighbours that do the same thing say so once, below the last of them. */
function linesAlong(transitions: readonly ChartTransition[]): Line[] {
  // Those that do nothing go last, where they cannot seem to share another's actions.
  const bundle = transitions.toSorted((a, b) => Number(a.actions.length === 0) - Number(b.actions.length === 0));
  return bundle.flatMap(({ id, label, actions }, index): Line[] => {
    const event: Line = { kind: 'event', text: label, transitionId: id };
    const isShared = bundle[index + 1]?.actions.join() === actions.join();
    return actions.length === 0 || isShared ? [event] : [event, { kind: 'action', text: `/ ${actions.join(', ')}` }];
  });
}

function arrowsAt(id: string, { transitions }: Chart): number {
  const ends = transitions.flatMap(({ source, targets }) => targets.map((target) => [source, target]));
  return new Set(ends.filter((pair) => pair.includes(id)).map(String)).size;
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

export async function layOutChart(chart: Chart): Promise<Layout> {
  // ELK is most of the inspector's bytes, so the rest of the panel does not wait for it.
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const nodeId = (id: string): string => `state${chart.states.findIndex((state) => state.id === id)}`;
  const hasHub = chart.states.some(({ id }) => arrowsAt(id, chart) > HUB_ARROWS);
  const nodes = new Map<string, ElkNode>();
  const edges: ElkExtendedEdge[] = [];
  const labels = new Map<string, Line[]>();

  function node(state: ChartState): ElkNode {
    const lines = linesInside(state, chart);
    const width = Math.ceil(Math.max(widthOf(lines), state.key.length * METRICS.titleChar)) + 2 * METRICS.padding;
    const height = METRICS.title + lines.length * METRICS.line + (lines.length > 0 ? 4 : 0);
    const inner = chart.states.filter(({ parent }) => parent === state.id);
    const id = nodeId(state.id);
    const starts = inner.filter(({ isInitial }) => isInitial).slice(0, 1);
    for (const start of starts) edges.push({ id: `${id}arrow`, sources: [`${id}dot`], targets: [nodeId(start.id)] });
    const layoutOptions = {
      ...SPACING,
      'elk.padding': `[top=${height + 6},left=14,bottom=14,right=14]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // Inside a hierarchy that runs downwards, ELK reads this pair turned on its side.
      'elk.nodeSize.minimum': hasHub ? `(${width},${height})` : `(${height},${width})`,
    };
    const children = [...starts.map(() => ({ id: `${id}dot`, width: DOT, height: DOT })), ...inner.map(node)];
    const reach = hasHub ? arrowsAt(state.id, chart) * ARROW_PITCH : 0;
    const made = inner.length > 0 ? { id, children, layoutOptions } : { id, width, height: Math.max(height, reach) };
    nodes.set(state.id, made);
    return made;
  }

  const root = node(at(chart.states, 0));
  for (const { id: source } of chart.states) {
    const leaving = chart.transitions.filter((transition) => transition.source === source);
    for (const target of new Set(leaving.flatMap(({ targets }) => targets))) {
      const lines = linesAlong(leaving.filter(({ targets }) => targets.includes(target)));
      const id = `arrow${edges.length}`;
      const size = { width: widthOf(lines) + 10, height: lines.length * METRICS.line + 4 };
      labels.set(id, lines);
      const label = { text: id, ...size, layoutOptions: { 'elk.edgeLabels.inline': 'true' } };
      edges.push({ id, sources: [nodeId(source)], targets: [nodeId(target)], labels: [label] });
    }
  }

  // ELK writes its positions into the graph that it is given.
  const graph: ElkNode = await new Elk().layout({
    id: 'graph',
    children: [root],
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.direction': hasHub ? 'RIGHT' : 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });
  return {
    ...boxOf(graph),
    states: chart.states.map((state) => ({
      state,
      lines: linesInside(state, chart),
      ...boxOf(nodes.get(state.id) ?? {}),
    })),
    arrows: edges.map(({ id, sections = [], labels: [label] = [] }) => ({
      id,
      points: sections
        .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
        .map(boxOf),
      label: label && boxOf(label),
      lines: labels.get(id) ?? [],
    })),
  };
}

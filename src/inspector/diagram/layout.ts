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

function sizeOf(state: ChartState, chart: Chart): Pick<Box, 'width' | 'height'> {
  const lines = linesInside(state, chart);
  return {
    width: Math.ceil(Math.max(widthOf(lines), state.key.length * METRICS.titleChar)) + 2 * METRICS.padding,
    height: METRICS.title + lines.length * METRICS.line + (lines.length > 0 ? 4 : 0),
  };
}

const paddingUnder = (height: number): string => `[top=${height + 6},left=14,bottom=14,right=14]`;

export async function layOutChart(chart: Chart): Promise<Layout> {
  // ELK is most of the inspector's bytes, so the rest of the panel does not wait for it.
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const nodeId = (id: string): string => `state${chart.states.findIndex((state) => state.id === id)}`;
  const childrenOf = ({ id }: ChartState): ChartState[] => chart.states.filter(({ parent }) => parent === id);
  const within = (state: ChartState): ChartState[] => [state, ...childrenOf(state).flatMap(within)];
  const nodes = new Map<string, ElkNode>();
  const arrows: { edge: ElkExtendedEdge; lines: Line[]; source?: ChartState }[] = [];

  function node(state: ChartState, hasHub: boolean): ElkNode {
    const { width, height } = sizeOf(state, chart);
    const inner = childrenOf(state);
    const id = nodeId(state.id);
    const starts = inner.filter(({ isInitial }) => isInitial).slice(0, 1);
    for (const start of starts)
      arrows.push({ edge: { id: `${id}arrow`, sources: [`${id}dot`], targets: [nodeId(start.id)] }, lines: [] });
    const layoutOptions = {
      ...SPACING,
      'elk.padding': paddingUnder(height),
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // Inside a hierarchy that runs downwards, ELK reads this pair turned on its side.
      'elk.nodeSize.minimum': hasHub ? `(${width},${height})` : `(${height},${width})`,
    };
    const dots = starts.map(() => ({ id: `${id}dot`, width: DOT, height: DOT }));
    const children = [...dots, ...inner.map((each) => node(each, hasHub))];
    const reach = hasHub ? arrowsAt(state.id, chart) * ARROW_PITCH : 0;
    const made = inner.length > 0 ? { id, children, layoutOptions } : { id, width, height: Math.max(height, reach) };
    nodes.set(state.id, made);
    return made;
  }

  /** A state with all that it holds, and the arrows that leave those, in layers. */
  function layered(top: ChartState): ElkNode {
    const hasHub = within(top).some(({ id }) => arrowsAt(id, chart) > HUB_ARROWS);
    const firstArrow = arrows.length;
    const children = [node(top, hasHub)];
    for (const source of within(top)) {
      const leaving = chart.transitions.filter((transition) => transition.source === source.id);
      for (const target of new Set(leaving.flatMap(({ targets }) => targets))) {
        const lines = linesAlong(leaving.filter(({ targets }) => targets.includes(target)));
        const id = `arrow${arrows.length}`;
        const size = { width: widthOf(lines) + 10, height: lines.length * METRICS.line + 4 };
        const label = { text: id, ...size, layoutOptions: { 'elk.edgeLabels.inline': 'true' } };
        arrows.push({
          edge: { id, sources: [nodeId(source.id)], targets: [nodeId(target)], labels: [label] },
          lines,
          source,
        });
      }
    }
    const layoutOptions = {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': hasHub ? 'RIGHT' : 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.padding': '[top=4,left=4,bottom=4,right=4]',
    };
    return {
      id: `${nodeId(top.id)}layers`,
      children,
      edges: arrows.slice(firstArrow).map(({ edge }) => edge),
      layoutOptions,
    };
  }

  /** Regions with no arrow between them are packed in rows. In layers they would make one long strip. */
  function packed(root: ChartState): ElkNode | undefined {
    const regions = childrenOf(root);
    const regionOf = (id: string): ChartState | undefined =>
      regions.find((each) => within(each).some((state) => state.id === id));
    const staysInRegion = ({ source, targets }: ChartTransition): boolean =>
      targets.every((target) => !!regionOf(source) && regionOf(target) === regionOf(source));
    if (root.kind !== 'parallel' || !chart.transitions.every(staysInRegion)) return undefined;
    const { width, height } = sizeOf(root, chart);
    const layoutOptions = {
      'elk.algorithm': 'rectpacking',
      'elk.aspectRatio': '2',
      'elk.padding': paddingUnder(height),
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      'elk.nodeSize.minimum': `(${width},${height})`,
    };
    const made = { id: nodeId(root.id), children: regions.map(layered), layoutOptions };
    nodes.set(root.id, made);
    return made;
  }

  /** An arrow from a state to one inside it starts at the top edge, and would run through the state's own text. */
  function belowText(points: Box[], source: ChartState | undefined): Box[] {
    const [start, next] = points;
    if (!source || !start || !next) return points;
    const { y } = boxOf(nodes.get(source.id) ?? {});
    const textEnd = y + sizeOf(source, chart).height;
    return start.y === y && next.y >= textEnd ? [{ ...start, y: textEnd }, ...points.slice(1)] : points;
  }

  const root = at(chart.states, 0);
  // ELK writes its positions into the graph that it is given.
  const graph: ElkNode = await new Elk().layout({
    id: 'graph',
    children: [packed(root) ?? layered(root)],
    layoutOptions: {
      'elk.padding': '[top=8,left=8,bottom=8,right=8]',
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
    arrows: arrows.map(({ edge: { id, sections = [], labels: [label] = [] }, lines, source }) => {
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      return { id, points: belowText(points.map(boxOf), source), label: label && boxOf(label), lines };
    }),
  };
}

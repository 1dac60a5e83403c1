import { sum } from '../play/lists.ts';
import { lineHeightOf, wrap } from './text.ts';
import type { Layout, Widget } from './widget.ts';

// The part of flexbox that the HUD uses. Yoga would do this, but its 47 kB alone takes start-up past its byte target.
// No width depends on a height, so two walks are enough: all the widths, then all the heights.

/** Sums of fractions must not push a word that just fits onto the next line. */
const SLACK = 0.01;
const ALIGNMENT = { start: 0, stretch: 0, between: 0, center: 0.5, end: 1 };

/** A stretch of one axis, from the parent's own start. */
interface Span {
  start: number;
  size: number;
}

export interface Box {
  readonly widget: Widget;
  readonly children: readonly Box[];
  readonly x: Span;
  readonly y: Span;
  /** The size that its content asks for, padding included. Its height is only known once its width is settled. */
  readonly content: { x: number; y: number };
  /** Its children in the flow: one line, unless it wraps. */
  flow: readonly (readonly Box[])[];
  lines?: readonly string[];
}

const AXES = {
  x: { size: 'width', min: 'minWidth', max: 'maxWidth', from: 'left', to: 'right', padding: 1, main: 'row' },
  y: { size: 'height', min: 'minHeight', max: 'maxHeight', from: 'top', to: 'bottom', padding: 0, main: 'column' },
} as const;
type Axis = keyof typeof AXES;

const runsAlong = ({ direction = 'column' }: Layout, axis: Axis): boolean => direction === AXES[axis].main;
const gapsBetween = ({ gap = 0 }: Layout, count: number): number => gap * Math.max(0, count - 1);
export const paddingOf = ({ padding = 0 }: Layout, axis: Axis): number =>
  typeof padding === 'number' ? padding : padding[AXES[axis].padding];

/** A percentage of a room that is not known yet is no length at all. */
function lengthOf(length: Layout['width'], room: number): number | undefined {
  if (typeof length !== 'string') return length;
  return Number.isFinite(room) ? (Number.parseFloat(length) / 100) * room : undefined;
}

function limited({ widget }: Box, axis: Axis, size: number, room: number): number {
  const most = lengthOf(widget[AXES[axis].max], room) ?? size;
  return Math.max(widget[AXES[axis].min] ?? 0, 2 * paddingOf(widget, axis), Math.min(size, most));
}

/** Its own size if it has one; else `stretchTo`, or its content's. Only widths give way to the room there is. */
function sizeOf(box: Box, axis: Axis, room = Number.POSITIVE_INFINITY, stretchTo?: number): number {
  const fitted = axis === 'x' ? Math.min(box.content.x, room) : box.content.y;
  return limited(box, axis, lengthOf(box.widget[AXES[axis].size], room) ?? stretchTo ?? fitted, room);
}

function extentOf({ widget, flow }: Box, axis: Axis): number {
  const lines = flow.map((line) => {
    const sizes = line.map((child) => sizeOf(child, axis));
    return runsAlong(widget, axis) ? sum(sizes) + gapsBetween(widget, line.length) : Math.max(0, ...sizes);
  });
  return sum(lines) + gapsBetween(widget, flow.length) + 2 * paddingOf(widget, axis);
}

function boxOf(widget: Widget): Box {
  const children = (widget.children ?? []).map(boxOf);
  const flow = [children.filter((child) => !child.widget.pin)];
  const box: Box = {
    widget,
    children,
    flow,
    x: { start: 0, size: 0 },
    y: { start: 0, size: 0 },
    content: { x: 0, y: 0 },
  };
  const words = widget.style ? wrap(widget.text ?? '', widget.style, Number.POSITIVE_INFINITY).width : 0;
  box.content.x = extentOf(box, 'x') + words;
  return box;
}

/** Grows or shrinks a line to fill its room, then spaces it out. */
function spread(parent: Widget, line: readonly Box[], axis: Axis, start: number, room: number): void {
  const spare = (): number => room - gapsBetween(parent, line.length) - sum(line.map((child) => child[axis].size));
  for (const child of line) child[axis].size = child.widget.flex ? 0 : sizeOf(child, axis, room);
  const growing = spare() > 0;
  const weightOf = ({ widget, [axis]: span }: Box): number =>
    growing ? (widget.flex ?? widget.grow ?? 0) : (widget.shrink ?? 0) * span.size;

  // Whichever children meet a limit stop there, and the others share out again what is left.
  for (let flexible = line; flexible.length > 0; ) {
    const share = spare() / (sum(flexible.map(weightOf)) || Number.POSITIVE_INFINITY);
    const wishes = flexible.map((child) => {
      const wish = child[axis].size + share * weightOf(child);
      return { child, wish, size: limited(child, axis, wish, room) };
    });
    const stopped = wishes.filter(({ wish, size }) => wish !== size);
    const settled = stopped.length > 0 ? stopped : wishes;
    for (const { child, size } of settled) child[axis].size = size;
    flexible = wishes.filter((entry) => !settled.includes(entry)).map(({ child }) => child);
  }

  const { justify = 'start', gap = 0 } = parent;
  const between = justify === 'between' ? Math.max(0, spare()) / Math.max(1, line.length - 1) : 0;
  let next = start + spare() * ALIGNMENT[justify];
  for (const { [axis]: span } of line) {
    span.start = next;
    next += span.size + gap + between;
  }
}

function align(parent: Widget, child: Box, axis: Axis, start: number, room: number): void {
  const alignment = child.widget.alignSelf ?? parent.align ?? 'stretch';
  const size = sizeOf(child, axis, room, alignment === 'stretch' ? room : undefined);
  Object.assign(child[axis], { size, start: start + (room - size) * ALIGNMENT[alignment] });
}

function pin(parent: Box, child: Box, axis: Axis): void {
  const room = parent[axis].size;
  const [from, to] = [AXES[axis].from, AXES[axis].to].map((edge) => lengthOf(child.widget.pin?.[edge], room));
  const size = sizeOf(child, axis, room, from !== undefined && to !== undefined ? room - from - to : undefined);
  const unpinned = (runsAlong(parent.widget, axis) ? parent.widget.justify : parent.widget.align) ?? 'start';
  const start = from ?? (to === undefined ? (room - size) * ALIGNMENT[unpinned] : room - to - size);
  Object.assign(child[axis], { start, size });
}

function breakLines(parent: Widget, children: readonly Box[], room: number): Box[][] {
  const lines: Box[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const child of children) {
    const width = sizeOf(child, 'x', room);
    used += (parent.gap ?? 0) + width;
    if (used > room + SLACK) {
      lines.push([]);
      used = width;
    }
    lines.at(-1)?.push(child);
  }
  return lines;
}

/** Given a box's own size along an axis, settles that axis for all within it. */
function settle(box: Box, axis: Axis): void {
  const { widget } = box;
  let start = paddingOf(widget, axis);
  const room = box[axis].size - 2 * start;
  if (axis === 'x' && widget.wrap) box.flow = breakLines(widget, box.flow.flat(), room);
  for (const line of box.flow) {
    if (runsAlong(widget, axis)) {
      spread(widget, line, axis, start, room);
      continue;
    }
    const breadth = widget.wrap ? Math.max(...line.map((child) => sizeOf(child, axis))) : room;
    for (const child of line) align(widget, child, axis, start, breadth);
    start += breadth + (widget.gap ?? 0);
  }
  for (const child of box.children) {
    if (child.widget.pin) pin(box, child, axis);
    settle(child, axis);
  }
  if (axis === 'y') return;
  box.lines = widget.style && wrap(widget.text ?? '', widget.style, room + SLACK).lines;
  box.content.y = extentOf(box, 'y') + (widget.style ? (box.lines?.length ?? 0) * lineHeightOf(widget.style) : 0);
}

export function flex(root: Widget, width: number, height: number): Box {
  const box = boxOf(root);
  box.x.size = width;
  box.y.size = height;
  settle(box, 'x');
  settle(box, 'y');
  return box;
}

import Yoga, {
  Align,
  Edge,
  FlexDirection,
  Gutter,
  Justify,
  type Node,
  Overflow,
  PositionType,
  Wrap,
} from 'yoga-layout';
import { at } from '../play/lists.ts';
import type { Rect } from '../stage/viewport.ts';
import { lineHeightOf, wrap } from './text.ts';
import type { Widget } from './widget.ts';

const ALIGN = { start: Align.FlexStart, center: Align.Center, end: Align.FlexEnd, stretch: Align.Stretch };
const JUSTIFY = {
  start: Justify.FlexStart,
  center: Justify.Center,
  end: Justify.FlexEnd,
  between: Justify.SpaceBetween,
};
const EDGES = { top: Edge.Top, right: Edge.Right, bottom: Edge.Bottom, left: Edge.Left };
/** Yoga keeps lengths as 32-bit floats, which must not push a word that just fits onto the next line. */
const SLACK = 0.01;

/** A widget with its place. Painting, hit areas, focus and the page mirror all read these same rectangles. */
export interface Placed {
  readonly id: string;
  readonly widget: Widget;
  readonly rect: Rect;
  readonly children: readonly Placed[];
  readonly lines?: readonly string[];
  /** The list it scrolls in, if any. */
  readonly list?: Pick<Placed, 'id' | 'rect'>;
  readonly scroll?: { readonly offset: number; readonly range: number };
}

const config = Yoga.Config.create();
// Rounding waits for the painter, which knows the device's pixels.
config.setPointScaleFactor(0);

function nodeFor(widget: Widget): Node {
  const node = Yoga.Node.create(config);
  const { padding = 0, text, style } = widget;
  const [vertical, horizontal] = typeof padding === 'number' ? [padding, padding] : padding;
  if (widget.direction === 'row') node.setFlexDirection(FlexDirection.Row);
  if (widget.gap) node.setGap(Gutter.All, widget.gap);
  if (vertical) node.setPadding(Edge.Vertical, vertical);
  if (horizontal) node.setPadding(Edge.Horizontal, horizontal);
  if (widget.align) node.setAlignItems(ALIGN[widget.align]);
  if (widget.alignSelf) node.setAlignSelf(ALIGN[widget.alignSelf]);
  if (widget.justify) node.setJustifyContent(JUSTIFY[widget.justify]);
  if (widget.wrap) node.setFlexWrap(Wrap.Wrap);
  if (widget.flex) node.setFlex(widget.flex);
  if (widget.grow) node.setFlexGrow(widget.grow);
  if (widget.shrink) node.setFlexShrink(widget.shrink);
  if (widget.width !== undefined) node.setWidth(widget.width);
  if (widget.height !== undefined) node.setHeight(widget.height);
  if (widget.minWidth) node.setMinWidth(widget.minWidth);
  if (widget.minHeight) node.setMinHeight(widget.minHeight);
  if (widget.maxWidth) node.setMaxWidth(widget.maxWidth);
  if (widget.maxHeight) node.setMaxHeight(widget.maxHeight);
  if (widget.scroll) node.setOverflow(Overflow.Scroll);
  if (widget.pin) {
    node.setPositionType(PositionType.Absolute);
    for (const [name, edge] of Object.entries(EDGES)) node.setPosition(edge, widget.pin[name as keyof typeof EDGES]);
  }
  if (text !== undefined && style) {
    node.setMeasureFunc((limit) => {
      const { lines, width } = wrap(text, style, Number.isNaN(limit) ? Number.POSITIVE_INFINITY : limit + SLACK);
      return { width, height: lines.length * lineHeightOf(style) };
    });
  }
  for (const [index, child] of (widget.children ?? []).entries()) node.insertChild(nodeFor(child), index);
  return node;
}

/** Lays a tree out to fill `frame`. `offsets` says how far each list has been scrolled, by its id. */
export function layOut(name: string, root: Widget, frame: Rect, offsets: ReadonlyMap<string, number>): Placed {
  function place(
    widget: Widget,
    node: Node,
    id: string,
    scope: string,
    origin: { x: number; y: number },
    list: Placed['list'],
  ): Placed {
    const { left, top, width, height } = node.getComputedLayout();
    const rect = { x: origin.x + left, y: origin.y + top, width, height };
    const widgets = widget.children ?? [];
    const nodes = widgets.map((_, index) => node.getChild(index));
    let scroll: Placed['scroll'];
    if (widget.scroll) {
      const last = nodes.at(-1)?.getComputedLayout() ?? { top: 0, height: 0 };
      const range = Math.max(0, Math.round(last.top + last.height + node.getComputedPadding(Edge.Bottom) - height));
      scroll = { range, offset: Math.min(range, offsets.get(id) ?? (widget.scroll === 'top' ? 0 : range)) };
    }
    const inside = { x: rect.x, y: rect.y - (scroll?.offset ?? 0) };
    const children = widgets.map((child, index) => {
      const childId = child.key ? `${scope}/${child.key}` : `${id}.${index}`;
      return place(child, at(nodes, index), childId, child.key ? childId : scope, inside, scroll ? { id, rect } : list);
    });
    const lines =
      widget.text !== undefined && widget.style ? wrap(widget.text, widget.style, width + SLACK).lines : undefined;
    return { id, widget, rect, children, lines, list, scroll };
  }

  const node = nodeFor(root);
  try {
    node.calculateLayout(frame.width, frame.height);
    return place(root, node, name, name, frame, undefined);
  } finally {
    node.freeRecursive();
  }
}

/** The tree in reading and painting order. */
export function flatten(placed: Placed): Placed[] {
  return [placed, ...placed.children.flatMap(flatten)];
}

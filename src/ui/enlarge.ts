import { type Box, flex } from './flex.ts';
import type { Shape } from './shape.ts';
import { widthOf } from './text.ts';
import type { Screen, Widget } from './widget.ts';

// A small frame cannot be zoomed far, so there the text alone is enlarged: all of it at first, and then less wherever
// that does not fit. Its own size always fits, so no screen needs a layout for large text.

/** Each try takes this much off the scale of the text that did not fit. */
const STEP = 0.1;
/** The table gives up room to text, until it is this small. */
const LEAST_OPENING = 200;
const SLACK = 0.3;

/** Texts of one size within one panel or row of controls shrink together, so that like things look alike. */
type Scales = Map<string, number>;
type Groups = WeakMap<Widget, string>;

/** What is pinned lies over other things, where the layout cannot tell if it has room. A notice's panel is its own. */
function scaled(widget: Widget, scope: string | undefined, most: number, scales: Scales, groups: Groups): Widget {
  if (widget.pin) return widget;
  const { style, children, key, skin, control, semantics } = widget;
  if (style) {
    const group = `${scope} ${style.face} ${style.size}`;
    const scale = scales.get(group) ?? most;
    const enlarged = { ...widget, style: { ...style, size: style.size * scale } };
    scales.set(group, scale);
    groups.set(enlarged, group);
    return enlarged;
  }
  const isPanel = skin || control || semantics?.role === 'group' || children?.some((child) => child.control);
  const inner = widget.scroll || (!scope && isPanel) ? (key ?? semantics?.label ?? 'panel') : scope;
  return { ...widget, children: children?.map((child) => scaled(child, inner, most, scales, groups)) };
}

/** How far a box's own text, or its children, reach past the room inside it. */
function excessOf({ widget, children, content, x, y, lines }: Box): readonly [number, number] {
  const { style, text = '', padding = 0, scroll } = widget;
  const inset = typeof padding === 'number' ? padding : padding[1];
  const reaches = style
    ? (lines?.length === 1 ? [] : text.split(/\s/)).map((word) => widthOf(word, style) - x.size)
    : children
        .filter((child) => !child.widget.pin)
        .map((child) => Math.max(inset - child.x.start, child.x.start + child.x.size + inset - x.size));
  const bottoms = children.filter((child) => !child.widget.pin).map((child) => child.y.start + child.y.size - y.size);
  const tops = children.filter((child) => !child.widget.pin).map((child) => -child.y.start);
  const down = scroll ? 0 : style ? content.y - y.size : Math.max(0, ...tops, ...bottoms);
  return [Math.max(0, ...reaches), Math.max(0, down)];
}

const descendantsOf = (box: Box): Box[] => [box, ...box.children.flatMap(descendantsOf)];

/** The innermost boxes that are fuller than they were at the text's own size. */
function overfull(box: Box, usual: Box): Box[] {
  const inner = box.children.flatMap((child, index) => overfull(child, usual.children[index] ?? child));
  if (inner.length > 0) return inner;
  const [now, before] = [excessOf(box), excessOf(usual)];
  const isSqueezed = (child: Box, index: number): boolean =>
    (!!child.widget.opening || !!child.widget.scroll) &&
    child.y.size + SLACK < Math.min(LEAST_OPENING, usual.children[index]?.y.size ?? 0);
  return now[0] > before[0] + SLACK || now[1] > before[1] + SLACK || box.children.some(isSqueezed) ? [box] : [];
}

/** The tree with its text up to `most` times as large, wherever a frame of this size has room for that. */
export function enlargeText(root: Widget, most: number, width: number, height: number): Widget {
  if (most <= 1) return root;
  const usual = flex(root, width, height);
  const [scales, groups]: [Scales, Groups] = [new Map(), new WeakMap()];
  const scaleOf = (group: string): number => scales.get(group) ?? 1;
  const enlargedIn = (box: Box): string[] =>
    descendantsOf(box)
      .flatMap(({ widget }) => groups.get(widget) ?? [])
      .filter((group) => scaleOf(group) > 1);
  for (;;) {
    const tree = scaled(root, undefined, most, scales, groups);
    const laidOut = flex(tree, width, height);
    const faults = overfull(laidOut, usual);
    if (faults.length === 0) return tree;
    const within = faults.map(enlargedIn).filter((each) => each.length > 0);
    // A box with nothing left to give is being squeezed from outside.
    const suspects = within.length > 0 ? within : [enlargedIn(laidOut)];
    const largest = suspects.flatMap((each) =>
      each.filter((group) => scaleOf(group) === Math.max(...each.map(scaleOf))),
    );
    if (largest.length === 0) return root;
    for (const group of new Set(largest)) scales.set(group, Math.max(1, scaleOf(group) - STEP));
  }
}

export function withLargeText(screen: Screen, { textScale, width, height }: Shape): Screen {
  const enlarged = (root: Widget): Widget => enlargeText(root, textScale, width, height);
  return { ...screen, base: enlarged(screen.base), dialog: screen.dialog && enlarged(screen.dialog) };
}

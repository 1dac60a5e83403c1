import { type Box, flex, paddingOf } from './flex.ts';
import type { Shape } from './shape.ts';
import { widthOf } from './text.ts';
import type { Screen, Widget } from './widget.ts';

// A small viewport cannot be zoomed far, so there the text alone is enlarged: all of it at first, and then less wherever
// that does not fit. Its own size always fits, so no screen needs a layout for large text.

/** Each try takes this much off the scale of the text that did not fit. */
const STEP = 0.08;
/** The table and a list give up room to text, until they are this small. */
const LEAST_ROOM = 232;
/** Kept clear inside a panel that has no padding of its own. */
const MARGIN = 2;
const SLACK = 0.005;

type Axis = 'x' | 'y';

/** Texts of one size within one panel or row of controls shrink together, so that like things look alike. */
interface Groups {
  readonly scales: Map<string, number>;
  readonly ofText: WeakMap<Widget, string>;
}

/** A box as it is now, and as it is with the text at its own size. */
interface Pair {
  readonly now: Box;
  readonly usual: Box;
}

/** A control goes with its neighbours, and the two sides' panels with each other. Any other named panel goes alone. */
function scopeWithin({ key, skin, scroll, control, semantics, children }: Widget, outer?: string): string | undefined {
  if (control) return outer ?? key;
  const isGroup = semantics?.role === 'group';
  if (isGroup && skin) return 'sides';
  const isPanel = skin || scroll || isGroup || children?.every((child) => child.control);
  return isPanel ? (key ?? outer ?? 'panel') : outer;
}

function scaled(widget: Widget, scope: string | undefined, most: number, groups: Groups): Widget {
  // It lies over other things, and the layout cannot tell what it would cover.
  if (widget.pin) return widget;
  const { style, children } = widget;
  if (style) {
    const group = `${scope} ${style.face} ${style.size}`;
    const scale = groups.scales.get(group) ?? most;
    const enlarged = { ...widget, style: { ...style, size: style.size * scale } };
    groups.scales.set(group, scale);
    groups.ofText.set(enlarged, group);
    return enlarged;
  }
  const inner = scopeWithin(widget, scope);
  return { ...widget, children: children?.map((child) => scaled(child, inner, most, groups)) };
}

const inFlow = ({ children }: Box): Box[] => children.filter(({ widget }) => !widget.pin);

/** How far a box's own text, or its children, reach past the room inside it. */
function excessOf(box: Box, axis: Axis): number {
  const { widget, content, [axis]: span } = box;
  const { style, text = '', skin, scroll } = widget;
  if (axis === 'y' && scroll) return 0;
  if (style && axis === 'y') return Math.max(0, content.y - span.size);
  if (style) return Math.max(0, ...text.split(/\s/).map((word) => widthOf(word, style) - span.size));
  const inset = Math.max(paddingOf(widget, axis), skin && axis === 'y' ? MARGIN : 0);
  const reaches = inFlow(box).flatMap(({ [axis]: child }) => [-child.start, child.start + child.size - span.size]);
  return Math.max(0, inset + Math.max(...reaches));
}

function partsOf({ now, usual }: Pair): Pair[] {
  const usuals = inFlow(usual);
  return inFlow(now).map((child, index) => ({ now: child, usual: usuals[index] ?? child }));
}

function isOverfull(pair: Pair, axis: Axis): boolean {
  const { now, usual } = pair;
  if (excessOf(now, axis) > excessOf(usual, axis) + SLACK) return true;
  if (axis === 'x') return false;
  // A panel reserves its height so that the table behind it holds still, whatever the panel says.
  const isReserved = now.widget.minHeight !== undefined && !now.widget.control;
  return isReserved && now.y.size > usual.y.size + SLACK;
}

function isSqueezed({ now, usual }: Pair): boolean {
  return !!(now.widget.isTableArea || now.widget.scroll) && now.y.size + SLACK < Math.min(LEAST_ROOM, usual.y.size);
}

/** The texts that have made a box need more room along an axis. */
function causesIn(pair: Pair, axis: Axis): Widget[] {
  if (pair.now.widget.style) return [pair.now.widget];
  const hasGrown = ({ now, usual }: Pair): boolean =>
    axis === 'x' || (!now.widget.scroll && Math.max(now.content.y, usual.y.size) > usual.y.size + SLACK);
  return partsOf(pair)
    .filter(hasGrown)
    .flatMap((part) => causesIn(part, axis));
}

/** For each box that is too full, the groups of text that could give way. Only the innermost such boxes count. */
function suspectsIn(
  pair: Pair,
  groupsOf: (texts: Widget[]) => string[],
): { suspects: string[][]; isUnsolved: boolean } {
  const inner = partsOf(pair).map((part) => suspectsIn(part, groupsOf));
  const suspects = inner.flatMap((each) => each.suspects);
  if (suspects.length > 0) return { suspects, isUnsolved: false };
  const axis = (['x', 'y'] as const).find((each) => isOverfull(pair, each));
  // A box with no text left to shrink is being squeezed from outside, so its parent tries.
  const isPressed = isSqueezed(pair) || inner.some((each) => each.isUnsolved);
  if (!axis && !isPressed) return { suspects, isUnsolved: false };
  const groups = pair.now.widget.scroll && !axis && isSqueezed(pair) ? [] : groupsOf(causesIn(pair, axis ?? 'y'));
  return groups.length > 0 ? { suspects: [groups], isUnsolved: false } : { suspects, isUnsolved: true };
}

/** The tree with its text up to `most` times as large, wherever a viewport of this size has room for that. */
export function enlargeText(root: Widget, most: number, width: number, height: number): Widget {
  if (most <= 1) return root;
  const usual = flex(root, width, height);
  const groups: Groups = { scales: new Map(), ofText: new WeakMap() };
  const scaleOf = (group: string): number => groups.scales.get(group) ?? 1;
  const enlargedOf = (texts: Widget[]): string[] =>
    texts.flatMap((text) => groups.ofText.get(text) ?? []).filter((group) => scaleOf(group) > 1);
  const largestOf = (some: string[]): string[] =>
    some.filter((group) => scaleOf(group) === Math.max(...some.map(scaleOf)));
  for (;;) {
    const tree = scaled(root, undefined, most, groups);
    const { suspects, isUnsolved } = suspectsIn({ now: flex(tree, width, height), usual }, enlargedOf);
    if (isUnsolved) suspects.push([...groups.scales.keys()].filter((group) => scaleOf(group) > 1));
    const giving = new Set(suspects.flatMap(largestOf));
    if (giving.size === 0) return tree;
    for (const group of giving) groups.scales.set(group, Math.max(1, scaleOf(group) - STEP));
  }
}

export function withLargeText(screen: Screen, { textScale, width, height }: Shape): Screen {
  const enlarged = (root: Widget): Widget => enlargeText(root, textScale, width, height);
  return { ...screen, base: enlarged(screen.base), dialog: screen.dialog && enlarged(screen.dialog) };
}

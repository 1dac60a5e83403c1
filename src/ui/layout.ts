import type { Rect } from '../stage/viewport.ts';
import { type Box, flex } from './flex.ts';
import type { Widget } from './widget.ts';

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

/** Lays a tree out to fill `bounds`. `offsets` says how far each list has been scrolled, by its id. */
export function layOut(name: string, root: Widget, bounds: Rect, offsets: ReadonlyMap<string, number>): Placed {
  function place(box: Box, id: string, scope: string, origin: Pick<Rect, 'x' | 'y'>, list: Placed['list']): Placed {
    const { widget, x, y, lines } = box;
    const rect = { x: origin.x + x.start, y: origin.y + y.start, width: x.size, height: y.size };
    const range = Math.max(0, Math.round(box.content.y - y.size));
    const scroll = widget.scroll && {
      range,
      offset: Math.min(range, offsets.get(id) ?? (widget.scroll === 'top' ? 0 : range)),
    };
    const inside = { x: rect.x, y: rect.y - (scroll?.offset ?? 0) };
    const children = box.children.map((child, index) => {
      const { key } = child.widget;
      const childId = key ? `${scope}/${key}` : `${id}.${index}`;
      return place(child, childId, key ? childId : scope, inside, scroll ? { id, rect } : list);
    });
    return { id, widget, rect, children, lines, list, scroll };
  }

  return place(flex(root, bounds.width, bounds.height), name, name, bounds, undefined);
}

/** The tree in reading and painting order. */
export function flatten(placed: Placed): Placed[] {
  return [placed, ...placed.children.flatMap(flatten)];
}

import type { Rect } from '../stage/viewport.ts';
import { shadow } from './art.ts';
import type { Placed } from './layout.ts';
import { lineHeightOf, widthOf } from './text.ts';
import { COLOR, fade, RADIUS } from './theme.ts';
import type { Art, Skin, TextStyle } from './widget.ts';

/** One thing to paint. Two lists of marks that are equal as JSON look the same. */
export type Mark = { readonly rect: Rect; readonly opacity: number; readonly clip?: Rect } & (
  | { readonly skin: Skin; readonly thickness: number }
  // Its length changes when a font arrives, which has the line painted again.
  | { readonly line: string; readonly style: TextStyle; readonly length: number }
  | { readonly art: Art }
);

/** Ids of the controls that the player is attending to. */
export interface Attention {
  readonly hovered?: string;
  readonly pressed?: string;
  readonly focused?: string;
}

/** The outermost painted widgets, and any that move by themselves, each get a texture: a sheet. */
export interface SheetPlan {
  readonly root: Placed;
  readonly marks: Mark[];
}

const CLEAR = ['#0000', '#0000'] as const;
const FOCUS_GAP = 3;
const SCROLLBAR = { width: 3, shortest: 28 };

function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function ownMarks({ id, widget, rect, lines = [], scroll }: Placed, attention: Attention, opacity: number): Mark[] {
  const { skin, art, style, control } = widget;
  const marks: Mark[] = [];
  const radius = skin?.radius ?? RADIUS.control;
  if (skin?.shadow) marks.push({ rect, opacity, art: shadow(radius) });
  if (skin) marks.push({ rect, opacity, skin, thickness: 1 });
  if (control && !control.disabled && (id === attention.hovered || id === attention.pressed)) {
    const sheen = fade(COLOR.ink, id === attention.pressed ? 0.16 : 0.08);
    marks.push({ rect, opacity, skin: { fill: [sheen, sheen], radius }, thickness: 0 });
  }
  if (id === attention.focused) {
    const ring: Skin = { fill: CLEAR, edge: [COLOR.ink, COLOR.ink], radius: radius + FOCUS_GAP };
    marks.push({ rect: grow(rect, FOCUS_GAP), opacity: 1, skin: ring, thickness: 2 });
  }
  if (art) marks.push({ rect, opacity, art });
  if (style) {
    const height = lineHeightOf(style);
    const top = rect.y + (rect.height - lines.length * height) / 2;
    marks.push(
      ...lines.map((line, index) => ({
        rect: { ...rect, y: top + index * height, height },
        opacity,
        line,
        style,
        length: widthOf(line, style),
      })),
    );
  }
  if (scroll && scroll.range > 0) {
    const height = Math.max(SCROLLBAR.shortest, rect.height ** 2 / (rect.height + scroll.range));
    const y = rect.y + ((rect.height - height) * scroll.offset) / scroll.range;
    const thumb = { x: rect.x + rect.width - SCROLLBAR.width, y, width: SCROLLBAR.width, height };
    marks.push({
      rect: thumb,
      opacity,
      skin: { fill: [COLOR.faint, COLOR.faint], radius: RADIUS.round },
      thickness: 0,
    });
  }
  return marks;
}

export function planSheets(tree: Placed, attention: Attention): SheetPlan[] {
  const plans: SheetPlan[] = [];

  function visit(placed: Placed, around: SheetPlan | undefined, inherited: number): void {
    const { widget, rect } = placed;
    const clip = placed.list?.rect;
    if (clip && (rect.y > clip.y + clip.height || rect.y + rect.height < clip.y)) return;
    const opacity = inherited * (widget.opacity ?? 1);
    const painted = widget.skin || widget.art || widget.style || widget.control || widget.scroll;
    let plan = around;
    if (widget.motion || (painted && !around)) {
      plan = { root: placed, marks: [] };
      plans.push(plan);
    }
    plan?.marks.push(...ownMarks(placed, attention, opacity).map((mark) => ({ ...mark, clip })));
    for (const child of placed.children) visit(child, plan, opacity);
  }

  visit(tree, undefined, 1);
  return plans;
}

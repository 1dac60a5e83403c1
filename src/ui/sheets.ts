import { Texture } from '@babylonjs/core/pure.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/pure.js';
import type { Glazing, Pane } from '../stage/glass.ts';
import type { Stage } from '../stage/stage.ts';
import { linear, type Tween, type Tweens } from '../stage/tweens.ts';
import type { Rect } from '../stage/viewport.ts';
import type { Placed } from './layout.ts';
import { type Attention, planSheets, type SheetPlan } from './marks.ts';
import { ENTRANCES, EXITS, faded, scaled } from './motions.ts';
import { paint } from './paint.ts';
import type { PaintBudget } from './paint-budget.ts';
import { TIMING } from './theme.ts';
import type { Motion } from './widget.ts';

/** Room around a sheet for its shadow and focus ring. */
const MARGIN = 5;
const PRESSED_SCALE = 0.975;

export type SheetStage = Pick<Stage, 'scene' | 'requestFrame'>;

interface Sheet {
  readonly texture: AdvancedDynamicTexture;
  /** From 0 to 1 while it enters, and again while it leaves. */
  readonly progress: Tween;
  readonly presence: Tween;
  motion: Motion;
  pane: Pane;
  painted: string;
}

/**
 * One layer of the HUD, as GUI textures. Any change to a GUI texture uploads all of it, so each panel has its own:
 * only the panel that changed is repainted, and motion repaints nothing.
 */
export interface Sheets {
  /** `scale` is device pixels to a widget's unit. */
  update(tree: Placed | undefined, attention: Attention, scale: number, budget: PaintBudget): void;
  panes(pressed: string | undefined, calm: boolean): Pane[];
}

function surrounds(outer: Rect, { x, y, width, height }: Rect): boolean {
  const isAcross = outer.x < x && x + width < outer.x + outer.width;
  return isAcross && outer.y < y && y + height < outer.y + outer.height;
}

/** A skin with a shadow is glass. Its edge is fainter than its fill, and so may let the scene through. */
function glazingOf({ root, marks: [shadow] }: SheetPlan, margin: number, scale: number): Glazing | undefined {
  const { skin } = root.widget;
  if (!skin?.shadow) return undefined;
  const isSolid = shadow?.opacity === 1 && !shadow.clip;
  return { inset: margin + Math.ceil(scale), radius: skin.radius * scale, isSolid };
}

class SheetTexture extends AdvancedDynamicTexture {
  get canvas(): HTMLCanvasElement {
    return this.getContext().canvas as HTMLCanvasElement;
  }

  /** Babylon would upload the canvas as it is, but whatever took the WebGL context may have wiped that too. */
  override _rebuild(): void {
    this.markAsDirty();
  }

  /** A canvas keeps its pixels until it is collected, and Safari allows a page only so many. */
  override dispose(): void {
    Object.assign(this.canvas, { width: 0, height: 0 });
    super.dispose();
  }
}

export function createTexture(
  { scene, requestFrame }: SheetStage,
  width: number,
  height: number,
): AdvancedDynamicTexture {
  const texture = new SheetTexture('sheet', width, height, scene, false, Texture.BILINEAR_SAMPLINGMODE, false);
  // A 2D context comes back blank, and in its own time.
  texture.canvas.addEventListener('contextrestored', () => {
    texture.markAsDirty();
    requestFrame();
  });
  texture.premulAlpha = true;
  texture.useInvalidateRectOptimization = false;
  return texture;
}

export function createSheets(stage: SheetStage, tweens: Tweens): Sheets {
  let sheets = new Map<string, Sheet>();
  let leaving: Sheet[] = [];

  function refresh(plan: SheetPlan, scale: number, budget: PaintBudget): Sheet {
    const { root, marks } = plan;
    const margin = Math.ceil(MARGIN * scale);
    const inPixels = ({ x, y, width, height }: Rect): Rect => ({
      x: Math.round((x - root.rect.x) * scale) + margin,
      y: Math.round((y - root.rect.y) * scale) + margin,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    });
    const body = inPixels(root.rect);
    const rect = {
      x: Math.round(root.rect.x * scale) - margin,
      y: Math.round(root.rect.y * scale) - margin,
      width: body.width + 2 * margin,
      height: body.height + 2 * margin,
    };
    const known = sheets.get(root.id);
    const pixelMarks = marks.map((mark) => ({
      ...mark,
      rect: inPixels(mark.rect),
      clip: mark.clip && inPixels(mark.clip),
    }));
    const { motion = {}, semantics } = root.widget;
    const presence = known?.presence ?? tweens.tween(Number(!motion.isAway));
    const isHidden = presence.value() === 0;
    const texture = known?.texture ?? createTexture(stage, isHidden ? 1 : rect.width, isHidden ? 1 : rect.height);
    let painted = known?.painted ?? '';
    // What has faded away is painted when it comes back.
    const wanted = motion.isAway && isHidden ? painted : JSON.stringify([body, scale, pixelMarks]);
    const size = texture.getSize();
    const fits = size.width === rect.width && size.height === rect.height;
    if (wanted !== painted && budget.allows(rect.width * rect.height, isHidden || (!!known && fits))) {
      if (!fits) texture.scaleTo(rect.width, rect.height);
      paint(texture, pixelMarks, scale);
      painted = wanted;
    }

    const progress = known?.progress ?? tweens.tween(1);
    // A dialog that takes another's place is there at once: fading in would leave a blank between them.
    const turnsPage = semantics?.role === 'dialog' && sheets.size > 0;
    if (!known && motion.enter && !turnsPage)
      progress.play(0, 1, { ms: TIMING.enter, delay: motion.delay, easing: linear });
    if (painted === wanted) presence.to(Number(!motion.isAway), { ms: TIMING.enter });
    return {
      texture,
      progress,
      presence,
      motion,
      painted,
      pane: { texture, rect, opacity: 1, brightness: 1, glazing: glazingOf(plan, margin, scale) },
    };
  }

  function dismiss(sheet: Sheet): void {
    if (!sheet.motion.exit) {
      sheet.texture.dispose();
      return;
    }
    sheet.progress.play(0, 1, { ms: TIMING.exit / (sheet.motion.exit === 'fade' ? 4 : 1), easing: linear });
    leaving.push(sheet);
  }

  return {
    update(tree: Placed | undefined, attention: Attention, scale: number, budget: PaintBudget): void {
      const plans = tree ? planSheets(tree, attention) : [];
      const next = new Map(plans.map((plan) => [plan.root.id, refresh(plan, scale, budget)]));
      const gone = [...sheets].flatMap(([id, sheet]) => (next.has(id) ? [] : sheet));
      for (const sheet of gone) {
        // A heart breaks when it is lost, and not when its whole panel goes.
        if (sheet.motion.exit === 'break' && gone.some((panel) => surrounds(panel.pane.rect, sheet.pane.rect)))
          sheet.texture.dispose();
        else dismiss(sheet);
      }
      sheets = next;
    },

    panes(pressed: string | undefined, calm: boolean): Pane[] {
      const gone = leaving.filter(({ progress }) => progress.value() === 1);
      for (const { texture } of gone) texture.dispose();
      leaving = leaving.filter((sheet) => !gone.includes(sheet));

      for (const sheet of sheets.values()) sheet.pane = { ...sheet.pane, opacity: sheet.presence.value() };
      const staying = [...sheets].map(([id, { pane, motion, progress }]) => {
        if (motion.follow) return motion.follow(pane);
        const entered = progress.value();
        if (motion.enter && entered < 1) return calm ? faded(pane, entered) : ENTRANCES[motion.enter](pane, entered);
        return id === pressed && !calm ? scaled(pane, PRESSED_SCALE) : pane;
      });
      const departing = leaving.flatMap(({ pane, motion: { exit = 'fade' }, progress }) =>
        EXITS[calm ? 'fade' : exit](pane, progress.value()),
      );
      return [...staying, ...departing];
    },
  };
}

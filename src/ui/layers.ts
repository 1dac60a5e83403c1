import type { Scene } from '@babylonjs/core/pure.js';
import type { Pane } from '../stage/glass.ts';
import type { Tweens } from '../stage/tweens.ts';
import type { Placed } from './layout.ts';
import type { Attention } from './marks.ts';
import type { PaintBudget } from './paint-budget.ts';
import { createSheets, createTexture } from './sheets.ts';
import { COLOR, TIMING } from './theme.ts';

const SCRIM_OPACITY = 0.55;

export interface Trees {
  readonly base?: Placed;
  readonly dialog?: Placed;
  readonly tooltip?: Placed;
}

/** The HUD from back to front: the base, a scrim and the dialog, then a tooltip. */
export interface Layers {
  update(trees: Trees, attention: Attention, scale: number, budget: PaintBudget): void;
  panes(pressed: string | undefined, calm: boolean): Pane[];
}

export function createLayers(scene: Scene, tweens: Tweens, requestFrame: () => void = () => {}): Layers {
  const stage = { scene, requestFrame };
  const [base, dialog, tooltip] = [
    createSheets(stage, tweens),
    createSheets(stage, tweens),
    createSheets(stage, tweens),
  ];
  const scrim = createTexture(stage, 1, 1);
  const dimming = tweens.tween(0);
  scrim.background = COLOR.night;

  function scrimPanes(): Pane[] {
    const engine = scene.getEngine();
    const rect = { x: 0, y: 0, width: engine.getRenderWidth(), height: engine.getRenderHeight() };
    return [{ texture: scrim, rect, opacity: dimming.value(), brightness: 0.4 }];
  }

  return {
    update(trees: Trees, attention: Attention, scale: number, budget: PaintBudget): void {
      base.update(trees.base, attention, scale, budget);
      dialog.update(trees.dialog, attention, scale, budget);
      tooltip.update(trees.tooltip, attention, scale, budget);
      dimming.to(trees.dialog && !trees.dialog.widget.leavesTableLit ? SCRIM_OPACITY : 0, { ms: TIMING.enter });
    },
    panes: (pressed, calm) => [
      ...base.panes(pressed, calm),
      ...scrimPanes(),
      ...dialog.panes(pressed, calm),
      ...tooltip.panes(pressed, calm),
    ],
  };
}

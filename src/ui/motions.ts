import type { Pane } from '../stage/glass.ts';
import { easeOut, snap } from '../stage/tweens.ts';
import type { Motion } from './widget.ts';

// Each motion maps a pane at rest, and a progress from 0 to 1, to the panes to draw.

export function scaled(pane: Pane, factor: number): Pane {
  const { x, y, width, height } = pane.rect;
  const margin = (1 - factor) / 2;
  return {
    ...pane,
    rect: { x: x + width * margin, y: y + height * margin, width: width * factor, height: height * factor },
  };
}

function moved(pane: Pane, right: number, down: number): Pane {
  return { ...pane, rect: { ...pane.rect, x: pane.rect.x + right, y: pane.rect.y + down } };
}

export function faded(pane: Pane, opacity: number): Pane {
  return { ...pane, opacity: pane.opacity * Math.min(1, opacity) };
}

/** A piece of something `width` across, thrown to one side and falling. */
function flung(piece: Pane, side: -1 | 1, progress: number, width: number): Pane {
  const fallen = moved(piece, side * easeOut(progress) * width * 0.4, progress ** 2 * piece.rect.height * 1.3);
  return faded({ ...fallen, turn: side * progress * 0.9 }, 2.5 * (1 - progress));
}

function half(pane: Pane, side: -1 | 1, progress: number): Pane {
  const { x, width } = pane.rect;
  const rect = { ...pane.rect, x: side < 0 ? x : x + width / 2, width: width / 2 };
  return flung({ ...pane, rect, slice: side < 0 ? [0, 0.5] : [0.5, 1] }, side, progress, width);
}

export const ENTRANCES: Record<NonNullable<Motion['enter']>, (pane: Pane, progress: number) => Pane> = {
  deal: (pane, progress) => {
    const left = 1 - easeOut(progress);
    return {
      ...faded(scaled(moved(pane, 0, -left * pane.rect.height * 0.6), 1 - 0.25 * left), progress * 2),
      turn: left * -0.08,
    };
  },
  flip: (pane, progress) => {
    const { rect } = scaled(pane, 1 + 0.14 * Math.sin(progress * Math.PI));
    const width = rect.width * easeOut(progress);
    return { ...pane, rect: { ...rect, x: rect.x + (rect.width - width) / 2, width } };
  },
  rise: (pane, progress) => faded(scaled(pane, 0.95 + 0.05 * easeOut(progress)), progress * 3),
  thump: (pane, progress) => scaled(pane, 1 + 0.3 * (1 - progress) ** 5),
  pop: (pane, progress) => faded(scaled(pane, 0.4 + 0.6 * snap(progress)), progress * 3),
};

export const EXITS: Record<NonNullable<Motion['exit']>, (pane: Pane, progress: number) => Pane[]> = {
  fade: (pane, progress) => [faded(pane, 1 - progress)],
  break: (pane, progress) => {
    const swollen = scaled(pane, 1 + 0.7 * easeOut(Math.min(1, progress * 4)));
    return [half(swollen, -1, progress), half(swollen, 1, progress)];
  },
};

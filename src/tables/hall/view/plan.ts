// The table holds still from phase to phase, so its size and place follow from the screen's shape alone.
import { EYE } from '../../../stage/camera.ts';
import type { Triple } from '../../../stage/light-rig.ts';
import { gapFor } from '../../../ui/duel-screen.ts';
import type { Shape } from '../../../ui/shape.ts';
import { SPACE } from '../../../ui/theme.ts';
import type { Widget } from '../../../ui/widget.ts';
import { FRAMING } from './places.ts';

const SIDE = { least: 176, roomy: 236, most: 340 };
const WIDEST_STACK = 620;
/** Above the head, a caption of two lines hides no more than a hat. */
const CAPTION_HEIGHT = 72;
const SCENE_HEIGHT = FRAMING.above + FRAMING.below;

export interface Plan {
  /** Panels stand above and below the table, and not on either side of it. */
  readonly isStacked: boolean;
  readonly isRoomy: boolean;
  readonly gap: number;
  readonly margin: number;
  readonly padding: number;
  /** Widget units to a table unit. */
  readonly scale: number;
  /** Where the felt's centre is on the screen. */
  readonly centre: { readonly x: number; readonly y: number };
  readonly panelWidth: number;
  readonly headHeight: number;
  /** The height for a phase's own panels, before they begin to cover the table. */
  readonly footHeight: number;
  readonly textSize: number;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function planFor(shape: Shape): Plan {
  const { width, height, form, tight } = shape;
  const [isStacked, gap] = [height > width, gapFor(shape)];
  const margin = form === 'wide' ? SPACE.l : gap + 1;
  const leastSide = form === 'wide' ? SIDE.roomy : SIDE.least;
  const headHeight = form === 'wide' ? 76 : 58;
  const footHeight = isStacked ? clamp(height * 0.23, 132, 230) : height - headHeight - 2 * margin - gap;
  const foot = isStacked ? footHeight + margin : 0;
  const room = isStacked
    ? { width, height: height - foot - headHeight - margin - CAPTION_HEIGHT }
    : { width: width - 2 * (leastSide + margin), height: height - 2 * margin };
  const scale = Math.min(room.width / FRAMING.width, room.height / SCENE_HEIGHT);
  const bottom = isStacked ? height - foot : (height + SCENE_HEIGHT * scale) / 2;
  const panelWidth = isStacked
    ? Math.min(WIDEST_STACK, width - 2 * margin)
    : Math.min(SIDE.most, (width - FRAMING.width * scale) / 2 - margin);
  const isRoomy = form === 'wide' && panelWidth >= 290;
  return {
    ...{ isStacked, isRoomy, gap, margin, scale, panelWidth, headHeight, footHeight },
    padding: isRoomy ? SPACE.l : tight || form === 'flat' ? SPACE.s : SPACE.m,
    centre: { x: width / 2, y: bottom - FRAMING.below * scale },
    textSize: isRoomy ? 16 : tight && form !== 'wide' ? 12 : form === 'flat' ? 13 : 14,
  };
}

/** Under the table, a phase's panels may grow up over the near half of the felt. */
export const tallestFoot = ({ footHeight, scale }: Plan): number => footHeight + FRAMING.below * scale;

/** The gap that the camera frames the table in. */
export function sceneArea({ scale, centre }: Plan): Widget {
  const width = FRAMING.width * scale;
  const pin = { left: centre.x - width / 2, top: centre.y - FRAMING.above * scale };
  return { isTableArea: true, pin, width, height: SCENE_HEIGHT * scale };
}

/** Where the seat sees a point of table space, and how large a table unit looks there. */
export function onScreen({ scale, centre }: Plan, [x, y, z]: Triple): { x: number; y: number; unit: number } {
  const distance = EYE.length();
  const [sin, cos] = [EYE.y / distance, EYE.z / distance];
  const unit = (scale * distance) / (distance - y * sin - z * cos);
  return { x: centre.x + x * unit, y: centre.y - (y * cos - z * sin) * unit, unit };
}

/** The area of something that stands at `foot`. It moves by itself, so that it has a texture of its own. */
export function areaOf(plan: Plan, foot: Triple, width: number, height: number, below = 0): Widget {
  const { x, y, unit } = onScreen(plan, foot);
  const top = onScreen(plan, [foot[0], height, foot[2]]).y;
  return { pin: { left: x - (width * unit) / 2, top }, width: width * unit, height: y - top + below, motion: {} };
}

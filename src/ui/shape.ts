import type { Viewport } from '../stage/viewport.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The smallest viewports that the layouts are made for. Anything smaller shows them scaled down. */
const SMALLEST = { long: 568, short: 320 };
/** Past this, the compact layouts have room for type as large as the roomy one's. */
const PHONE = { long: 700, short: 430 };
/** Past this the HUD grows with the window. */
const DESKTOP = { long: 1280, short: 720 };

/** The least room for the `wide` form, and for each form not to be `tight`. */
export const LEAST = {
  wide: { width: 740, height: 620 },
  roomy: { wide: { width: 1100, height: 0 }, flat: { width: 720, height: 0 }, tall: { width: 360, height: 700 } },
} as const;
/** A viewport no taller than this may have smaller controls. */
export const LOW_FRAME = 360;
const TOUCH = { usual: 44, low: 36 };

/** The roomy layout's type is this much larger than the compact ones'. */
const ROOMY_TYPE = 1.2;
/** Beyond this, too few words would fit on a line of the smallest viewport. */
const MOST_TEXT_SCALE = 1.5;

/** The player's setting, and how much larger each makes the text. */
export const TEXT_SCALES = { normal: 1, large: 1.25, largest: 1.5 } as const;
export type TextSize = keyof typeof TEXT_SCALES;

/** What a screen needs to know to choose a layout. */
export interface Shape {
  /** `tall` is a phone upright, `flat` a phone on its side or a small embed, and `wide` all that has room to spare. */
  readonly form: 'tall' | 'flat' | 'wide';
  /** Even that form is short of room. */
  readonly tight: boolean;
  /** Inside the safe area, in the units that widgets use. */
  readonly width: number;
  readonly height: number;
  /** CSS pixels to a widget's unit. */
  readonly zoom: number;
  /** How much larger still the player wants the text, where the viewport has no room for more zoom. See `enlarge.ts`. */
  readonly textScale: number;
  /** The least height and width of a control. */
  readonly touch: number;
  readonly showsKeys: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** How many times a viewport holds another, whichever way up. */
const timesOver = ({ width, height }: Size, { long, short }: typeof DESKTOP): number =>
  Math.min(Math.max(width, height) / long, Math.min(width, height) / short);

/** The most zoom that leaves `room` at least this large. */
const mostZoom = (room: Size, least: Size): number => Math.min(room.width / least.width, room.height / least.height);

/**
 * A large window gets a larger HUD. That is judged with the browser's zoom taken out, or it would undo the zoom. The square
 * root leaves room to zoom in, and keeps half of the effect where the browser hides its zoom.
 */
function growthIn(room: Size, pageZoom: number): number {
  return Math.sqrt(Math.max(1, timesOver(room, DESKTOP) * pageZoom));
}

export function shapeOf(viewport: Viewport, showsKeys: boolean, textSize: TextSize = 'normal'): Shape {
  const { safeArea, pageZoom = 1, fontScale = 1 } = viewport;
  const room = {
    width: viewport.width - safeArea.left - safeArea.right,
    height: viewport.height - safeArea.top - safeArea.bottom,
  };
  // Judged on the whole viewport, so that a notch never shrinks the text of the smallest phone.
  const shrinkage = Math.min(1, timesOver(viewport, SMALLEST));
  const preferred = Math.max(1, fontScale) * TEXT_SCALES[textSize];
  const asked = shrinkage * growthIn(room, pageZoom) * preferred;

  const isWide = asked <= mostZoom(room, LEAST.wide);
  const form = isWide ? 'wide' : room.width > room.height ? 'flat' : 'tall';
  const isRoomy = isWide && asked <= mostZoom(room, LEAST.roomy.wide);
  // Zooming in can bring a compact layout, whose smaller type must not take the gain back.
  const wanted = asked * (isRoomy ? 1 : clamp(timesOver(room, PHONE) * pageZoom, 1, ROOMY_TYPE));
  const most = isWide ? mostZoom(room, LEAST.wide) : Math.max(shrinkage, timesOver(room, SMALLEST));
  const zoom = Math.min(wanted, most);

  const [width, height] = [room.width / zoom, room.height / zoom];
  const lowTouch = viewport.height <= LOW_FRAME ? TOUCH.low : clamp(TOUCH.usual / zoom, TOUCH.low, TOUCH.usual);
  return {
    form,
    tight: isWide ? !isRoomy : zoom > mostZoom(room, LEAST.roomy[form]),
    width,
    height,
    zoom,
    textScale: preferred * pageZoom > 1 ? Math.min(wanted / zoom, MOST_TEXT_SCALE) : 1,
    touch: Math.min(viewport.height, height) <= LOW_FRAME ? lowTouch : TOUCH.usual,
    showsKeys,
  };
}

/** How much taller a panel of fixed height should be for large text: as much as the viewport has to spare. */
export function panelScaleOf({ form, height, textScale }: Shape): number {
  return clamp(height / (form === 'flat' ? LOW_FRAME : SMALLEST.long), 1, textScale);
}

/** The verbs for advice, to suit a finger or a mouse. */
export function gesturesFor({ showsKeys }: Shape): { press: string; read: string } {
  return showsKeys ? { press: 'Click', read: 'Hover over' } : { press: 'Tap', read: 'Hold' };
}

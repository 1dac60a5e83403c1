import type { Viewport } from '../stage/viewport.ts';

/** The smallest frames that the layouts are made for. Anything smaller shows them scaled down. */
const SMALLEST = { long: 568, short: 320 };
/** Past this the HUD grows with the screen. */
const DESKTOP = { long: 1280, short: 720 };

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
  /** The least height and width of a control. */
  readonly touch: number;
  readonly showsKeys: boolean;
}

export function shapeOf(viewport: Viewport, showsKeys: boolean, textSize: TextSize = 'normal'): Shape {
  const { top, right, bottom, left } = viewport.safeArea;
  const [cssWidth, cssHeight] = [viewport.width - left - right, viewport.height - top - bottom];
  const fit = ({ long, short }: typeof DESKTOP): number =>
    Math.min(Math.max(cssWidth, cssHeight) / long, Math.min(cssWidth, cssHeight) / short);
  // Judged on the whole frame, so that a notch never shrinks the text of the smallest phone.
  const frameFit = Math.min(
    Math.max(viewport.width, viewport.height) / SMALLEST.long,
    Math.min(viewport.width, viewport.height) / SMALLEST.short,
  );
  const zoom = Math.min(1, frameFit) * Math.max(1, fit(DESKTOP)) * TEXT_SCALES[textSize];
  const [width, height] = [cssWidth / zoom, cssHeight / zoom];
  const roomy = width >= 740 && height >= 620;
  const form = roomy ? 'wide' : width > height ? 'flat' : 'tall';
  const tight = { wide: width < 960, flat: width < 720, tall: width < 360 || height < 700 }[form];
  return { form, tight, width, height, zoom, touch: viewport.height <= 360 ? 36 : 44, showsKeys };
}

/** The verbs for advice, to suit a finger or a mouse. */
export function gesturesFor({ showsKeys }: Shape): { press: string; read: string } {
  return showsKeys ? { press: 'Click', read: 'Hover over' } : { press: 'Tap', read: 'Hold' };
}

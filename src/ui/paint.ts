import type { ICanvasRenderingContext } from '@babylonjs/core/pure.js';
import {
  type AdvancedDynamicTexture,
  Container,
  Control,
  LinearGradient,
  Rectangle,
  TextBlock,
} from '@babylonjs/gui/pure.js';
import type { Rect } from '../stage/viewport.ts';
import type { Mark } from './marks.ts';
import { FONT } from './theme.ts';
import type { Art, Skin, TextStyle } from './widget.ts';

const TEXT_ALIGN = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  center: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};

/** The GUI's text has no letter spacing of its own. */
class SpacedText extends TextBlock {
  spacing = 0;

  protected override _applyStates(context: ICanvasRenderingContext): void {
    super._applyStates(context);
    Object.assign(context, { letterSpacing: `${this.spacing}px`, textRendering: 'geometricPrecision' });
  }
}

class Picture extends Control {
  private readonly art: Art;
  private readonly pixelsPerUnit: number;

  constructor(art: Art, pixelsPerUnit: number) {
    super();
    this.art = art;
    this.pixelsPerUnit = pixelsPerUnit;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width, height } = this._currentMeasure;
    context.save();
    context.translate(left, top);
    context.scale(this.pixelsPerUnit, this.pixelsPerUnit);
    this.art.paint(
      context as unknown as CanvasRenderingContext2D,
      width / this.pixelsPerUnit,
      height / this.pixelsPerUnit,
    );
    context.restore();
  }
}

function skinControl({ fill, edge, radius }: Skin, thickness: number, box: Rect, scale: number): Control {
  function downwards([top, bottom]: Skin['fill']): LinearGradient {
    const gradient = new LinearGradient(0, box.y, 0, box.y + box.height);
    gradient.addColorStop(0, top);
    gradient.addColorStop(1, bottom);
    return gradient;
  }

  const rectangle = new Rectangle();
  rectangle.cornerRadius = radius * scale;
  rectangle.backgroundGradient = downwards(fill);
  rectangle.thickness = edge ? Math.max(1, Math.round(thickness * scale)) : 0;
  if (edge) rectangle.gradient = downwards(edge);
  return rectangle;
}

function textControl(
  line: string,
  { face, size, color, spacing = 0, align = 'left' }: TextStyle,
  scale: number,
): Control {
  const block = new SpacedText(undefined, line);
  block.fontFamily = FONT[face];
  block.fontSizeInPixels = size * scale;
  block.color = color;
  block.spacing = spacing * scale;
  block.textHorizontalAlignment = TEXT_ALIGN[align];
  return block;
}

function placed<C extends Control>(control: C, { x, y, width, height }: Rect): C {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = x;
  control.topInPixels = y;
  control.widthInPixels = width;
  control.heightInPixels = height;
  return control;
}

function controlOf(mark: Mark, scale: number): Control {
  const { rect, clip } = mark;
  let control: Control;
  if ('skin' in mark) control = skinControl(mark.skin, mark.thickness, rect, scale);
  else control = 'line' in mark ? textControl(mark.line, mark.style, scale) : new Picture(mark.art, scale);
  control.alpha = mark.opacity;
  control.clipContent = false;
  control.clipChildren = false;
  if (!clip) return placed(control, rect);
  return placed(new Container(), clip).addControl(placed(control, { ...rect, x: rect.x - clip.x, y: rect.y - clip.y }));
}

/** Makes a texture's GUI controls show these marks, whose rectangles are in that texture's pixels. */
export function paint(texture: AdvancedDynamicTexture, marks: readonly Mark[], scale: number): void {
  const root = texture.rootContainer;
  // A control that stays is not built or measured again.
  const unused = new Map(root.children.map((control) => [control.name, control]));
  for (const [zIndex, mark] of marks.entries()) {
    const name = JSON.stringify([zIndex, scale, mark]);
    if (!unused.delete(name)) root.addControl(Object.assign(controlOf(mark, scale), { name, zIndex }));
  }
  for (const control of unused.values()) control.dispose();
  texture.markAsDirty();
}

import { type BaseTexture, Constants, type EffectRenderer, EffectWrapper } from '@babylonjs/core/pure.js';
import type { Rect } from './viewport.ts';

/** The frost is looked up at the corners of cells about this many of its texels wide. It has no finer detail. */
const CELL_TEXELS = 3;
/** A rounded corner takes this share of its radius, each way, from the square one. */
const CORNER_CUT = 0.3;

/** The rounded rectangle of glass in a pane, in its texels. */
export interface Glazing {
  readonly inset: number;
  readonly radius: number;
  /** Whether all of it is painted densely enough to hide the scene. */
  readonly isSolid: boolean;
}

/** A painted texture laid over the scene. Moving, fading or dimming one costs no repaint and no upload. */
export interface Pane {
  /** Premultiplied, with its first row at the top. */
  readonly texture: BaseTexture;
  /** In device pixels. */
  readonly rect: Rect;
  readonly opacity: number;
  readonly brightness: number;
  /** With this, the scene shows through its translucent parts blurred. */
  readonly glazing?: Glazing;
  /** Clockwise radians about its centre. */
  readonly turn?: number;
  /** The stretch of the texture's width to show, from 0 to 1. */
  readonly slice?: readonly [number, number];
}

// A pane is a grid of cells, which are numbered first, and then a border one cell thick. It needs no vertex buffer.
const VERTEX = `
uniform sampler2D frost;
uniform vec4 place; // centre and half size
uniform vec4 border; // its width and height, and how much more of each it takes at a corner
uniform vec3 grid; // columns, rows, and the first cell to draw
uniform vec2 screen, turn, slice;
varying vec2 paintAt;
varying vec3 blurred;
ivec2 cellAt(int cell, ivec2 size) {
  int outer = cell - size.x * size.y;
  if (outer < 0) return ivec2(cell % size.x, cell / size.x);
  ivec2 side = outer % 2 * (size + 1) - 1;
  int along = outer / 2;
  return along < size.y ? ivec2(side.x, along) : ivec2(along - size.y - 1, side.y);
}
void main() {
  ivec2 cornerOfCell = ivec2(22, 52) >> gl_VertexID % 6 & 1;
  vec2 line = vec2(cellAt(gl_VertexID / 6 + int(grid.z), ivec2(grid.xy)) + cornerOfCell);
  vec2 fromEdge = min(line, grid.xy - line);
  vec2 inset = (border.xy + (fromEdge == vec2(0.0) ? border.zw : vec2(0.0))) * step(0.0, fromEdge);
  vec2 within = mix(inset, 1.0 - inset, clamp(line / grid.xy, 0.0, 1.0));
  vec2 corner = (within * 2.0 - 1.0) * place.zw;
  vec2 at = (place.xy + corner * turn.x + vec2(-corner.y, corner.x) * turn.y) / screen;
  at.y = 1.0 - at.y;
  paintAt = vec2(mix(slice.x, slice.y, within.x), within.y);
  blurred = textureLod(frost, at, 0.0).rgb;
  gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
}`;

// Paint fainter than 0.35 is a shadow and leaves the scene sharp; anything denser is glass and hides it behind frost.
const FRAGMENT = `
uniform sampler2D paint;
uniform vec3 look; // opacity, brightness, glazed
varying vec2 paintAt;
varying vec3 blurred;
void main() {
  vec4 texel = textureLod(paint, paintAt, 0.0);
  float cover = max(texel.a, look.z * min(texel.a * 8.0 - 2.8, 1.0));
  gl_FragColor = vec4((texel.rgb + blurred * (cover - texel.a)) * look.y, cover) * look.x;
}`;

/** At rest each texel is one pixel. Filtering it would cost more, and on some drivers would soften the text. */
function chooseSampling({ texture, rect, turn }: Pane): void {
  const atRest = !turn && rect.width === texture.getSize().width && Number.isInteger(rect.y);
  const sampling = atRest ? Constants.TEXTURE_NEAREST_SAMPLINGMODE : Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
  if (texture.samplingMode !== sampling) texture.updateSamplingMode(sampling);
}

export interface Glass {
  isReady(): boolean;
  /** Solid glass need not be blended, but a driver compiles the shader again for that. With `blendsAll` it is. */
  draw(panes: readonly Pane[], blendsAll: boolean): void;
}

export function createGlass(effects: EffectRenderer, frost: BaseTexture): Glass {
  const { engine } = effects;
  const wrapper = new EffectWrapper({
    engine,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    attributeNames: [],
    uniformNames: ['place', 'border', 'grid', 'screen', 'turn', 'slice', 'look'],
    samplerNames: ['paint', 'frost'],
  });

  function drawPane({ texture, rect, opacity, brightness, glazing, turn = 0, slice }: Pane, blendsAll: boolean): void {
    const { effect } = wrapper;
    const { width, height } = texture.getSize();
    const inset = glazing?.inset ?? 0;
    const radius = Math.min(glazing?.radius ?? 0, width / 2 - inset, height / 2 - inset);
    // In a cell smaller than the radius, the grid's cut corner would reach outside the round one.
    const cell = Math.max(radius, (CELL_TEXELS * engine.getRenderWidth()) / frost.getSize().width);
    const cellsAlong = (length: number): number => (glazing ? Math.max(1, Math.floor((length - 2 * inset) / cell)) : 1);
    const [columns, rows] = [cellsAlong(width), cellsAlong(height)];
    function drawCells(from: number, to: number, alphaMode: number): void {
      engine.setAlphaMode(alphaMode, true);
      effect.setFloat3('grid', columns, rows, from);
      engine.drawArraysType(Constants.MATERIAL_TriangleFillMode, 0, 6 * (to - from));
    }

    effect.setTexture('paint', texture);
    effect.setFloat4('place', rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width / 2, rect.height / 2);
    const cut = radius * CORNER_CUT;
    effect.setFloat4('border', inset / width, inset / height, cut / width, cut / height);
    effect.setFloat2('turn', Math.cos(turn), Math.sin(turn));
    effect.setFloat2('slice', ...(slice ?? [0, 1]));
    effect.setFloat3('look', opacity, brightness, glazing ? 1 : 0);
    const solid = glazing?.isSolid && opacity === 1 && !slice && !blendsAll ? columns * rows : 0;
    if (solid > 0) drawCells(0, solid, Constants.ALPHA_DISABLE);
    drawCells(solid, glazing ? (columns + 2) * (rows + 2) : 1, Constants.ALPHA_PREMULTIPLIED_PORTERDUFF);
  }

  return {
    isReady: () => wrapper.isReady(),
    draw(panes: readonly Pane[], blendsAll: boolean): void {
      const shown = panes.filter(({ opacity }) => opacity > 0);
      for (const pane of shown) chooseSampling(pane);
      effects.saveStates();
      effects.setViewport();
      effects.applyEffectWrapper(wrapper);
      engine.setState(false);
      wrapper.effect.setFloat2('screen', engine.getRenderWidth(), engine.getRenderHeight());
      wrapper.effect.setTexture('frost', frost);
      for (const pane of shown) drawPane(pane, blendsAll);
      engine.setAlphaMode(Constants.ALPHA_DISABLE);
      effects.restoreStates();
    },
  };
}

import {
  type BaseTexture,
  Constants,
  type EffectRenderer,
  EffectWrapper,
  RenderTargetTexture,
  type RenderTargetTextureOptions,
  type Scene,
  Texture,
} from '@babylonjs/core/pure.js';
import type { Rect, Viewport } from './viewport.ts';

/** The scene is drawn again at a quarter of its CSS size, and blurred to an eighth. */
const [SMALL, BLURRED] = [4, 8];
/** The blur grows with the screen past this many CSS pixels, so that its cost stops growing. */
const LONGEST_SIDE = 1280;

const BLUR_VERTEX = `
attribute vec2 position;
varying vec2 uv;
void main() {
  uv = position * 0.5 + 0.5;
  gl_Position = vec4(position, 0.0, 1.0);
}`;

const BLUR = `
uniform sampler2D small;
uniform vec2 stride;
varying vec2 uv;
void main() {
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < 25; tap++) {
    vec2 offset = vec2(tap % 5 - 2, tap / 5 - 2);
    sum += vec4(texture2D(small, uv + offset * stride).rgb, 1.0) / (2.5 + dot(offset, offset));
  }
  vec3 seen = sum.rgb / sum.a;
  // Bright things are dimmed the most, so that text on the glass keeps its contrast in any room.
  gl_FragColor = vec4(1.45 * seen / (1.0 + 2.2 * max(seen.r, max(seen.g, seen.b))), 1.0);
}`;

/** The blurred scene that shows through glass. */
export interface Frost {
  readonly texture: Texture;
  isReady(): boolean;
  resize(viewport: Viewport): void;
  /** Whether the next `scene.render()` refreshes it, with the camera and the meshes that it then has. */
  prepare(refresh: boolean): void;
}

export function createFrost(scene: Scene, effects: EffectRenderer, samples: number): Frost {
  function target(name: string, options: RenderTargetTextureOptions): RenderTargetTexture {
    const texture = new RenderTargetTexture(name, 1, scene, {
      samplingMode: Texture.BILINEAR_SAMPLINGMODE,
      ...options,
    });
    texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
    return texture;
  }

  // Built like the screen's own buffer, so that the scene's shaders need not be compiled again for it.
  const small = target('small scene', { samples, generateStencilBuffer: true });
  const blurred = target('frost', { generateDepthBuffer: false });
  const blur = new EffectWrapper({
    engine: scene.getEngine(),
    vertexShader: BLUR_VERTEX,
    fragmentShader: BLUR,
    uniformNames: ['stride'],
    samplerNames: ['small'],
  });
  small.renderList = null;
  small.onAfterUnbindObservable.add(() => effects.render(blur, blurred));
  blur.onApplyObservable.add(() => {
    const { width, height } = small.getSize();
    blur.effect.setTexture('small', small);
    blur.effect.setFloat2('stride', 2 / width, 2 / height);
  });

  return {
    texture: blurred,
    isReady: () => blur.isReady(),
    resize({ width, height }: Viewport): void {
      const shrink = Math.max(1, Math.max(width, height) / LONGEST_SIDE);
      const size = (divisor: number): { width: number; height: number } => ({
        width: Math.ceil(width / shrink / divisor),
        height: Math.ceil(height / shrink / divisor),
      });
      small.resize(size(SMALL));
      blurred.resize(size(BLURRED));
    },
    prepare(refresh: boolean): void {
      if (scene.activeCamera) scene.activeCamera.customRenderTargets = refresh ? [small] : [];
    },
  };
}

/** A painted texture laid over the scene. Moving, fading or dimming one costs no repaint and no upload. */
export interface Pane {
  /** Premultiplied, with its first row at the top. */
  readonly texture: BaseTexture;
  /** In device pixels. */
  readonly rect: Rect;
  readonly opacity: number;
  readonly brightness: number;
  /** Whether the scene shows through its translucent parts blurred. */
  readonly frosted: boolean;
  /** Clockwise radians about its centre. */
  readonly turn?: number;
  /** The stretch of the texture's width to show, from 0 to 1. */
  readonly slice?: readonly [number, number];
}

const VERTEX = `
attribute vec2 position;
uniform vec4 place; // centre and half size
uniform vec2 screen, turn, slice;
varying vec2 paintAt, frostAt;
void main() {
  vec2 corner = position * place.zw;
  vec2 at = (place.xy + corner * turn.x + vec2(-corner.y, corner.x) * turn.y) / screen;
  paintAt = vec2(mix(slice.x, slice.y, position.x * 0.5 + 0.5), position.y * 0.5 + 0.5);
  frostAt = vec2(at.x, 1.0 - at.y);
  gl_Position = vec4(frostAt * 2.0 - 1.0, 0.0, 1.0);
}`;

// Paint fainter than 0.35 is a shadow and leaves the scene sharp; anything denser is glass and hides it behind frost.
const FRAGMENT = `
uniform sampler2D paint, frost;
uniform vec3 look; // opacity, brightness, frosted
varying vec2 paintAt, frostAt;
void main() {
  vec4 texel = texture2D(paint, paintAt);
  float cover = max(texel.a, look.z * min(texel.a * 8.0 - 2.8, 1.0));
  vec3 behind = texture2D(frost, frostAt).rgb * (cover - texel.a);
  gl_FragColor = vec4((texel.rgb + behind) * look.y, cover) * look.x;
}`;

/** At rest each texel is one pixel. Filtering it would cost more, and on some drivers would soften the text. */
function chooseSampling({ texture, rect, turn }: Pane): void {
  const atRest = !turn && rect.width === texture.getSize().width && Number.isInteger(rect.y);
  const sampling = atRest ? Constants.TEXTURE_NEAREST_SAMPLINGMODE : Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
  if (texture.samplingMode !== sampling) texture.updateSamplingMode(sampling);
}

export interface Glass {
  isReady(): boolean;
  draw(panes: readonly Pane[]): void;
}

export function createGlass(effects: EffectRenderer, frost: BaseTexture): Glass {
  const { engine } = effects;
  const wrapper = new EffectWrapper({
    engine,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniformNames: ['place', 'screen', 'turn', 'slice', 'look'],
    samplerNames: ['paint', 'frost'],
  });

  return {
    isReady: () => wrapper.isReady(),
    draw(panes: readonly Pane[]): void {
      const { effect } = wrapper;
      for (const pane of panes) chooseSampling(pane);
      effects.saveStates();
      effects.setViewport();
      effects.applyEffectWrapper(wrapper);
      engine.setState(false);
      engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED_PORTERDUFF);
      effect.setFloat2('screen', engine.getRenderWidth(), engine.getRenderHeight());
      effect.setTexture('frost', frost);
      for (const { texture, rect, opacity, brightness, frosted, turn = 0, slice = [0, 1] } of panes) {
        effect.setTexture('paint', texture);
        effect.setFloat4('place', rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width / 2, rect.height / 2);
        effect.setFloat2('turn', Math.cos(turn), Math.sin(turn));
        effect.setFloat2('slice', slice[0], slice[1]);
        effect.setFloat3('look', opacity, brightness, Number(frosted));
        effects.draw();
      }
      engine.setAlphaMode(Constants.ALPHA_DISABLE);
      effects.restoreStates();
    },
  };
}

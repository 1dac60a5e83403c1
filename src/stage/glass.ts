import { type BaseTexture, Constants, type EffectRenderer, EffectWrapper } from '@babylonjs/core/pure.js';
import type { Rect } from './viewport.ts';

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

export function createGlass(renderer: EffectRenderer, frost: BaseTexture): Glass {
  const { engine } = renderer;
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
      renderer.saveStates();
      renderer.setViewport();
      renderer.applyEffectWrapper(wrapper);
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
        renderer.draw();
      }
      engine.setAlphaMode(Constants.ALPHA_DISABLE);
      renderer.restoreStates();
    },
  };
}

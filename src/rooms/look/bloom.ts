// A glow round bright things, laid over the finished scene and under the HUD.
import {
  Constants,
  EffectRenderer,
  EffectWrapper,
  RenderTargetTexture,
  type Scene,
  Texture,
  type ThinTexture,
} from '@babylonjs/core/pure.js';
import { FULL_SCREEN_VERTEX } from '../../stage/frost.ts';
import type { ScreenCopy } from './screen-copy.ts';

/** The glow is worked out at this many texels along the screen's longer side, whatever its density. */
const LONGER_SIDE = 256;

/** Only what is nearly as bright as the screen can show is kept. */
const BRIGHT = `
uniform sampler2D source;
uniform vec3 amount; // a texel, and the mipmap level to read
varying vec2 uv;
void main() {
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < 4; tap++) {
    vec3 seen = textureLod(source, uv + (vec2(tap % 2, tap / 2) - 0.5) * 0.5 * amount.xy, amount.z).rgb;
    // The tone curve has paled it, and the power brings its hue back.
    sum += pow(seen, vec3(4.0)) * smoothstep(0.88, 1.0, max(seen.r, max(seen.g, seen.b)));
  }
  gl_FragColor = vec4(sum / 4.0, 1.0);
}`;

/** A tight glow within a wide one, along one axis. */
const BLUR = `
uniform sampler2D source;
uniform vec3 amount; // a step, and a gain
varying vec2 uv;
void main() {
  vec4 sum = vec4(0.0);
  for (float tap = -8.0; tap <= 8.0; tap++)
    sum += vec4(textureLod(source, uv + tap * amount.xy, 0.0).rgb, 1.0) * (exp(-tap * tap / 4.0) + 0.6 * exp(-tap * tap / 26.0));
  gl_FragColor = vec4(amount.z * sum.rgb / sum.a, 1.0);
}`;

const OVERLAY = `
uniform sampler2D source;
uniform vec3 amount;
varying vec2 uv;
void main() { gl_FragColor = vec4(textureLod(source, uv, 0.0).rgb * amount, 0.0); }`;

export interface Bloom {
  whenReady(): Promise<unknown>;
  draw(strength: number): void;
  dispose(): void;
}

export function createBloom(scene: Scene, screen: ScreenCopy): Bloom {
  const engine = scene.getEngine();
  const effects = new EffectRenderer(engine);
  const passOf = (fragmentShader: string): EffectWrapper =>
    new EffectWrapper({
      engine,
      vertexShader: FULL_SCREEN_VERTEX,
      fragmentShader,
      uniformNames: ['amount'],
      samplerNames: ['source'],
    });
  function target(): RenderTargetTexture {
    const options = { generateDepthBuffer: false, samplingMode: Texture.BILINEAR_SAMPLINGMODE };
    const texture = new RenderTargetTexture('bloom', 1, scene, options);
    texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
    return texture;
  }
  const passes = [passOf(BRIGHT), passOf(BLUR), passOf(OVERLAY)] as const;
  const [bright, blur, overlay] = passes;
  const targets = [target(), target()] as const;
  const [first, second] = targets;

  function run(pass: EffectWrapper, from: ThinTexture, to: RenderTargetTexture | null, amount: number[]): void {
    pass.onApplyObservable.addOnce(() => pass.effect.setArray3('amount', amount).setTexture('source', from));
    effects.render(pass, to);
  }

  return {
    whenReady: () => Promise.all(passes.map(({ effect }) => effect.whenCompiledAsync())),
    draw(strength: number): void {
      if (!passes.every((pass) => pass.isReady())) return;
      screen.take();
      const whole = screen.texture.getSize();
      const shrink = Math.max(whole.width, whole.height) / LONGER_SIDE;
      const [width, height] = [Math.ceil(whole.width / shrink), Math.ceil(whole.height / shrink)];
      for (const each of targets)
        if (each.getSize().width !== width || each.getSize().height !== height) each.resize({ width, height });
      engine.setState(false);
      run(bright, screen.texture, first, [1 / width, 1 / height, Math.max(0, Math.log2(shrink) - 2)]);
      run(blur, first, second, [1.5 / width, 0, 1.8]);
      run(blur, second, first, [0, 1.5 / height, 1.8]);
      // Screened, so that what is bright already does not burn out.
      engine.setAlphaMode(Constants.ALPHA_SCREENMODE, true);
      run(overlay, first, null, [strength, strength, strength]);
      engine.setAlphaMode(Constants.ALPHA_DISABLE);
    },
    dispose(): void {
      for (const part of [effects, ...passes, ...targets]) part.dispose();
    },
  };
}

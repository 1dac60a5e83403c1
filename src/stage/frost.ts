import {
  type AbstractMesh,
  type EffectRenderer,
  EffectWrapper,
  RenderTargetTexture,
  type RenderTargetTextureOptions,
  type Scene,
  Texture,
  Vector3,
} from '@babylonjs/core/pure.js';
import type { Viewport } from './viewport.ts';

/** The scene is drawn again at a quarter of its CSS size, and blurred to an eighth. */
const [SMALL, BLURRED] = [4, 8];
/** The blur grows with the screen past this many CSS pixels, so that its cost stops growing. */
const LONGEST_SIDE = 1280;
/** A prop whose radius is less than this share of its distance is lost in the blur. */
const SPECK = 0.035;

export const FULL_SCREEN_VERTEX = `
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
    sum += vec4(textureLod(small, uv + offset * stride, 0.0).rgb, 1.0) / (2.5 + dot(offset, offset));
  }
  vec3 seen = sum.rgb / sum.a;
  // Bright things are dimmed the most, so that text on the glass keeps its contrast in any room.
  gl_FragColor = vec4(1.45 * seen / (1.0 + 2.2 * max(seen.r, max(seen.g, seen.b))), 1.0);
}`;

/** A refresh is drawn whole, or over two frames: first what is baked, and then the rest over it. */
export type FrostPass = 'whole' | 'baked' | 'rest';

/** The blurred scene that shows through glass. */
export interface Frost {
  readonly texture: Texture;
  isReady(): boolean;
  resize(viewport: Viewport): void;
  /** What the next `scene.render()` draws of it, if anything, with the camera and the meshes that it then has. */
  prepare(pass: FrostPass | undefined): void;
}

/** A designer's room may be built of small meshes, and a mesh that is always drawn does not know its size. */
function isSpeck(mesh: AbstractMesh): boolean {
  if (mesh.alwaysSelectAsActiveMesh || mesh.material?.getClassName() !== 'ShaderMaterial') return false;
  const { centerWorld, radiusWorld } = mesh.getBoundingInfo().boundingSphere;
  return radiusWorld < SPECK * Vector3.Distance(centerWorld, mesh.getScene().activeCamera?.position ?? centerWorld);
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
    vertexShader: FULL_SCREEN_VERTEX,
    fragmentShader: BLUR,
    uniformNames: ['stride'],
    samplerNames: ['small'],
  });
  small.renderList = null;
  let pass: FrostPass | undefined;
  const isDue = (mesh: AbstractMesh): boolean =>
    (pass === 'whole' || (pass === 'baked') === (mesh.material?.name === 'baked')) && !isSpeck(mesh);
  small.getCustomRenderList = (_face, meshes, count) => meshes?.slice(0, count).filter(isDue) ?? [];
  small.onAfterUnbindObservable.add(() => {
    if (pass !== 'baked') effects.render(blur, blurred);
  });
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
    prepare(next: FrostPass | undefined): void {
      pass = next;
      small.skipInitialClear = pass === 'rest';
      if (scene.activeCamera) scene.activeCamera.customRenderTargets = pass ? [small] : [];
    },
  };
}

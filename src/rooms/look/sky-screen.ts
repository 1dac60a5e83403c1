// Draws the sky behind everything, as one triangle that fills the screen.
import {
  type AssetContainer,
  Color3,
  Matrix,
  Mesh,
  RawTexture,
  ShaderMaterial,
  Texture,
  Vector3,
} from '@babylonjs/core/pure.js';
import { createSlot, own } from './owned.ts';
import type { Picture, Sky } from './skies.ts';

const NOISE_SIZE = 64;
const CLEAR: NonNullable<Sky['weather']> = { clouds: 0, stars: 0, glow: 0, tint: Color3.Black() };

const SHADER = {
  vertexSource: `
attribute vec3 position;
uniform mat4 clipToSky;
varying vec3 ray;
void main() {
  ray = (clipToSky * vec4(position.xy, -1.0, 1.0)).xyz;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`,
  fragmentSource: `
uniform sampler2D picture, noise;
uniform vec3 toSun, tint, haze, weather; // weather: clouds, stars, glow
uniform float gain, fog;
varying vec3 ray;
float billow(vec2 at) {
  vec2 within = fract(at);
  return textureLod(noise, (floor(at) + within * within * (3.0 - 2.0 * within) + 0.5) / ${NOISE_SIZE}.0, 0.0).r;
}
void main() {
  vec3 to = normalize(ray);
  vec3 color = textureLod(picture, vec2(-atan(to.x, to.z) / 6.283185, acos(to.y) / 3.141593), 0.0).rgb;
  if (weather.x > 0.0 && to.y > 0.0) {
    float risen = smoothstep(0.0, 0.16, to.y);
    if (weather.y > 0.0) {
      vec3 cell = floor(to * 170.0);
      float chance = fract(sin(dot(cell, vec3(12.9898, 78.233, 37.719))) * 43758.5453);
      color += risen * smoothstep(0.985, 1.0, chance) * smoothstep(0.4, 0.1, length(to * 170.0 - cell - 0.5));
    }
    float offSun = length(to - toSun);
    color += weather.z * risen * (tint * 0.45 / (1.0 + 30.0 * offSun * offSun) + 3.0 * smoothstep(0.024, 0.018, offSun));
    vec2 at = 2.6 * to.xz / (to.y + 0.22);
    mat2 finer = mat2(1.9, 1.2, -1.2, 1.9);
    float depth = 0.52 * billow(at) + 0.27 * billow(at = finer * at) + 0.14 * billow(at = finer * at);
    depth += 0.07 * billow(finer * at) + 0.5 * weather.x - 0.75;
    color = mix(color, tint * (1.0 - 0.2 * smoothstep(0.12, 0.5, depth)), 0.85 * risen * smoothstep(0.0, 0.24, depth));
  }
  color = mix(color, haze, min(1.0, fog * 6.0) * exp(-max(to.y, 0.0) / (0.02 + fog * fog)));
  // Grain hides the banding of a gradient.
  float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372)))) - 0.5;
  gl_FragColor = vec4(color * gain + grain / 255.0, 1.0);
}`,
};

/** With no sky, the background shows. */
export type ShowSky = (sky: Sky | undefined, air: { toSun: Vector3; exposure: number; fog: number }) => void;

function noise(): Picture {
  const pixels = Uint8Array.from({ length: 4 * NOISE_SIZE ** 2 }, (_, at) => Math.abs(Math.sin(at * 12.9898)) * 1e7);
  return { width: NOISE_SIZE, height: NOISE_SIZE, pixels };
}

export function createSkyScreen(container: AssetContainer): ShowSky {
  const { scene } = container;
  function textureOf({ pixels, width, height }: Picture): RawTexture {
    const texture = RawTexture.CreateRGBATexture(pixels, width, height, scene, false, false);
    texture.wrapU = Texture.WRAP_ADDRESSMODE;
    return texture;
  }

  const material = new ShaderMaterial('sky', scene, SHADER, {
    attributes: ['position'],
    uniforms: ['clipToSky', 'toSun', 'tint', 'haze', 'weather', 'gain', 'fog'],
    samplers: ['picture', 'noise'],
    useClipPlane: false,
  });
  material.backFaceCulling = material.fogEnabled = false;
  material.disableDepthWrite = true;
  const billows = own(container, textureOf(noise()));
  billows.wrapV = Texture.WRAP_ADDRESSMODE;
  material.setTexture('noise', billows);
  const clipToSky = new Matrix();
  material.onBindObservable.add(() => {
    clipToSky.copyFrom(scene.getViewMatrix()).setTranslation(Vector3.ZeroReadOnly);
    material.getEffect().setMatrix('clipToSky', clipToSky.multiply(scene.getProjectionMatrix()).invert());
  });

  const mesh = new Mesh('sky', scene);
  mesh.setVerticesData('position', [-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  mesh.setIndices([0, 1, 2]);
  mesh.material = own(container, material);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  // Last of what is opaque, so that only the pixels that show are worked out.
  mesh.alphaIndex = Number.POSITIVE_INFINITY;
  own(container, mesh);
  const pictureSlot = createSlot<RawTexture>(container);

  return (sky, { toSun, exposure, fog }) => {
    mesh.setEnabled(!!sky);
    if (!sky) return;
    const { clouds, stars, glow, tint } = sky.weather ?? CLEAR;
    material
      .setTexture(
        'picture',
        pictureSlot([sky], () => textureOf(sky.picture)),
      )
      .setVector3('toSun', toSun)
      .setColor3('tint', tint)
      .setColor3('haze', sky.horizon)
      .setVector3('weather', new Vector3(clouds, stars, glow))
      .setFloat('gain', exposure ** (1 / 2.2))
      .setFloat('fog', fog);
  };
}

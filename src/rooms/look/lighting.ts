import {
  type AssetContainer,
  Color3,
  Constants,
  CubeMapToSphericalPolynomialTools,
  DirectionalLight,
  type Light,
  type Matrix,
  PBRMaterial,
  PointLight,
  RawCubeTexture,
  RegisterBaseTexturePolynomial,
  type Scene,
  Vector3,
} from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { type LightRig, PARLOUR_RIG } from '../../stage/light-rig.ts';
import type { Findings } from '../loaded-room.ts';
import { counted, property } from '../markers.ts';

/** Each light takes one of the twelve uniform blocks that WebGL2 promises. */
const MOST_LIGHTS = 8;
/** The light on the felt at which a surface shows about its own colour. */
const TABLE_LUX = 2.8;
const SKY_SIZE = 16;

/** Soft light from above with a bright band, for metal to reflect. It is made here, so nothing is downloaded. */
function createSky(scene: Scene, tint: Color3): RawCubeTexture {
  RegisterBaseTexturePolynomial();
  const face = (number: number): Uint8Array =>
    Uint8Array.from(
      times(SKY_SIZE ** 2, (texel) => {
        const [across = 0, down = 0] = [texel % SKY_SIZE, Math.floor(texel / SKY_SIZE)].map(
          (at) => (2 * at + 1) / SKY_SIZE - 1,
        );
        // Faces run +X, -X, +Y, -Y, +Z, -Z.
        const height = (number === 2 ? 1 : number === 3 ? -1 : -down) / Math.hypot(1, across, down);
        const level = 0.42 + 0.2 * height + 0.45 * Math.exp(-(((height - 0.55) / 0.2) ** 2));
        return [...tint.scale(Math.min(1, level)).asArray(), 1].map((share) => share * 255);
      }).flat(),
    );
  const [right, left, up, down, front, back] = [face(0), face(1), face(2), face(3), face(4), face(5)];
  const [format, type] = [Constants.TEXTUREFORMAT_RGBA, Constants.TEXTURETYPE_UNSIGNED_BYTE];
  const sky = new RawCubeTexture(scene, [right, left, up, down, front, back], SKY_SIZE, format, type, true);
  const cube = { right, left, up, down, front, back, size: SKY_SIZE, format, type, gammaSpace: true };
  sky.sphericalPolynomial = CubeMapToSphericalPolynomialTools.ConvertCubeMapToSphericalPolynomial(cube);
  return sky;
}

/** The way to a light from the felt, and how much of it arrives. A spot counts as if it were aimed there. */
function measure(light: Light, table: Matrix): { light: Light; from: Vector3; lux: number } {
  const world = light.computeWorldMatrix(true);
  const isSun = light instanceof DirectionalLight;
  const offset = isSun
    ? Vector3.TransformNormal(Vector3.Forward(), world)
    : world.getTranslation().subtract(table.getTranslation());
  const radius = Vector3.TransformNormal(Vector3.Right(), table).length();
  const { r, g, b } = light.diffuse;
  return {
    light,
    from: Vector3.TransformNormal(offset, table.clone().invert()).normalize(),
    lux: (light.intensity * Math.max(r, g, b)) / (isSun ? 1 : Math.max(offset.length(), radius) ** 2),
  };
}

function addLamp(container: AssetContainer, table: Matrix): Light {
  const lamp = new PointLight(
    'lamp',
    Vector3.TransformCoordinates(new Vector3(0, 2.3, 1), table),
    container.scene,
    true,
  );
  lamp.diffuse = new Color3(1, 0.93, 0.84);
  container.lights.push(lamp);
  return lamp;
}

function backgroundOf(extras: readonly unknown[], { assumed }: Findings): LightRig['fog'] {
  const given = property('background', ...extras);
  if (given === undefined) return PARLOUR_RIG.fog;
  const hex = /^#?([\da-f]{6})$/i.exec(String(given).trim())?.[1];
  if (hex) return Color3.FromHexString(`#${hex}`).asArray();
  // Blender's colour picker stores linear numbers.
  if (Array.isArray(given) && given.length >= 3 && given.every(Number.isFinite))
    return Color3.FromArray(given).toGammaSpace().asArray();
  assumed.push('"background" is not a colour such as #203040, so it is dark blue.');
  return PARLOUR_RIG.fog;
}

function exposureOf(extras: readonly unknown[], { assumed }: Findings): number {
  const exposure = Number(property('exposure', ...extras) ?? 1);
  if (exposure > 0 && Number.isFinite(exposure)) return exposure;
  assumed.push('"exposure" is not a number above 0, so it is 1.');
  return 1;
}

/**
 * Exposes the room for its table, as a photographer would: exporters disagree about a light's units by a factor of
 * hundreds. Returns the matching light for the props.
 */
export function lightRoom(
  container: AssetContainer,
  table: Matrix,
  extras: readonly unknown[],
  findings: Findings,
): LightRig {
  const { scene } = container;
  const own = container.lights
    .map((light) => measure(light, table))
    .filter(({ lux }) => lux > 0)
    .sort((a, b) => b.lux - a.lux);
  const key = own[0] ?? measure(addLamp(container, table), table);
  const kept = [key, ...own.slice(1, MOST_LIGHTS)];
  if (own.length) findings.found.push(`${counted(own.length, 'light')}, exposed for the table.`);
  else
    findings.assumed.push('No lights: a lamp hangs over the table. Blender exports them if Punctual Lights is ticked.');
  if (own.length > MOST_LIGHTS)
    findings.assumed.push(`Only the ${MOST_LIGHTS} lights that are strongest at the table are on.`);

  const exposure = exposureOf(extras, findings);
  const total = kept.reduce((sum, { lux }) => sum + lux, 0);
  for (const light of container.lights) {
    light.intensity *= (exposure * TABLE_LUX) / total;
    light.setEnabled(kept.some((each) => each.light === light));
  }
  const blend = kept.reduce((sum, { light, lux }) => sum.add(light.diffuse.scale(lux)), Color3.Black());
  const hue = blend.scale(1 / Math.max(...blend.asArray()));
  // Mostly white, because the colours of the props are part of the game.
  const tint = Color3.Lerp(Color3.White(), hue, 0.4);
  const sky = createSky(scene, hue);
  // It enters the scene with its room, and must not be listed there twice.
  scene.removeTexture(sky);
  container.textures.push(sky);
  for (const material of container.materials.filter((each) => each instanceof PBRMaterial)) {
    material.maxSimultaneousLights = MOST_LIGHTS;
    material.reflectionTexture = sky;
    material.environmentIntensity = exposure * (own.length ? 0.45 : 1.2);
  }
  return {
    // The props' lamp shines down in a cone, so it only leans towards the strongest light.
    lampAt: [key.from.x * 0.8, 2.1, key.from.z * 0.8 + 0.35],
    lamp: tint.scale(1.45).asArray(),
    ambient: tint.scale(0.07).asArray(),
    fog: backgroundOf(extras, findings),
  };
}

// The light that comes from all round, and that metal reflects.
import {
  Color3,
  Constants,
  CubeMapToSphericalPolynomialTools,
  RawCubeTexture,
  RegisterBaseTexturePolynomial,
  type Scene,
  Vector3,
} from '@babylonjs/core/pure.js';
import { at, sum, times } from '../../play/lists.ts';
import { directionOf } from '../viewpoints.ts';
import type { Sky } from './skies.ts';

const SIZE = 32;
/** Eight bits hold light up to this many times a floor's. A material's intensity makes up for it. */
export const HEADROOM = 3;
/** How much of the sky's hue is kept. All of it would turn white walls blue, and gold green. */
const HUE = { outdoors: 0.14, indoors: 0.6, reflected: 0.35 };
/** Indoors, this share of the light is the sky's, and the rest has come off walls. */
const THROUGH_WINDOWS = 0.25;
const WALLS = new Color3(1, 0.97, 0.92);
const TO_WINDOW = directionOf(0.5, 0.35);

/** In the order +X, -X, +Y, -Y, +Z, -Z. */
function directionsOf(face: number): Vector3[] {
  return times(SIZE ** 2, (texel) => {
    const [u, v] = [(2 * (texel % SIZE) + 1) / SIZE - 1, (2 * Math.floor(texel / SIZE) + 1) / SIZE - 1];
    // biome-ignore format: a face a group
    const faces = [[1, -v, -u], [-1, -v, u], [u, 1, v], [u, -1, -v], [u, -v, 1], [-u, -v, -1]];
    return Vector3.FromArray(at(faces, face)).normalize();
  });
}

/** It differs from side to side, or else a room's walls would merge into one flat colour. */
function offWalls(towards: Vector3): Color3 {
  const window = Math.max(0, towards.dot(TO_WINDOW)) ** 3 + 0.3 * Math.max(0, -towards.z) ** 2;
  return WALLS.scale(0.62 + 0.16 * towards.y + 1.5 * window);
}

/** A floor shows its own colour under it, at an intensity of `HEADROOM`. */
export function createAmbient(scene: Scene, sky: Sky, isIndoors: boolean): RawCubeTexture {
  RegisterBaseTexturePolynomial();
  const directions = times(6, directionsOf);
  const above = directions.flat().filter(({ y }) => y > 0);
  const onFloor = sum(above.map((each) => sky.radiance(each).toLuminance() * each.y)) / sum(above.map(({ y }) => y));
  const light = directions.map((face) =>
    face.map((towards) => {
      const outside = sky.radiance(towards).scale(1 / (onFloor + 1e-9));
      return (isIndoors ? Color3.Lerp(offWalls(towards), outside, THROUGH_WINDOWS) : outside).scale(1 / HEADROOM);
    }),
  );
  const bytesOf = (face: readonly Color3[], hue: number): Uint8Array => {
    const bytes = new Uint8Array(4 * face.length).fill(255);
    for (const [texel, color] of face.entries()) {
      const toned = Color3.Lerp(Color3.White().scale(color.toLuminance()), color, hue).toGammaSpace();
      bytes.set(
        toned.asArray().map((part) => Math.min(1, part) * 255),
        4 * texel,
      );
    }
    return bytes;
  };
  const [format, type] = [Constants.TEXTUREFORMAT_RGBA, Constants.TEXTURETYPE_UNSIGNED_BYTE];
  const reflected = light.map((face) => bytesOf(face, isIndoors ? HUE.indoors : HUE.reflected));
  const cube = new RawCubeTexture(scene, reflected, SIZE, format, type, true);
  // In a right-handed scene the engine would otherwise mirror it.
  cube.invertZ = true;
  // Plain mipmaps are sharper than those that are filtered for roughness.
  [cube.lodGenerationScale, cube.lodGenerationOffset] = [1, 0.4];
  const side = (face: number): Uint8Array => bytesOf(at(light, face), isIndoors ? HUE.indoors : HUE.outdoors);
  cube.sphericalPolynomial = CubeMapToSphericalPolynomialTools.ConvertCubeMapToSphericalPolynomial({
    ...{ right: side(0), left: side(1), up: side(2), down: side(3), front: side(4), back: side(5) },
    ...{ size: SIZE, format, type, gammaSpace: true },
  });
  return cube;
}

// What a mesh stands for, as far as its material and its names tell.
import type { AbstractMesh, PBRMaterial } from '@babylonjs/core/pure.js';

const MOST_GLASS_ALPHA = 0.75;
const WATER = /\b(water|pond|lake|river|sea|ocean|lava)\b/;
const BESIDE_WATER = /\b(terrain|ground|floor|house|rocks?|stones?|bed|bank|shore|island|wall|deck|bridge)\b/;
const SKY = /\bsky(box|dome|sphere)?\b/;

/** `PondWater_02` gives `pond water`. */
function wordsOf(name: string = ''): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

/** A built-in room's materials have few of these. */
const materialOf = ({ material }: AbstractMesh): Partial<PBRMaterial> => (material as PBRMaterial | null) ?? {};

export function isGlass(mesh: AbstractMesh): boolean {
  const { alpha = 1, subSurface } = materialOf(mesh);
  return alpha < MOST_GLASS_ALPHA || !!subSurface?.isRefractionEnabled;
}

const namesOf = ({ name, material }: AbstractMesh): string[] => [name, material?.name].map(wordsOf);

const meansWater = (words: string): boolean => WATER.test(words) && !BESIDE_WATER.test(words);

/** Kept, since it is asked of nearly every ray. */
const waters = new WeakMap<AbstractMesh, boolean>();

export function isWater(mesh: AbstractMesh): boolean {
  if (!waters.has(mesh)) waters.set(mesh, namesOf(mesh).some(meansWater));
  return !!waters.get(mesh);
}

/** On weaker signs, which a blue carpet or a lake house has too. */
export function mayBeWater(mesh: AbstractMesh): boolean {
  const { albedoColor: color, albedoTexture } = materialOf(mesh);
  const isBlue = !!color && color.b > 2 * color.r && color.b > 0.8 * color.g;
  return isBlue || [mesh.parent?.name, albedoTexture?.name].map(wordsOf).some(meansWater);
}

export const isNamedSky = (mesh: AbstractMesh): boolean => namesOf(mesh).some((words) => SKY.test(words));

export function isSelfLit(mesh: AbstractMesh): boolean {
  const { unlit, emissiveTexture } = materialOf(mesh);
  return !!(unlit || emissiveTexture);
}

export const hidesItsBack = (mesh: AbstractMesh): boolean => materialOf(mesh).backFaceCulling ?? true;

// What a mesh stands for, as far as its material and its names tell.
import type { AbstractMesh, PBRMaterial } from '@babylonjs/core/pure.js';

const MOST_GLASS_ALPHA = 0.75;
const WATER = /\b(water|pond|lake|river|sea|ocean|lava)\b/;
const SKY = /\bsky(box|dome|sphere)?\b/;

/** `PondWater_02` gives `pond water`. */
function wordsOf({ name, material }: AbstractMesh): string {
  return `${name} ${material?.name ?? ''}`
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

export const isWater = (mesh: AbstractMesh): boolean => WATER.test(wordsOf(mesh));

export const isNamedSky = (mesh: AbstractMesh): boolean => SKY.test(wordsOf(mesh));

export function isSelfLit(mesh: AbstractMesh): boolean {
  const { unlit, emissiveTexture } = materialOf(mesh);
  return !!(unlit || emissiveTexture);
}

export const hidesItsBack = (mesh: AbstractMesh): boolean => materialOf(mesh).backFaceCulling ?? true;

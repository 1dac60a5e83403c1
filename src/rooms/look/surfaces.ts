// What a model's materials say about how it should be lit.
import {
  type AbstractMesh,
  type BaseTexture,
  ImageProcessingConfiguration,
  type Node,
  PBRMaterial,
  Texture,
} from '@babylonjs/core/pure.js';
import { sum } from '../../play/lists.ts';
import { findNode } from '../../stage/gltf.ts';
import { TURNTABLE } from '../../stage/room.ts';
import type { Model } from '../model.ts';
import { isGlass, isSelfLit } from '../survey/surfaces.ts';
import { HEADROOM } from './ambient.ts';

/** Each light takes one of the twelve uniform blocks that WebGL2 promises. */
export const MOST_LIGHTS = 8;

const brightest = ({ r, g, b }: { r: number; g: number; b: number }): number => Math.max(r, g, b);

/** Its light is in its textures: it is unlit, or it glows with a light map or with its own colours. */
function isPrelit({ unlit, emissiveTexture, emissiveColor, albedoTexture, albedoColor }: PBRMaterial): boolean {
  if (unlit) return true;
  if (!emissiveTexture || brightest(emissiveColor) < 0.5) return false;
  const isOwnColour = emissiveTexture.getInternalTexture() === albedoTexture?.getInternalTexture();
  return isOwnColour || emissiveTexture.coordinatesIndex > 0 || brightest(albedoColor) < 0.05;
}

const hasPrelit = ({ material }: AbstractMesh): boolean => material instanceof PBRMaterial && isPrelit(material);

/** Whether most of these meshes, by their size, carry their own light. */
export function isBaked(meshes: readonly AbstractMesh[]): boolean {
  function areaOf(mesh: AbstractMesh): number {
    const { x, y, z } = mesh.getBoundingInfo().boundingBox.extendSizeWorld;
    return x * y + y * z + z * x;
  }
  const area = sum(meshes.filter(hasPrelit).map(areaOf)) / sum(meshes.map(areaOf));
  // By number too, since one painted backdrop may be larger than all that stands before it.
  return area > 0.6 && meshes.filter(hasPrelit).length >= meshes.length / 4;
}

/** Whether its author gave something more glow than a screen can show. */
export function hasGlare(materials: readonly PBRMaterial[]): boolean {
  return materials.some((each) => !isPrelit(each) && brightest(each.emissiveColor) * each.emissiveIntensity > 1);
}

/** What is blended, and shines or fades along its vertices, is a flame, a halo or a beam of light. */
export function blocksLight(mesh: AbstractMesh): boolean {
  return !isGlass(mesh) && !(mesh.material?.needAlphaBlendingForMesh(mesh) && (isSelfLit(mesh) || mesh.hasVertexAlpha));
}

/** Some exporters mark every material as blended. It then writes no depth, and far walls are drawn over near ones. */
export function unblendSolids(materials: readonly PBRMaterial[], meshes: readonly AbstractMesh[]): void {
  const fading = new Set(meshes.filter((mesh) => mesh.hasVertexAlpha).map(({ material }) => material));
  for (const material of materials) {
    const { transparencyMode, alpha, albedoTexture } = material;
    const hasNoHoles = !albedoTexture || (albedoTexture instanceof Texture && albedoTexture.mimeType === 'image/jpeg');
    if (transparencyMode === PBRMaterial.MATERIAL_ALPHABLEND && alpha === 1 && hasNoHoles && !fading.has(material))
      material.transparencyMode = PBRMaterial.MATERIAL_OPAQUE;
  }
}

/** Shadows are drawn once, so whatever moves would leave its own behind. */
export function stillMeshes({ container }: Model, meshes: readonly AbstractMesh[]): AbstractMesh[] {
  const animated = container.animationGroups.flatMap((group) => group.targetedAnimations.map(({ target }) => target));
  const moving = new Set<unknown>([...animated, findNode(container, TURNTABLE)]);
  const moves = (node: Node | null): boolean => !!node && (moving.has(node) || moves(node.parent));
  return meshes.filter((mesh) => !moves(mesh) && !mesh.skeleton?.bones.some((bone) => moves(bone.getTransformNode())));
}

export interface Ambience {
  readonly cube: BaseTexture;
  readonly ambient: number;
  readonly exposure: number;
}

/** Prepares the materials, and returns what lights them from all round. */
export function createSurfaces(materials: readonly PBRMaterial[]): (ambience: Ambience) => void {
  const [toned, plain] = [new ImageProcessingConfiguration(), new ImageProcessingConfiguration()];
  // Khronos's curve keeps an author's colours, and rolls off only what is brighter than the screen.
  toned.toneMappingEnabled = true;
  toned.toneMappingType = ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
  const glows = new Map(materials.map((material) => [material, material.emissiveIntensity]));
  for (const material of materials) {
    material.maxSimultaneousLights = MOST_LIGHTS;
    material.usePhysicalLightFalloff = false;
    material.useGLTFLightFalloff = true;
    // What is baked, or is seen through glass, has been through a curve already.
    const isFinished = isPrelit(material) || material.subSurface.isRefractionEnabled;
    material.imageProcessingConfiguration = isFinished ? plain : toned;
  }
  return ({ cube, ambient, exposure }) => {
    for (const [material, glow] of glows) {
      material.emissiveIntensity = glow * exposure;
      if (material.unlit) material.directIntensity = exposure;
      else material.reflectionTexture = cube;
      material.environmentIntensity = HEADROOM * ambient * exposure * (isPrelit(material) ? 0.15 : 1);
      // The engine multiplies what is seen through glass by that too.
      const behind = material.subSurface.refractionTexture;
      if (behind) behind.level = 1 / material.environmentIntensity;
    }
  };
}

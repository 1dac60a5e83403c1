// Shows what is behind glass. Babylon's own helper draws the whole scene twice, and without the props' colours.
import { Mesh, PBRMaterial } from '@babylonjs/core/pure.js';
import type { Model } from '../model.ts';
import type { ScreenCopy } from './screen-copy.ts';

/** What a pane reflects, seen straight on. */
const REFLECTED = 0.06;
/** The blur of rough glass, in mipmap levels. */
const SHARPER = -3.5;

/** Thin, smooth and without a colour: most windows. */
function isPlainPane({ subSurface, roughness, metallic, albedoColor, albedoTexture }: PBRMaterial): boolean {
  const [darkest, brightest] = [Math.min(...albedoColor.asArray()), Math.max(...albedoColor.asArray())];
  const isEven = !albedoTexture && !subSurface.refractionIntensityTexture && !metallic;
  return isEven && subSurface.maximumThickness === 0 && (roughness ?? 1) <= 0.1 && brightest - darkest < 0.1;
}

/** Blending needs no copy of the screen, and shows one pane through another. */
function blend(material: PBRMaterial): void {
  const { subSurface, albedoColor } = material;
  const passed = subSurface.refractionIntensity;
  // Blending is done on colours as they are displayed.
  const cover = Math.max(REFLECTED, 1 - (passed * albedoColor.toLuminance()) ** (1 / 2.2));
  subSurface.isRefractionEnabled = false;
  material.albedoColor = albedoColor.scale(Math.min(1, (1 - passed) / cover));
  material.alpha *= cover;
  material.useRadianceOverAlpha = material.useSpecularOverAlpha = true;
}

/** Prepares the model's glass. Returns what makes its depth of colour follow the model's unit. */
export function createTransmission(
  { container, meshes }: Model,
  materials: readonly PBRMaterial[],
  screenCopy: () => ScreenCopy,
): (metresPerUnit: number) => void {
  const { scene } = container;
  const depths = new Map<PBRMaterial, number>();
  for (const material of materials.filter(({ subSurface }) => subSurface.isRefractionEnabled)) {
    // Among the blended meshes, it is drawn after all that is solid.
    if (material.transparencyMode === PBRMaterial.MATERIAL_OPAQUE) material.alpha = 1;
    const isCutOut = material.transparencyMode === PBRMaterial.MATERIAL_ALPHATEST;
    material.transparencyMode = isCutOut ? PBRMaterial.MATERIAL_ALPHATESTANDBLEND : PBRMaterial.MATERIAL_ALPHABLEND;
    if (isPlainPane(material)) blend(material);
    else depths.set(material, material.subSurface.tintColorAtDistance);
  }

  let copiedIn = -1;
  function copyOnce(): void {
    // The frost is drawn elsewhere, and makes do with the last copy.
    if (scene.getEngine()._currentRenderTarget || copiedIn === scene.getFrameId()) return;
    copiedIn = scene.getFrameId();
    screenCopy().take();
    // The copy may be a new texture.
    scene.resetCachedMaterial();
  }
  for (const material of depths.keys()) {
    const { texture } = screenCopy();
    [texture.lodGenerationScale, texture.lodGenerationOffset] = [1, SHARPER];
    material.subSurface.refractionTexture = texture;
    material.forceDepthWrite = true;
  }
  for (const mesh of meshes)
    if (mesh instanceof Mesh && mesh.material instanceof PBRMaterial && depths.has(mesh.material))
      mesh.onBeforeRenderObservable.add(copyOnce);

  return (metresPerUnit) => {
    for (const [{ subSurface }, depth] of depths) subSurface.tintColorAtDistance = Math.min(1e9, depth * metresPerUnit);
  };
}

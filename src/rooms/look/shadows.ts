import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import {
  type AbstractMesh,
  Frustum,
  type Matrix,
  PBRMaterial,
  RenderTargetTexture,
  type ShadowLight,
} from '@babylonjs/core/pure.js';

/** In texels: a little more than each filter reaches. */
const SLOPE_BIAS = { sharp: 2.2, soft: 3.2 };

/** A cartoon's outline is a dark shell turned inside out. Its near side is not drawn, and must not shade what it holds. */
function mayBeOutline({ material }: AbstractMesh): boolean {
  if (!(material instanceof PBRMaterial)) return false;
  return /outline/i.test(material.name) || (!material.albedoTexture && material.albedoColor.toLuminance() < 0.03);
}

/** A shadow map that is drawn only when it is told that it is out of date. It is disposed of with its light. */
export interface Shadow {
  readonly generator: ShadowGenerator;
  cast(meshes: readonly AbstractMesh[]): void;
  /** `project` gives the matrix from the light's view to the map. */
  redraw(project: (view: Matrix) => Matrix): void;
}

export function createShadow(light: ShadowLight, size: number, edge: keyof typeof SLOPE_BIAS): Shadow {
  const engine = light.getEngine();
  // Only depth is drawn, so the colour buffer has one channel.
  const generator = new ShadowGenerator(size, light, false, null, true);
  generator.usePercentageCloserFiltering = true;
  // Leaves and fences are often blended, not cut out.
  generator.transparencyShadow = generator.enableSoftTransparentShadow = true;
  generator.filteringQuality = edge === 'soft' ? ShadowGenerator.QUALITY_HIGH : ShadowGenerator.QUALITY_MEDIUM;
  generator.onBeforeShadowMapRenderMeshObservable.add((mesh) => {
    // By slope, since a model's normals may be missing or turned inwards.
    engine.setZOffset(SLOPE_BIAS[edge]);
    // A ceiling with one side still keeps the sun out.
    if (!mayBeOutline(mesh)) engine.depthCullingState.cull = false;
  });
  const map = generator.getShadowMap();
  if (!map) throw new Error('The shadow has no map.');
  map.onAfterUnbindObservable.add(() => engine.setZOffset(0));
  map.getCustomRenderList = (_face, meshes) => {
    const planes = Frustum.GetPlanes(generator.getTransformMatrix());
    return meshes?.filter((mesh) => mesh.isInFrustum(planes)) ?? [];
  };
  map.refreshRate = RenderTargetTexture.REFRESHRATE_RENDER_ONCE;
  const restored = engine.onContextRestoredObservable.add(() => map.resetRefreshCounter());
  light.onDisposeObservable.add(() => restored.remove());

  return {
    generator,
    cast(meshes): void {
      map.renderList = [...meshes];
      map.resetRefreshCounter();
    },
    redraw(project): void {
      light.customProjectionMatrixBuilder = (view, _meshes, result) => result.copyFrom(project(view));
      light.forceProjectionMatrixCompute();
      map.resetRefreshCounter();
    },
  };
}

import {
  type AbstractMesh,
  type AssetContainer,
  type Color3,
  DirectionalLight,
  Matrix,
  type ShadowGenerator,
  Vector3,
} from '@babylonjs/core/pure.js';
import { own } from './owned.ts';
import { createShadow, type Shadow } from './shadows.ts';

/** What a shadow map covers, in metres. */
export interface Cover {
  readonly centre: Vector3;
  readonly radius: number;
  /** How far from the centre, along the light, things cast shadows and take them. */
  readonly depth: number;
  /** Nothing above this height casts a shadow. */
  readonly top?: number;
}

export interface ParallelLight {
  readonly light: DirectionalLight;
  /** With no casters it has no shadows. The same list as before costs nothing. */
  shine(from: Vector3, color: Color3, casters: readonly AbstractMesh[] | undefined): void;
  /** Has the shadows drawn again, unless they cover this already. */
  cover(cover: Cover): void;
  generator(): ShadowGenerator | undefined;
}

/** Whole texels from the origin, so that a shadow's edge stays where it is when the map moves. */
function projectionOf(view: Matrix, { centre, radius, depth, top }: Cover, size: number): Matrix {
  const texel = (2 * radius) / size;
  const origin = Vector3.TransformCoordinates(Vector3.Zero(), view);
  const [x, y] = [origin.x - Math.round(origin.x / texel) * texel, origin.y - Math.round(origin.y / texel) * texel];
  const box = Matrix.OrthoOffCenterLH(x - radius, x + radius, y - radius, y + radius, -depth, depth);
  if (top === undefined) return box;
  // Depth is counted straight down from the top, however the light leans.
  const heights = Matrix.Invert(view).m;
  const parts = [...box.m];
  for (const row of [0, 1, 2]) parts[4 * row + 2] = -(heights[4 * row + 1] ?? 0) / depth;
  parts[14] = (top - centre.y) / depth - 1;
  return Matrix.FromArray(parts);
}

export function createParallelLight(
  container: AssetContainer,
  name: string,
  size: number,
  edge: Parameters<typeof createShadow>[2],
): ParallelLight {
  const light = own(container, new DirectionalLight(name, Vector3.Down(), container.scene, true));
  let shadow: Shadow | undefined;
  let cast: readonly AbstractMesh[] | undefined;
  let covered = '';

  return {
    light,
    generator: () => (cast ? shadow?.generator : undefined),
    shine(from, color, casters): void {
      light.setEnabled(color.toLuminance() > 0);
      light.direction = from.negate();
      light.diffuse = light.specular = color;
      const wanted = light.isEnabled() ? casters : undefined;
      light.shadowEnabled = !!wanted;
      if (wanted) shadow ??= createShadow(light, size, edge);
      if (wanted && wanted !== cast) shadow?.cast(wanted);
      cast = wanted;
    },
    cover(cover): void {
      if (!shadow || !cast) return;
      const key = [cover.centre, cover.radius, cover.depth, cover.top, light.direction].join();
      if (key === covered) return;
      covered = key;
      light.position = cover.centre;
      // Half a texel.
      shadow.generator.bias = cover.radius / size / cover.depth;
      shadow.redraw((view) => projectionOf(view, cover, size));
    },
  };
}

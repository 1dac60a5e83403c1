// The sun, and the soft light from overhead that an interior without lamps is given.
import { type AbstractMesh, type AssetContainer, Color3, type PBRMaterial, Vector3 } from '@babylonjs/core/pure.js';
import { directionOf } from '../viewpoints.ts';
import { FarShadow } from './far-shadow.ts';
import { type Cover, createParallelLight } from './parallel-light.ts';
import type { Site } from './site.ts';

/** In metres. A level within the first radius has one map for all of it, and a larger one a sharp map of the second. */
const [SMALL_LEVEL, NEAR] = [26, 20];
/** The sharp map's centre is this far ahead of the camera, and moves once it is this far from there. */
const [AHEAD, STRAY] = [7, 5];
const TO_OVERHEAD = directionOf(0.6, 1.2);
/** A layer that no mesh is in. */
const NO_MESHES = 0x10000000;

interface DaylightState {
  readonly site: Site;
  readonly toSun: Vector3;
  readonly sunlight: Color3;
  readonly overhead: Color3;
  /** With none there are no shadows. */
  readonly casters: readonly AbstractMesh[] | undefined;
}

export interface Daylight {
  set(state: DaylightState): void;
  /** Keeps the sharp shadows round the camera. */
  follow(eye: Vector3, forward: Vector3): void;
}

export function createDaylight(container: AssetContainer, materials: readonly PBRMaterial[]): Daylight {
  const sun = createParallelLight(container, 'sun', 2048, 'sharp');
  const farSun = createParallelLight(container, 'far sun', 2048, 'sharp');
  farSun.light.includeOnlyWithLayerMask = NO_MESHES;
  const overhead = createParallelLight(container, 'overhead', 1024, 'soft');
  const farShadows = materials.map((material) => new FarShadow(material));
  let place: { readonly site: Site; readonly whole: Cover } | undefined;
  let near: Vector3 | undefined;

  return {
    set({ site, toSun, sunlight, overhead: fromAbove, casters }): void {
      const { min, max } = site.bounds;
      const radius = Vector3.Distance(min, max) / 2;
      // A low sun throws shadows far along the ground.
      place = { site, whole: { centre: Vector3.Center(min, max), radius, depth: 6 * radius } };
      sun.shine(toSun, sunlight, casters);
      farSun.shine(toSun, radius > SMALL_LEVEL && casters ? sunlight : Color3.Black(), casters);
      farSun.cover(place.whole);
      for (const each of farShadows) each.use(farSun.generator());
      overhead.shine(TO_OVERHEAD, fromAbove, casters);
      const soft = overhead.generator();
      if (soft) soft.frustumEdgeFalloff = 0.3;
    },
    follow(eye, forward): void {
      if (!place) return;
      const { site, whole } = place;
      const ahead = eye.add(forward.scale(AHEAD));
      if (!near || Vector3.Distance(near, ahead) > STRAY) near = ahead;
      // Seen from afar, all is in the far map, and nothing need be drawn again.
      const centre = Vector3.Clamp(near, site.bounds.min, site.bounds.max);
      const isSmall = whole.radius <= SMALL_LEVEL;
      sun.cover(isSmall ? whole : { ...whole, centre, radius: NEAR });
      if (!overhead.generator()) return;
      const area = isSmall ? { ...whole, radius: whole.radius * 1.2 } : { centre, radius: NEAR };
      overhead.cover({ ...area, depth: 6, top: site.headroomAt(eye) });
    },
  };
}

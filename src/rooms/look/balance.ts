// How much light comes from the sky, the sun and overhead, and how the game's own things are lit to match.
import { Color3, type Vector3 } from '@babylonjs/core/pure.js';
import type { LightRig } from '../../stage/light-rig.ts';
import type { Choices } from './choices.ts';
import { aimOf, type FileLight, hueOf, isSun } from './file-lights.ts';
import type { Site } from './site.ts';
import type { Sky } from './skies.ts';

/** The light from all round in an interior, which stays bright enough to see by under any sky. */
const INDOORS = { least: 0.36, ofSky: 0.6 };
const OVERHEAD = new Color3(1, 0.96, 0.9).scale(1.35);
/** What is left of the sky's light where the author's lamps are meant to be seen. */
const BESIDE_LAMPS = { ambient: 0.5, sun: 0.3 };

export interface Balance {
  readonly ambient: number;
  readonly toSun: Vector3;
  readonly sunlight: Color3;
  readonly overhead: Color3;
}

/** The file's lights have been exposed already. Several suns shine as one, from where the strongest is. */
export function balance(sky: Sky, lights: readonly FileLight[], site: Site, { exposure, shadows }: Choices): Balance {
  const suns = lights.filter(isSun);
  const [sun] = suns;
  const isLamplit = lights.length > 0 && !sun;
  const hasLamps = lights.length > suns.length;
  // The game adds no light to what is baked, unless it is asked for shadows.
  const added = site.isBaked && !shadows ? 0 : exposure;
  const ambient = site.isIndoors ? INDOORS.least + INDOORS.ofSky * sky.ambient : sky.ambient;
  const ownSun = suns.reduce((all, { light }) => all.add(light.diffuse.scale(light.intensity)), Color3.Black());
  return {
    ambient: ambient * (isLamplit || (hasLamps && site.isIndoors) ? BESIDE_LAMPS.ambient : 1),
    toSun: sun ? aimOf(sun).negate() : sky.toSun,
    sunlight: sun ? ownSun : sky.sunlight.scale(added * (isLamplit ? BESIDE_LAMPS.sun : 1)),
    overhead: OVERHEAD.scale(site.isIndoors && !hasLamps ? added : 0),
  };
}

/** The props are lit from over the player's head, so that faces and cards read wherever the room's light comes from. */
export function rigOf(lights: readonly FileLight[], { ambient, sunlight }: Balance, behind: Color3): LightRig {
  const hue = lights.length ? hueOf(lights) : sunlight.scale(1 / (Math.max(...sunlight.asArray()) || 1));
  // Mostly white, because the colours of the props are part of the game.
  const tint = Color3.Lerp(Color3.White(), hue, hue.toLuminance() > 0 ? 0.3 : 0);
  return {
    lampAt: [0.8, 6, 2.6],
    lamp: tint.scale(1.4).asArray(),
    ambient: tint.scale(0.1 + 0.55 * ambient).asArray(),
    fog: behind.asArray(),
    gloom: 0,
  };
}

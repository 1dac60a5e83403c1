// The lights in a designer's file, and how strong they should be.
import { Color3, DirectionalLight, type Light, SpotLight, Vector3 } from '@babylonjs/core/pure.js';
import { at, sum } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import { overFelt, type Site } from './site.ts';

/** The light at which a surface shows about its own colour, once the light from all round is added. */
const WELL_LIT = 2.6;
/** In metres: a lamp is taken to light something between these distances from it. */
const THROW = { least: 1.5, most: 12 };
const MOST_METERED = 48;

/** It is never on itself: the game's lights stand in for it. */
export interface FileLight {
  readonly light: Light;
  /** As the file gives them. */
  readonly intensity: number;
  readonly range: number;
}

export const isSun = ({ light }: FileLight): boolean => light instanceof DirectionalLight;
export const placeOf = ({ light }: FileLight): Vector3 => light.computeWorldMatrix(true).getTranslation();
export const aimOf = ({ light }: FileLight): Vector3 =>
  Vector3.TransformNormal(Vector3.Backward(), light.computeWorldMatrix(true)).normalize();
export const strengthOf = ({ light, intensity }: FileLight): number => intensity * Math.max(...light.diffuse.asArray());

/** Turns them off, and gives those that shine, the strongest first. */
export function takeLights(lights: readonly Light[]): FileLight[] {
  const shown = lights.filter((light) => light.isEnabled());
  for (const light of lights) light.setEnabled(false);
  return shown
    .map((light) => ({ light, intensity: light.intensity, range: light.range }))
    .filter((each) => strengthOf(each) > 0)
    .sort((a, b) => strengthOf(b) - strengthOf(a));
}

/** The hue of all together, whose brightest part is 1. */
export function hueOf(lights: readonly FileLight[]): Color3 {
  const blend = lights.reduce((all, { light, intensity }) => all.add(light.diffuse.scale(intensity)), Color3.Black());
  return lights.length ? blend.scale(1 / Math.max(...blend.asArray())) : Color3.White();
}

/**
 * Exposes the room as a photographer would, since exporters disagree about a light's units by a factor of hundreds.
 * It meters under the lamps, and on a table that the author lit. It gives what multiplies every light.
 */
export function meter(lights: readonly FileLight[], { survey }: Site, table: TablePlace, unit: number): number {
  const lamps = lights.filter((each) => !isSun(each)).map((lamp) => ({ lamp, place: placeOf(lamp) }));
  const luxAt = (point: Vector3): number =>
    sum(
      lamps.map(({ lamp, place }) => {
        const distance = Vector3.Distance(place, point);
        if (distance > lamp.range * unit) return 0;
        return (strengthOf(lamp) * unit ** 2) / Math.max(THROW.least, distance) ** 2;
      }),
    );
  const pools = lamps
    .slice(0, MOST_METERED)
    .map(({ lamp, place }) => {
      const aim = lamp.light instanceof SpotLight ? aimOf(lamp) : Vector3.Down();
      // Its own fitting is passed.
      const from = place.add(aim.scale(0.5));
      const reach = Math.min(survey.cast(from, aim, THROW.most)?.distance ?? THROW.least, (lamp.range * unit) / 2);
      return luxAt(from.add(aim.scale(reach * 0.8)));
    })
    .sort((a, b) => a - b);
  const usual = pools.length ? at(pools, Math.floor(pools.length * 0.7)) : 0;
  const lamplight = table.ownTable ? Math.max(luxAt(table.at), usual / 3) : usual;
  const sun = lights.find(isSun);
  const isSunny = sun && !survey.cast(overFelt(table), aimOf(sun).negate());
  const sunlight = sun ? strengthOf(sun) * (isSunny ? 1 : 0.7) : 0;
  return WELL_LIT / (Math.max(lamplight, sunlight) + 0.3 * Math.min(lamplight, sunlight) || 1);
}

// A shader takes only a few lights, and is compiled again if their number or kinds change. So a fixed few stand in for
// whichever of the file's lamps matter most where the camera is.
import { type AbstractMesh, type AssetContainer, Light, Matrix, SpotLight, Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { createFader, type Held } from './fader.ts';
import { aimOf, type FileLight, placeOf, strengthOf } from './file-lights.ts';
import { own } from './owned.ts';
import { createShadow, type Shadow } from './shadows.ts';
import { MOST_LIGHTS } from './surfaces.ts';

/** One light is kept for the sun. */
export const MOST_LAMPS = MOST_LIGHTS - 1;
const MOST_SHADOWS = 2;
/** A fade takes this long, or this far. Under reduced motion, frames come only as the camera moves. */
const FADE = { ms: 500, metres: 1.2 };
/** In metres. What is nearer to a lamp is its own fitting, which would put it out. */
const SHADOW_REACH = { near: 0.45, far: 60 };
const WIDEST_SHADOW = 2.6;
/** What stands for bounced light in a lamp's shadow. */
const LEFT_IN_SHADOW = 0.15;

/** With no direction, it is a point light, and its shadows fall downwards. */
class StandIn extends SpotLight {
  override getShadowDirection(): Vector3 {
    return this.direction.lengthSquared() > 0 ? this.direction : Vector3.Down();
  }
}

export interface Lamps {
  /** Each lamp's strength is its light's `intensity`. With no casters there are no shadows. */
  set(metresPerUnit: number, casters: readonly AbstractMesh[] | undefined): void;
  follow(eye: Vector3, forward: Vector3): void;
}

function standIn(slot: StandIn, held: Held<FileLight> | undefined, unit: number): void {
  slot.intensity = held ? held.item.light.intensity * held.level : 0;
  if (!held) return;
  const { light, range } = held.item;
  const isSpot = light instanceof SpotLight;
  slot.position.copyFrom(placeOf(held.item));
  slot.direction.copyFrom(isSpot ? aimOf(held.item) : Vector3.ZeroReadOnly);
  slot.angle = isSpot ? light.angle : 2 * Math.PI;
  slot.innerAngle = isSpot ? light.innerAngle : 2 * Math.PI;
  slot.diffuse = slot.specular = light.diffuse;
  slot.range = Math.min(range * unit, 1e6);
}

export function createLamps(container: AssetContainer, lamps: readonly FileLight[]): Lamps {
  const slots = times(Math.min(MOST_LAMPS, lamps.length), () => {
    const slot = new StandIn('lamp', Vector3.Zero(), Vector3.Zero(), 1, 1, container.scene, true);
    slot.falloffType = Light.FALLOFF_GLTF;
    return own(container, slot);
  });
  const casting = slots.slice(0, MOST_SHADOWS);
  const [fadeLight, fadeShadow] = [createFader<FileLight>(slots.length), createFader<FileLight>(casting.length)];
  let shadows: { readonly shadow: Shadow; drawn?: string }[] | undefined;
  let cast: readonly AbstractMesh[] | undefined;
  let unit = 1;
  let last: { readonly focus: Vector3; readonly ms: number } | undefined;

  function shade(index: number, level: number): void {
    const [slot, map] = [slots[index], shadows?.[index]];
    if (!slot || !map || !cast) return;
    map.shadow.generator.darkness = 1 - level * (1 - LEFT_IN_SHADOW);
    const key = [slot.position, slot.direction, slot.angle].join();
    if (key === map.drawn || level === 0) return;
    map.drawn = key;
    const fov = Math.min(WIDEST_SHADOW, slot.angle * 1.2);
    map.shadow.redraw(() => Matrix.PerspectiveFovLH(fov, 1, SHADOW_REACH.near, SHADOW_REACH.far));
  }

  return {
    set(metresPerUnit, casters): void {
      unit = metresPerUnit;
      for (const slot of casting) slot.shadowEnabled = !!casters;
      if (casters) shadows ??= casting.map((slot) => ({ shadow: createShadow(slot, 1024, 'sharp') }));
      for (const { shadow } of casters && casters !== cast ? (shadows ?? []) : []) {
        shadow.generator.frustumEdgeFalloff = 0.25;
        shadow.generator.bias = 0.0004;
        shadow.cast(casters ?? []);
      }
      cast = casters;
    },
    follow(eye, forward): void {
      if (!slots.length) return;
      const [focus, ms] = [eye.add(forward.scale(3)), performance.now()];
      const step = last ? (ms - last.ms) / FADE.ms + Vector3.Distance(focus, last.focus) / FADE.metres : 2;
      last = { focus, ms };
      const worthOf = (lamp: FileLight): number => {
        const distance = Vector3.Distance(placeOf(lamp), focus);
        const isOutOfReach = distance > lamp.range * unit + 6;
        // Strength counts for less than it would on a meter, or a floodlight far off would outbid the lamp at hand.
        return (Math.sqrt(strengthOf(lamp)) / (distance ** 2 + 4)) * (isOutOfReach ? 0.3 : 1);
      };
      const worths = new Map(lamps.map((lamp) => [lamp, worthOf(lamp)]));
      const lit = fadeLight(worths, step).filter((held) => held !== undefined);
      const shaded = fadeShadow(new Map(lit.map(({ item }) => [item, worths.get(item) ?? 0])), step);
      // The lamps with shadows take the first slots. A lamp looks the same from any, so they may change places freely.
      const first = shaded.map((each) => lit.find(({ item }) => item === each?.item));
      const rest = lit.filter((held) => !first.includes(held));
      for (const [index, slot] of slots.entries()) {
        standIn(slot, first[index] ?? rest.shift(), unit);
        shade(index, first[index] ? (shaded[index]?.level ?? 0) : 0);
      }
    },
  };
}

// Lights a designer's model: joins the sky, the sun, the lamps, glass and the air.
import { Color3, PBRMaterial, type RawCubeTexture, Scene, Vector3 } from '@babylonjs/core/pure.js';
import type { Room } from '../../stage/room.ts';
import type { Design } from '../design.ts';
import { countTriangles } from '../gltf-json.ts';
import { type Findings, PHONE_BUDGET } from '../loaded-room.ts';
import type { Layout, Model } from '../model.ts';
import type { LightSettings } from '../settings.ts';
import { createAmbient } from './ambient.ts';
import { balance, rigOf } from './balance.ts';
import { type Bloom, createBloom } from './bloom.ts';
import { choose, reportLight } from './choices.ts';
import { createDaylight } from './daylight.ts';
import { depthRangeOf } from './depth-range.ts';
import { environmentOf } from './environment.ts';
import { isSun, meter, takeLights } from './file-lights.ts';
import { furnitureIn } from './furniture.ts';
import { createGround, placeGround } from './ground.ts';
import { createLamps } from './lamps.ts';
import { createSlot } from './owned.ts';
import { createScreenCopy, type ScreenCopy } from './screen-copy.ts';
import { type Site, siteOf } from './site.ts';
import { presetSky } from './skies.ts';
import { createSkyScreen } from './sky-screen.ts';
import { createSurfaces, hasGlare, unblendSolids } from './surfaces.ts';
import { createTransmission } from './transmission.ts';

interface Lit extends Pick<Room, 'rig' | 'enter' | 'depthRange'> {
  /** The settings, with what was chosen for those that were left out. */
  readonly light: LightSettings;
}

/** Lights a model as it is laid out. It may be called again and again, as the designer changes things. */
export type Look = (layout: Layout, design: Design, findings: Findings) => Promise<Lit>;

/** At its thickest, fog hides all beyond a fifth of the level. */
function fogDensity(fog: number, { bounds }: Site): number {
  return (fog * (1 + 5 * fog)) / Math.min(400, Math.max(30, Vector3.Distance(bounds.min, bounds.max)));
}

export function createLook(model: Model): Look {
  const { container, extras, root } = model;
  const { scene } = container;
  const lights = takeLights(container.lights);
  const fileLamps = lights.filter((each) => !isSun(each));
  const ground = createGround(container);
  const materials = container.materials.filter((each) => each instanceof PBRMaterial);
  for (const mesh of [...model.meshes, ground]) if (!mesh.isAnInstance) mesh.receiveShadows = true;
  unblendSolids(materials, model.meshes);
  let copy: ScreenCopy | undefined;
  const screenCopy = (): ScreenCopy => (copy ??= createScreenCopy(container));
  const scaleGlass = createTransmission(model, materials, screenCopy);
  const traits = { isLamplit: lights.length > 0 && !lights.some(isSun), hasGlare: hasGlare(materials) };
  const lightSurfaces = createSurfaces(materials);
  const [daylight, lamps] = [createDaylight(container, materials), createLamps(container, fileLamps)];
  const [showSky, ambientSlot] = [createSkyScreen(container), createSlot<RawCubeTexture>(container)];
  let bloom: Bloom | undefined;
  root.onDisposeObservable.add(() => bloom?.dispose());
  // A heavy model's first frame does not wait for its shadows.
  let isCastingPutOff = countTriangles(model.json) > PHONE_BUDGET.triangles;
  let surveyed: { readonly key: string; readonly site: Site; readonly gain: number } | undefined;

  /** A slider moves neither the model nor its tables, and so costs no rays and no shadows. */
  async function survey(layout: Layout): Promise<{ site: Site; gain: number }> {
    const key = JSON.stringify([layout.frame, layout.tables, layout.isBackdrop]);
    if (surveyed?.key === key) return surveyed;
    const site = siteOf(model, layout, await layout.survey(), furnitureIn(model));
    placeGround(ground, layout, site.survey);
    scaleGlass(layout.frame.metresPerUnit);
    surveyed = { key, site, gain: meter(lights, site, layout.tables[0], layout.frame.metresPerUnit) };
    return surveyed;
  }

  function follow(): void {
    const view = scene.activeCamera?.getViewMatrix().m;
    if (!scene.activeCamera || !view) return;
    const forward = new Vector3(view[2], view[6], view[10]).negate();
    daylight.follow(scene.activeCamera.position, forward);
    lamps.follow(scene.activeCamera.position, forward);
  }

  return async (layout, design, findings) => {
    const { site, gain } = await survey(layout);
    const { isBackdrop, frame, tables } = layout;
    const { isBaked, isIndoors } = site;
    const choices = choose(design.settings.light ?? {}, extras, { ...traits, isBaked, isBackdrop }, findings);
    const { exposure, fog, shadows } = choices;
    const environment = await environmentOf(design, findings);
    if (choices.bloom > 0) bloom ??= createBloom(scene, screenCopy());
    await bloom?.whenReady();
    reportLight(lights, isBaked, choices, findings);

    const sky = environment ?? presetSky(choices.sky);
    const shownSky = environment || choices.sky !== 'none' ? sky : undefined;
    const behind = shownSky?.horizon.scale(exposure ** (1 / 2.2)) ?? Color3.FromHexString(choices.background);
    // A lamp's light falls off with the square of the distance, which the unit has changed.
    for (const each of lights)
      each.light.intensity = each.intensity * gain * exposure * (isSun(each) ? 1 : frame.metresPerUnit ** 2);
    const balanced = balance(sky, lights, site, choices);
    const cube = ambientSlot([sky, isIndoors], () => createAmbient(scene, sky, isIndoors));
    lightSurfaces({ cube, ambient: balanced.ambient, exposure });
    function cast(): void {
      // With no caster at all, the engine would compile each shader without shadows.
      const casters = shadows ? (isCastingPutOff ? site.casters.slice(-1) : site.casters) : undefined;
      daylight.set({ ...balanced, site, casters });
      lamps.set(frame.metresPerUnit, casters);
    }
    cast();
    showSky(shownSky, { toSun: balanced.toSun, exposure, fog });

    function enter(requestFrame: () => void): () => void {
      scene.fogMode = fog > 0 ? Scene.FOGMODE_EXP2 : Scene.FOGMODE_NONE;
      [scene.fogDensity, scene.fogColor] = [fogDensity(fog, site), behind];
      const observers = [
        scene.onBeforeRenderObservable.add(follow),
        scene.onAfterDrawPhaseObservable.add(() => choices.bloom > 0 && bloom?.draw(choices.bloom)),
        scene.onAfterRenderObservable.addOnce(() => {
          if (!isCastingPutOff) return;
          isCastingPutOff = false;
          cast();
          scene.executeWhenReady(requestFrame);
        }),
      ];
      return () => {
        scene.fogMode = Scene.FOGMODE_NONE;
        for (const observer of observers) observer.remove();
      };
    }

    const rig = rigOf(lights, balanced, behind);
    return { light: choices, rig, enter, depthRange: depthRangeOf(model, site, tables) };
  };
}

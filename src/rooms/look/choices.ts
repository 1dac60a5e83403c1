// Fills in the light settings: from the settings file, then from the model's custom properties, and then by what suits it.
import { Color3 } from '@babylonjs/core/pure.js';
import type { Findings } from '../loaded-room.ts';
import { counted, property } from '../markers.ts';
import type { LightSettings } from '../settings.ts';
import { type FileLight, isSun } from './file-lights.ts';
import { MOST_LAMPS } from './lamps.ts';

const DARK_BLUE = '#060911';
const GENTLE_BLOOM = 0.3;

export type Choices = LightSettings & Required<Omit<LightSettings, 'environment'>>;

/** What decides the defaults. */
export interface Traits {
  readonly isBaked: boolean;
  readonly isBackdrop: boolean;
  /** It has lamps and no sun, so they would be lost in full daylight. */
  readonly isLamplit: boolean;
  readonly hasGlare: boolean;
}

function backgroundOf(extras: readonly unknown[], { assumed }: Findings): string | undefined {
  const given = property('background', ...extras);
  if (given === undefined) return undefined;
  const hex = /^#?([\da-f]{6})$/i.exec(String(given).trim())?.[1];
  if (hex) return `#${hex}`;
  // Blender's colour picker stores linear numbers.
  if (Array.isArray(given) && given.length >= 3 && given.every(Number.isFinite))
    return Color3.FromArray(given).clampToRef(0, 1, new Color3()).toGammaSpace().toHexString();
  assumed.push('"background" is not a colour such as #203040, so it is left out.');
  return undefined;
}

function exposureOf(extras: readonly unknown[], { assumed }: Findings): number {
  const exposure = Number(property('exposure', ...extras) ?? 1);
  if (exposure > 0 && Number.isFinite(exposure)) return Math.min(100, Math.max(0.01, exposure));
  assumed.push('"exposure" is not a number above 0, so it is 1.');
  return 1;
}

export function choose(given: LightSettings, extras: readonly unknown[], traits: Traits, findings: Findings): Choices {
  const background = given.background ?? backgroundOf(extras, findings);
  const suited = traits.isBackdrop ? 'studio' : traits.isLamplit ? 'sunset' : 'day';
  return {
    ...given,
    sky: given.sky ?? (background ? 'none' : suited),
    background: background ?? DARK_BLUE,
    exposure: given.exposure ?? exposureOf(extras, findings),
    fog: given.fog ?? 0,
    bloom: given.bloom ?? (traits.hasGlare ? GENTLE_BLOOM : 0),
    shadows: given.shadows ?? !traits.isBaked,
  };
}

/** Tells the designer what lights the room. */
export function reportLight(
  lights: readonly FileLight[],
  isBaked: boolean,
  { shadows }: Choices,
  findings: Findings,
): void {
  const { found, assumed } = findings;
  if (lights.length) found.push(`${counted(lights.length, 'light')}, exposed for the room.`);
  if (lights.filter((each) => !isSun(each)).length > MOST_LAMPS)
    found.push(`The ${MOST_LAMPS} lamps nearest to the camera are on at a time.`);
  if (isBaked) found.push(shadows ? 'Baked light.' : 'Baked light, so no shadows are added.');
  else if (!lights.length)
    assumed.push('No lights: the sky lights the room. Blender exports them if Punctual Lights is ticked.');
}

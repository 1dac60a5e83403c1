import { BLOWS } from './blows.ts';
import { DRUM } from './drum.ts';
import type { Recipe } from './recipe.ts';
import { STINGS } from './stings.ts';
import { THINGS } from './things.ts';

const RECIPES = { ...THINGS, ...DRUM, ...BLOWS, ...STINGS };

export type EffectName = keyof typeof RECIPES;

export const EFFECTS: Readonly<Record<EffectName, Recipe>> = RECIPES;

// The custom properties that a designer marks a room with.
import type { Camera, TransformNode } from '@babylonjs/core/pure.js';
import { LONGEST_TEXT } from './settings.ts';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Blender's custom properties of an object. */
export function extrasOf(owner: TransformNode | Camera | undefined): unknown {
  return owner?.metadata?.gltf?.extras;
}

/** The first of these sets of custom properties to have this one, in any letter case. */
export function property(name: string, ...sets: readonly unknown[]): unknown {
  const entries = sets.flatMap((extras) => Object.entries(extras ?? {}));
  return entries.find(([key]) => key.trim().toLowerCase() === name)?.[1];
}

export function textProperty(name: string, ...sets: readonly unknown[]): string | undefined {
  const value = property(name, ...sets);
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).trim().slice(0, LONGEST_TEXT) || undefined;
}

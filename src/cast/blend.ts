import { easeInOut, type Tweens } from '../stage/tweens.ts';
import type { BodyPose, Layer } from './pose.ts';

/** Fades between several poses, of which at most one is wanted at a time. */
export interface Blend<Name> {
  choose(chosen: Name | undefined, ms: number): void;
  /** Those that weigh anything, each scaled by `share`. */
  layers(poseOf: (name: Name) => BodyPose, share?: number): Layer[];
}

export function createBlend<Name extends string>(choices: Record<Name, unknown>, { tween }: Tweens): Blend<Name> {
  const weights = (Object.keys(choices) as Name[]).map((name) => ({ name, weight: tween(0) }));
  return {
    choose(chosen, ms): void {
      for (const { name, weight } of weights) weight.to(Number(name === chosen), { ms, easing: easeInOut });
    },
    layers: (poseOf, share = 1) =>
      weights
        .filter(({ weight }) => weight.value() > 0)
        .map(({ name, weight }) => [poseOf(name), weight.value() * share]),
  };
}

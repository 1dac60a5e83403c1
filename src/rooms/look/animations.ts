// A model's own animations.
import type { AnimationGroup } from '@babylonjs/core/pure.js';

const drivenBy = ({ targetedAnimations }: AnimationGroup): string[] =>
  targetedAnimations.map(({ target, animation }) => `${target.uniqueId} ${animation.targetProperty}`);

/** An idle suits a level best, and a single pose least. */
const rankOf = ({ name, from, to }: AnimationGroup): number => (to <= from ? 2 : /idle/i.test(name) ? 0 : 1);

/** Clips that move the same thing, as a character's do, are alternatives. Only one of them plays. */
export function clipsToPlay(clips: readonly AnimationGroup[]): AnimationGroup[] {
  const driven = new Set<string>();
  return [...clips]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .filter((clip) => {
      const wanted = drivenBy(clip);
      if (wanted.some((each) => driven.has(each))) return false;
      for (const each of wanted) driven.add(each);
      return true;
    });
}

/** Read from the time, like all motion here, so that they stand still under reduced motion. */
export function poseClips(clips: readonly AnimationGroup[], seconds: number): void {
  for (const { targetedAnimations, from, to } of clips) {
    for (const { animation, target } of targetedAnimations) {
      const frame = from + ((seconds * animation.framePerSecond) % (to - from || 1));
      const value = animation.evaluate(frame);
      // A key's own value must not become the node's, which the engine may write to.
      target[animation.targetProperty] = value.clone?.() ?? value;
    }
  }
}

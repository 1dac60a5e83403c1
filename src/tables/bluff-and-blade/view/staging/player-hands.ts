import { type AssetContainer, Vector3 } from '@babylonjs/core/pure.js';
import { requireNode } from '../../../../stage/gltf.ts';
import type { Fencer } from './fencer.ts';
import { knucklesOf, placeIn } from './orient.ts';

/** Below the edge of any screen. */
const SHOULDERS = { sword: new Vector3(1.25, 0.2, 2.5), offHand: new Vector3(-1.25, 0.2, 2.5) };
const WRIST_BEHIND_GRIP = 0.075;

/** The player's own gloves and sleeves, which follow what they hold. Returns what poses them. */
export function createPlayerHands(arms: AssetContainer, fencer: Fencer): () => void {
  const limbs = (['sword', 'offHand'] as const).map((hand) => {
    const prefix = hand === 'sword' ? 'Sword' : 'Off';
    return { hand, fist: requireNode(arms, `${prefix}Fist`), sleeve: requireNode(arms, `${prefix}Sleeve`) };
  });
  return () => {
    for (const { hand, fist, sleeve } of limbs) {
      const isUsed = fencer.uses(hand);
      for (const node of [fist, sleeve]) node.setEnabled(isUsed);
      if (!isUsed) continue;
      const placing = fencer[hand]();
      const wrist = placing.at.subtract(knucklesOf(placing.along, 'player').scale(WRIST_BEHIND_GRIP));
      placeIn(fist, placing, 'player');
      placeIn(sleeve, { at: wrist, along: SHOULDERS[hand].subtract(wrist).normalize() }, 'player');
    }
  };
}

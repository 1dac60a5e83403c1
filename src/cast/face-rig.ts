import type { AssetContainer } from '@babylonjs/core/pure.js';
import { boneOf, move, turn } from './bones.ts';
import { type Channels, clamp } from './pose.ts';

/** Moves the features of one face. `suffix` tells a second head's bones from the first's. */
export function createFaceRig(model: AssetContainer, suffix: string): (channels: Channels) => void {
  const jaw = boneOf(model, `jaw${suffix}`);
  const halves = Object.entries({ left: -1, right: 1 }).map(([name, side]) => ({
    side,
    eye: boneOf(model, `${name}Eye${suffix}`),
    pupil: boneOf(model, `${name}Pupil${suffix}`),
    brow: boneOf(model, `${name}Brow${suffix}`),
    lip: boneOf(model, `${name}Lip${suffix}`),
  }));
  return (channels) => {
    const [frown, smile] = [clamp(channels.frown, -1.2, 1.3), clamp(channels.smile, -1, 1.2)];
    const gape = clamp(channels.jaw, 0, 1);
    move(jaw, 0, -0.05 * gape - 0.008 * smile);
    for (const { side, eye, pupil, brow, lip } of halves) {
      const skew = side * channels.skew;
      eye.node.scaling.y = clamp(1 + channels.eyes + 0.15 * skew, 0.1, 1.6);
      turn(eye, 0, 0, side * frown * 0.2);
      move(pupil, clamp(channels.look, -1, 1) * 0.014, 0);
      move(brow, 0, clamp(0.024 * channels.brows + 0.014 * skew, -0.016, 0.032));
      turn(brow, 0, 0, side * (frown * 0.38 - skew * 0.12));
      const corner = smile + Math.max(0, side * channels.smirk) * 0.7;
      move(lip, side * (0.012 * Math.max(0, corner) - 0.012 * gape), 0.03 * Math.min(1.3, corner) - 0.014 * gape);
    }
  };
}

import type { AssetContainer } from '@babylonjs/core/pure.js';
import { jointOf } from './rigging.ts';
import type { Pose, Stage } from './stage.ts';
import { easeInOut, linear } from './tweens.ts';

const STANCES = {
  watching: { lean: 0, tilt: 0, bow: 0, reach: 0, eyes: 0.6 },
  thinking: { lean: 0.26, tilt: 0.16, bow: -0.12, reach: 0, eyes: 1 },
  acting: { lean: 0.14, tilt: -0.05, bow: -0.08, reach: 1, eyes: 1 },
  braced: { lean: -0.1, tilt: 0, bow: 0.14, reach: 0, eyes: 1 },
  beaten: { lean: 0.3, tilt: 0.3, bow: 0.5, reach: 0, eyes: 0 },
  triumphant: { lean: -0.08, tilt: -0.14, bow: -0.16, reach: 0.6, eyes: 1 },
} as const;

export type Stance = keyof typeof STANCES;

/** The opponent across the table. */
export interface Figure {
  take(stance: Stance): void;
  flinch(): void;
  readonly pose: Pose;
}

export function createFigure(model: AssetContainer, stage: Stage): Figure {
  const { tween } = stage.tweens;
  const [body, head, eyes] = [jointOf(model, 'Body'), jointOf(model, 'Head'), jointOf(model, 'Eyes')];
  const [leftHand, rightHand] = [jointOf(model, 'LeftHand'), jointOf(model, 'RightHand')];
  const held = { lean: tween(0), tilt: tween(0), bow: tween(0), reach: tween(0), eyes: tween(0) };
  const pain = tween(0);

  return {
    take(stance: Stance): void {
      for (const [part, value] of Object.entries(STANCES[stance])) {
        held[part as keyof typeof held].to(value, { ms: 550, easing: easeInOut });
      }
    },
    flinch(): void {
      if (!stage.isCalm()) pain.play(1, 0, { ms: 850, easing: linear });
    },
    pose(seconds: number): void {
      // A sharp start and a slow recovery.
      const recoil = Math.sin(pain.value() ** 3 * Math.PI) * 0.7 + pain.value() * 0.3;
      const breath = Math.sin(seconds * 1.1);
      const drumming = Math.max(0, Math.sin(seconds * 0.7)) ** 8 * Math.abs(Math.sin(seconds * 5));
      body.move([0, breath * 0.005, 0]).turn([held.lean.value() - recoil * 0.3, 0, 0]);
      head.turn([
        held.bow.value() - recoil * 0.35,
        Math.sin(seconds * 0.37) * 0.1 + recoil * 0.5,
        held.tilt.value() + recoil * 0.25,
      ]);
      eyes.glow(held.eyes.value() * (1 - recoil));
      leftHand.turn([-drumming * 0.14 - recoil * 0.8, 0, 0]);
      rightHand.turn([-held.reach.value() * 0.6 - recoil * 0.8, -held.reach.value() * 0.35, -held.reach.value() * 0.5]);
    },
  };
}

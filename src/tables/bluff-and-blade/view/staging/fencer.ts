import { type AssetContainer, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import type { Side } from '../../../../play/rules.ts';
import { requireNode } from '../../../../stage/gltf.ts';
import { type Joint, jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { linear, snap } from '../../../../stage/tweens.ts';
import { createHandPath, type Placing, placingOf } from './hand-path.ts';
import { placeIn } from './orient.ts';
import { OFF_HAND_POSES, type OffHandPose, SWORD_POSES, type SwordPose } from './poses.ts';
import { type FencerScript, LAYING } from './script.ts';
import { createTrail } from './trail.ts';

const LENGTH = { whole: 1.02, stump: 0.42 };
const SPLINTER_MS = 1100;

/** One side's sword, and whatever its other hand holds. The hands themselves follow these. */
export interface Fencer {
  /** Steps are taken only in a state that `isNew`. */
  follow(script: FencerScript, isNew: boolean): void;
  pose(seconds: number): void;
  sword(): Placing;
  offHand(): Placing;
  /** False once the sword has fallen, and while the other hand is idle. */
  uses(hand: 'sword' | 'offHand'): boolean;
  dispose(): void;
}

export function createFencer(arms: AssetContainer, stage: Stage, side: Side): Fencer {
  const { tween } = stage.tweens;
  const joint = (name: string): Joint => jointOf(arms, `${side}${name}`);
  const [steel, stump, point, disguise] = [joint('Steel'), joint('Stump'), joint('Point'), joint('Disguise')];
  const [buckler, glass, pane] = [joint('Buckler'), joint('Glass'), joint('Pane')];
  const [swordNode, heldNode] = [requireNode(arms, `${side}Sword`), requireNode(arms, `${side}Held`)];
  const splinter = requireNode(arms, `${side}Splinter`);
  const swordPath = createHandPath<SwordPose>(stage, (pose) => SWORD_POSES[pose][side], 'dropped');
  const offPath = createHandPath<OffHandPose>(stage, (pose) => OFF_HAND_POSES[pose][side], 'away');
  const trail = createTrail(stage);
  const [taken, intact, changed] = [tween(0), tween(1), tween(1)];
  /** Of a broken sword's point. It starts below 0, and passes 0 as the sword breaks. */
  const flight = tween(1);
  let formerBlade: FencerScript['blade'] = 'steel';
  let script: FencerScript | undefined;
  let lastHeld: FencerScript['held'];
  let brokeAt = swordPath.placing();
  let sway = Vector3.Zero();

  /** Away from the seat the player has no body, so their sword lies on the table. */
  const isAbsent = (): boolean => side === 'player' && !stage.isSeated();
  const isBroken = (): boolean => script?.snapsAt !== undefined && flight.value() >= 0;
  const grips = (): boolean => script?.sword.end !== 'dropped' || swordPath.elapsed() < 240;

  function sword(): Placing {
    if (isAbsent()) return placingOf(SWORD_POSES.dropped[side]);
    const { at, along } = swordPath.placing();
    return grips() ? { at: at.add(sway), along: along.add(sway).normalize() } : { at, along };
  }

  function poseSplinter(): void {
    const flown = flight.value();
    splinter.setEnabled(flown >= 0 && flown < 1 && !stage.isCalm());
    if (!splinter.isEnabled()) return;
    const way = Math.sign(brokeAt.along.x);
    placeIn(splinter, brokeAt, side);
    splinter.position.addInPlace(brokeAt.along.scale(LENGTH.stump));
    splinter.position.addInPlaceFromFloats(way * 0.9 * flown, 2 * flown - 2.6 * flown * flown, 0.2 * flown);
    splinter.rotationQuaternion = Quaternion.FromEulerAngles(0, 0, -way * 11 * flown).multiply(
      splinter.rotationQuaternion ?? Quaternion.Identity(),
    );
    splinter.scaling.setAll(Math.min(1, 6 * (1 - flown)));
  }

  return {
    sword,
    offHand: offPath.placing,
    uses: (hand) => !isAbsent() && (hand === 'sword' ? grips() : script?.offHand.end !== 'away' || offPath.isMoving()),
    dispose: trail.dispose,

    follow(next, isNew): void {
      if (script && script.blade !== next.blade) {
        formerBlade = script.blade;
        changed.play(0, 1, { ms: 220, delay: next.changesAfter, easing: linear });
      }
      script = next;
      const { sword: cuts, offHand, held, snapsAt = -1, shattersAt } = next;
      swordPath.follow(isNew ? cuts.steps : [], cuts.end);
      offPath.follow(isNew ? offHand.steps : [], offHand.end);
      lastHeld = held ?? lastHeld;
      const isLaying = offHand.steps.some(([, pose]) => pose === 'onCard');
      const shows = !!held && offHand.end !== 'away';
      taken.to(Number(shows), { ms: 220, delay: isLaying || !shows ? LAYING.down : 0, easing: shows ? snap : linear });
      intact.to(Number(shattersAt === undefined), { ms: 1, delay: Math.max(0, shattersAt ?? 0) });
      if (!isNew || snapsAt < 0) return;
      brokeAt = swordPath.placing(swordPath.elapsed() - snapsAt);
      flight.play(-snapsAt / SPLINTER_MS, 1, { ms: snapsAt + SPLINTER_MS, easing: linear });
    },

    pose(seconds): void {
      const phase = side === 'player' ? 2 : 0;
      sway = new Vector3(Math.sin(seconds * 0.8 + phase) * 0.008, Math.sin(seconds * 1.1 + phase) * 0.008, 0);
      placeIn(swordNode, sword(), side);
      placeIn(heldNode, offPath.placing(), side);
      const blade = changed.value() > 0 ? script?.blade : formerBlade;
      const isWood = blade !== 'steel';
      swordNode.scaling.setAll(1 + 0.15 * Math.sin(changed.value() * Math.PI) * Number(!stage.isCalm()));
      steel.scale(Number(!isWood));
      stump.scale(Number(isWood));
      point.scale(Number(isWood && !isBroken()));
      disguise.scale(Number(blade === 'disguised')).glow(0.85 + 0.15 * Math.sin(seconds * 3));
      const size = isAbsent() ? 0 : taken.value();
      buckler.scale(lastHeld === 'buckler' ? size : 0);
      glass.scale(lastHeld === 'glass' ? size : 0);
      pane.scale(Math.round(intact.value()));
      poseSplinter();
      const isCutting = swordPath.isMoving() && !!script?.sword.steps.length && !stage.isCalm() && !isAbsent();
      if (isCutting) trail.pose(isBroken() ? LENGTH.stump : LENGTH.whole, swordPath.placing);
      else trail.hide();
    },
  };
}

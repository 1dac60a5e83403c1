import { jointOf } from '../stage/rigging.ts';
import type { Stage } from '../stage/stage.ts';
import { easeInOut, linear } from '../stage/tweens.ts';
import type { Anchors, Host, Performer } from './contract.ts';
import type { Direction } from './direction.ts';

const LEANS = { watching: 0, thinking: 0.26, acting: 0.14, braced: -0.1, beaten: 0.45, triumphant: -0.08 };

export function createPerformer(stage: Stage, { model }: Host, anchors: Anchors): Performer {
  const { tween } = stage.tweens;
  const [lean, pain, body] = [tween(0), tween(0), jointOf(model, 'Body')];
  const hands = [
    { hand: 'right', joint: jointOf(model, 'LeftHand'), side: 1, reached: tween(0) },
    { hand: 'left', joint: jointOf(model, 'RightHand'), side: -1, reached: tween(0) },
  ] as const;
  let orders: Direction = {};
  for (const root of model.rootNodes) root.setEnabled(true);
  return {
    follow(direction): void {
      orders = direction;
      lean.to(LEANS[direction.stance ?? 'watching'], { ms: 550, easing: easeInOut });
      for (const { hand, reached } of hands) reached.to(Number(!!direction[hand]), { ms: direction[hand]?.ms ?? 350 });
    },
    play(gesture, delay): void {
      if (gesture === 'flinch' && !stage.isCalm()) pain.play(1, 0, { ms: 850, delay, easing: linear });
    },
    speaking(): void {},
    prepare(): void {},
    dispose(): void {},
    pose(): void {
      body.turn([lean.value() - Math.sin(pain.value() ** 3 * Math.PI) * 0.3, 0, 0]);
      for (const { hand, joint, side, reached } of hands) {
        const place = orders[hand]?.at ?? [0.45 * side, 0.06, -0.8];
        const [x, y, z] = typeof place === 'function' ? place() : place;
        const by = reached.value();
        joint.move([(x * side - 0.45) * by, (y - 0.06) * by, (z + 0.8) * by]);
        anchors[hand].position.set(side * 0.45 + (x - side * 0.45) * by, 0.06 + (y - 0.06) * by, (z + 0.8) * by - 0.8);
      }
    },
  };
}

import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Frame } from '../../../play/frame.ts';
import { times } from '../../../play/lists.ts';
import { createFigure, type Stance } from '../../../stage/figure.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { FOE_IDS } from '../content/ids.ts';
import type { Rogue } from '../rules/types.ts';
import type { SceneView } from '../rules/view-types.ts';

const ACT_MATS = 3;
const CHIP_PILES = 12;
const POT_A_PILE = 5;
/** A lesser loss does not shake the room. */
const HEAVY_BLOW = 8;
const STATURE = { fight: 1, elite: 1.08, boss: 1.14 } as const;

function stanceFor({ view: { scene }, phase }: Frame<Rogue>): Stance {
  if (scene.kind === 'over') return scene.end === 'won' ? 'beaten' : 'triumphant';
  if (scene.kind !== 'fight') return scene.kind === 'map' ? 'watching' : 'acting';
  if (scene.enemyHp === 0) return 'beaten';
  if (scene.showdown) return scene.showdown.winner === 'opponent' ? 'triumphant' : 'braced';
  if (phase === 'deal') return 'acting';
  return ({ strike: 'thinking', guard: 'watching', dodge: 'braced' } as const)[scene.intent];
}

const sitterOf = (scene: SceneView): string =>
  (scene.kind === 'fight' ? scene.enemy : scene.kind === 'over' && scene.by) || 'croupier';

/** The chips on the felt: the Pot, a fight's spoils, or the shop's takings. */
function stakeOf(scene: SceneView): number {
  if (scene.kind === 'fight') return scene.pot;
  return scene.kind === 'reward' ? scene.gold : Number(scene.kind === 'shop') * CHIP_PILES * POT_A_PILE;
}

export function createProps(model: AssetContainer, stage: Stage): Props<Rogue> {
  const figure = createFigure(model, stage);
  const costumes = [...FOE_IDS, 'croupier'].map((id) => ({
    id,
    joints: ['head', 'eyes', 'mantle'].map((part) => jointOf(model, `${id} ${part}`)),
  }));
  const mats = times(ACT_MATS, (index) => jointOf(model, `Mat${index + 1}`));
  const head = jointOf(model, 'Head');
  const stature = stage.tweens.tween(1);
  const piles = times(CHIP_PILES, (index) => ({ joint: jointOf(model, `Chips${index}`), size: stage.tweens.tween(0) }));
  return {
    show(frame, news): void {
      const { scene } = frame.view;
      const fight = scene.kind === 'fight' ? scene : undefined;
      for (const { id, joints } of costumes) for (const joint of joints) joint.scale(Number(id === sitterOf(scene)));
      for (const [index, mat] of mats.entries()) mat.scale(Number(index === (frame.view.act - 1) % ACT_MATS));
      stature.to(STATURE[fight?.rank ?? 'fight'], { ms: 600 });
      for (const [index, { size }] of piles.entries())
        size.to(Number(index * POT_A_PILE < stakeOf(scene)), { ms: 260, delay: index * 25, easing: snap });
      figure.take(stanceFor(frame));
      stage.atmosphere.hush(frame.states.includes('river'));
      for (const event of news) {
        if (event.type !== 'hp' || event.amount >= 0) continue;
        if (event.side === 'opponent') figure.flinch();
        else if (-event.amount >= HEAVY_BLOW) stage.atmosphere.impact();
      }
    },
    pose(seconds: number): void {
      figure.pose(seconds);
      head.scale(stature.value());
      for (const { joint, size } of piles) joint.scale(size.value());
    },
  };
}

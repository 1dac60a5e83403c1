import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Stance } from '../../../../cast/direction.ts';
import { times } from '../../../../play/lists.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import type { Figure } from '../../../../stage/figure.ts';
import { requireNode } from '../../../../stage/gltf.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { snap } from '../../../../stage/tweens.ts';
import type { Props } from '../../../../ui/table-view.ts';
import { ACTS } from '../../content/acts.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { SceneView } from '../../rules/view-types.ts';
import { sceneContentsOf } from './characters.ts';
import { createDecor } from './decor.ts';

const CHIP_PILES = 12;
const POT_A_PILE = 5;
/** A lesser loss does not shake the room. */
const HEAVY_BLOW = 8;

function stanceFor({ view: { scene }, tags }: ViewState<Rogue>): Stance {
  if (scene.kind === 'over') return scene.end === 'won' ? 'beaten' : 'triumphant';
  if (scene.kind !== 'fight') return scene.kind === 'map' ? 'watching' : 'acting';
  if (scene.enemyHp === 0) return 'beaten';
  if (scene.showdown) return scene.showdown.winner === 'opponent' ? 'triumphant' : 'braced';
  if (tags.includes('dealing')) return 'acting';
  return ({ strike: 'thinking', guard: 'watching', dodge: 'braced' } as const)[scene.intent];
}

export function createProps(model: AssetContainer, stage: Stage, figure: Figure): Props<Rogue> {
  const mats = ACTS.map((_act, index) => jointOf(model, `Mat${index + 1}`));
  const deck = jointOf(model, 'Deck');
  const piles = times(CHIP_PILES, (index) => ({ joint: jointOf(model, `Chips${index}`), size: stage.tweens.tween(0) }));
  const setStillLife = createDecor(stage);
  let shown: SceneView | undefined;
  requireNode(model, 'Deck').onDisposeObservable.add(() => setStillLife(undefined));
  return {
    show(viewState, news): void {
      const { scene, act } = viewState.view;
      const fight = scene.kind === 'fight' ? scene : undefined;
      const { character } = sceneContentsOf(scene);
      shown = scene;
      for (const [index, mat] of mats.entries()) mat.scale(Number(index === (act - 1) % ACTS.length));
      deck.scale(Number(!!fight));
      for (const [index, { size }] of piles.entries())
        size.to(Number(index * POT_A_PILE < (fight?.pot ?? 0)), { ms: 260, delay: index * 25, easing: snap });
      figure.direct({ character, stance: stanceFor(viewState) });
      stage.atmosphere.dimLamp(viewState.tags.includes('river'));
      for (const event of news) {
        if (event.type !== 'hp' || event.amount >= 0) continue;
        if (event.side === 'opponent') figure.play('flinch');
        else if (-event.amount >= HEAVY_BLOW) stage.atmosphere.impact();
      }
    },
    pose(): void {
      // The camera can leave the seat without the game moving on.
      setStillLife(shown);
      for (const { joint, size } of piles) joint.scale(size.value());
    },
  };
}

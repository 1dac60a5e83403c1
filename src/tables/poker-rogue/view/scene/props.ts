import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Stance } from '../../../../cast/direction.ts';
import type { Figure } from '../../../../stage/figure.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import type { Props } from '../../../../ui/table-view.ts';
import { ACTS } from '../../content/acts.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { SceneView } from '../../rules/view-types.ts';
import { sceneContentsOf } from './characters.ts';

/** Of the cloth that this game is played on. */
export const MAT_RADIUS = 0.985;

function stanceFor(scene: SceneView): Stance {
  if (scene.kind === 'over') return scene.end === 'won' ? 'beaten' : 'triumphant';
  return scene.kind === 'map' || scene.kind === 'fight' ? 'watching' : 'acting';
}

export function createProps(model: AssetContainer, _stage: Stage, figure: Figure): Props<Rogue> {
  const mats = ACTS.map((_act, index) => jointOf(model, `Mat${index + 1}`));
  const deck = jointOf(model, 'Deck');
  // The fight's staging brings the chips out, and directs the enemy.
  jointOf(model, 'Pot').scale(0);
  return {
    show(viewState, news): void {
      const { scene, act } = viewState.view;
      const fight = scene.kind === 'fight' ? scene : undefined;
      const { character } = sceneContentsOf(viewState.view);
      for (const [index, mat] of mats.entries()) mat.scale(Number(index === (act - 1) % ACTS.length));
      deck.scale(Number(!!fight));
      figure.direct({ character });
      if (!fight || news.some(({ type }) => type === 'entered')) figure.direct({ stance: stanceFor(scene) });
    },
    pose(): void {},
    matRadius: MAT_RADIUS,
  };
}

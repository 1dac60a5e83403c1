import type { AssetContainer } from '@babylonjs/core/pure.js';
import { download, loadBuiltIn, requireNode } from '../../../../stage/gltf.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { snap } from '../../../../stage/tweens.ts';
import { type Card, rankOf, suitOf } from '../../poker/cards.ts';
import type { FightView, SceneView } from '../../rules/view-types.ts';
import { cardsOf } from '../fight/rows.ts';
import { type Decor, sceneContentsOf } from './characters.ts';

function printsOf(card: Card | undefined): string[] {
  if (!card) return ['back'];
  return [`suit ${suitOf(card)}`, `${/[hd]$/.test(card) ? 'red' : 'black'} ${rankOf(card)}`];
}

/** Puts the hand's faces on the fight's 3D cards. */
function dealOnto(model: AssetContainer, fight: FightView): void {
  requireNode(model, 'Prints').setEnabled(false);
  for (const [row, cards] of Object.entries(cardsOf(fight))) {
    for (const [index, card] of cards.entries()) {
      const place = requireNode(model, `${row} ${index}`);
      for (const print of place.getChildren()) print.dispose();
      for (const print of printsOf(card)) requireNode(model, `${print} print`).clone(print, place);
    }
  }
}

const urlOf = (id: Decor): string => new URL(`../../../../../assets/props/stops/${id}.glb`, import.meta.url).href;

/** From the seat, the HUD draws the map, the cards and the wares, larger and sharper. */
const DRAWN_BY_THE_HUD: readonly (Decor | undefined)[] = ['map', 'fight', 'reward', 'shop'];

/** Keeps a scene's decor on the felt, or clears it. Each is a small file, fetched when it is wanted. */
export function createDecor(stage: Stage): (scene: SceneView | undefined) => void {
  const arrival = stage.tweens.tween(1);
  let standing: { id?: Decor; model?: AssetContainer; dealt?: SceneView; remove?(): void } = {};

  async function fetchInto(place: typeof standing, id: Decor): Promise<void> {
    // A failed download only leaves the felt bare.
    const bytes = await download(urlOf(id)).catch(() => undefined);
    if (!bytes || place !== standing) return;
    const model = await loadBuiltIn(bytes, stage.scene, stage.materials);
    if (place !== standing) return model.dispose();
    const joint = jointOf(model, 'StillLife');
    arrival.play(0.5, 1, { ms: 450, easing: snap });
    place.model = model;
    place.remove = stage.addProps(model, () => joint.scale(arrival.value()));
  }

  return (scene) => {
    const { decor } = scene ? sceneContentsOf(scene) : {};
    const id = DRAWN_BY_THE_HUD.includes(decor) && stage.isSeated() ? undefined : decor;
    if (id !== standing.id) {
      standing.remove?.();
      standing = { id };
      if (id) void fetchInto(standing, id);
    }
    if (!standing.model || scene?.kind !== 'fight' || scene === standing.dealt) return;
    dealOnto(standing.model, scene);
    standing.dealt = scene;
  };
}

import type { AssetContainer } from '@babylonjs/core/pure.js';
import { download, loadBuiltIn } from '../../../../stage/gltf.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { snap } from '../../../../stage/tweens.ts';
import type { SceneView } from '../../rules/view-types.ts';
import { castOf, type StillLife } from './cast.ts';
import { dealOnto } from './dealt-cards.ts';

const urlOf = (id: StillLife): string => new URL(`../../../../../assets/props/stops/${id}.glb`, import.meta.url).href;

/** From the seat, the HUD draws the map and the cards, larger and sharper. */
const DRAWN_BY_THE_HUD: readonly (StillLife | undefined)[] = ['map', 'fight'];

/** Keeps a scene's still life on the felt, or clears it. Each is a small file, fetched when it is wanted. */
export function createStillLife(stage: Stage): (scene: SceneView | undefined) => void {
  const arrival = stage.tweens.tween(1);
  let standing: { id?: StillLife; model?: AssetContainer; dealt?: SceneView; remove?(): void } = {};

  async function fetchInto(place: typeof standing, id: StillLife): Promise<void> {
    // Without it the felt is bare, and that is all.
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
    const { stillLife } = scene ? castOf(scene) : {};
    const id = DRAWN_BY_THE_HUD.includes(stillLife) && stage.isSeated() ? undefined : stillLife;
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

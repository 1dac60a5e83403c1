import { download, loadBuiltIn } from '../../../../stage/gltf.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { snap } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Rogue } from '../../rules/game-types.ts';
import { type Decor, sceneContentsOf } from '../scene/characters.ts';

const urlOf = (id: Decor): string => new URL(`../../../../../assets/props/stops/${id}.glb`, import.meta.url).href;

/** From the seat, the HUD lays these out on the bare felt. */
const DRAWN_BY_THE_HUD: readonly (Decor | undefined)[] = ['reward', 'shop'];

/** Keeps each stop's still life on the felt. Each is a small file, fetched when it is wanted. */
export function createStaging({ stage }: StagingKit<Rogue>): Staging<Rogue> {
  const arrival = stage.tweens.tween(1);
  let decor: Decor | undefined;
  let standing: { id?: Decor; remove?(): void } = {};

  async function fetchInto(place: typeof standing, id: Decor): Promise<void> {
    // A failed download only leaves the felt bare.
    const bytes = await download(urlOf(id)).catch(() => undefined);
    if (!bytes || place !== standing) return;
    const model = await loadBuiltIn(bytes, stage.scene, stage.materials);
    if (place !== standing) return model.dispose();
    const joint = jointOf(model, 'StillLife');
    arrival.play(0.5, 1, { ms: stage.isCalm() ? 0 : 450, easing: snap });
    place.remove = stage.addProps(model, () => joint.scale(arrival.value()));
  }

  function stand(id: Decor | undefined): void {
    if (id === standing.id) return;
    standing.remove?.();
    standing = { id };
    if (id) void fetchInto(standing, id);
  }

  function arrange(): void {
    const { width, height } = stage.viewport();
    // On an upright screen the map covers the felt.
    const isCovered = DRAWN_BY_THE_HUD.includes(decor) || (decor === 'map' && height >= width);
    // The winnings are `victory.ts`'s.
    stand(decor === 'won' || (isCovered && stage.isSeated()) ? undefined : decor);
  }

  return {
    show({ view }): void {
      ({ decor } = sceneContentsOf(view));
      arrange();
    },
    // The camera can leave the seat, and the screen can turn, without the game moving on.
    pose: arrange,
    dispose: () => stand(undefined),
  };
}

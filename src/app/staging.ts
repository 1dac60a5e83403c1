import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { LoadedTable, OpenedGame } from '../modes/mode.ts';
import type { GameTypes } from '../play/rules.ts';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import { createCrew } from '../stage/staging/crew.ts';
import { STAGINGS, type StagingLoader } from '../tables/stagings.ts';
import type { Staging } from '../ui/staging.ts';
import type { Follower } from './presenter.ts';
import type { System } from './system.ts';

type Host = Pick<System, 'stage' | 'redraw'> & { readonly presenter: Pick<System['presenter'], 'viewState'> };

/** A place in the table's list of stagings. It is empty until its staging has loaded, and again once that has ended. */
interface Slot {
  staging?: Staging<GameTypes>;
  hasEnded?: boolean;
  readonly removals: (() => void)[];
}

/** Runs one table's stagings, so that none can harm the game or another. */
export function stageTable(
  { stage, presenter, redraw }: Host,
  { model, props, figure }: Pick<LoadedTable, 'model' | 'props' | 'figure'>,
  loaders: readonly StagingLoader[],
): Follower & { readonly ready: Promise<unknown> } {
  const crew = createCrew(stage, pose);
  const slots: Slot[] = [];
  let shownGame: OpenedGame | undefined;

  function end(slot: Slot): void {
    const { staging } = slot;
    [slot.staging, slot.hasEnded] = [undefined, true];
    for (const remove of [() => staging?.dispose?.(), ...slot.removals.splice(0)]) {
      try {
        remove();
      } catch (error) {
        reportError(error);
      }
    }
  }

  function attempt(slot: Slot, action: (staging: Staging<GameTypes>) => void): void {
    try {
      if (slot.staging) action(slot.staging);
    } catch (error) {
      end(slot);
      // It may have left the camera away from the seat, or the room dark.
      crew.reset();
      reportError(error);
    }
  }

  function each(action: (staging: Staging<GameTypes>) => void): void {
    for (const slot of slots) attempt(slot, action);
  }

  function pose(seconds: number): void {
    each((staging) => staging.pose?.(seconds));
  }

  async function loadModel(slot: Slot, url: string): Promise<AssetContainer> {
    const loaded = await loadBuiltIn(await download(url), stage.scene, stage.materials);
    slot.removals.push(stage.addProps(loaded, () => {}));
    if (!slot.hasEnded) return loaded;
    end(slot);
    throw new Error('The table has been left.');
  }

  async function start(load: StagingLoader): Promise<void> {
    const slot: Slot = { removals: [] };
    slots.push(slot);
    try {
      const { createStaging } = await load();
      if (slot.hasEnded) return;
      slot.staging = await createStaging({
        ...{ stage, model, props, figure, redraw, camera: crew.camera, effects: crew.effects },
        after: (ms, action) => crew.schedule.after(ms, (isLate) => attempt(slot, () => action(isLate))),
        loadModel: (url) => loadModel(slot, url),
      });
    } catch (error) {
      // Usually a failed download, which the player need not hear of: the game is whole without it.
      if (!slot.hasEnded) console.warn('A staging did not load.', error);
      slot.hasEnded = true;
    }
    if (slot.hasEnded) return end(slot);
    const viewState = presenter.viewState();
    if (viewState) attempt(slot, (staging) => staging.show(viewState, []));
    redraw();
  }

  return {
    ready: Promise.all(loaders.map(start)),
    show(game, viewState, news): void {
      if (shownGame && game !== shownGame) {
        crew.reset();
        each((staging) => staging.reset?.());
      }
      shownGame = game;
      each((staging) => staging.show(viewState, news));
    },
    dress(screen, viewState, ui) {
      let dressed = screen;
      each((staging) => {
        dressed = staging.dress?.(dressed, viewState, ui) ?? dressed;
      });
      return dressed;
    },
    clear(): void {
      for (const slot of slots) end(slot);
      crew.dispose();
    },
  };
}

/** Stages whichever table is in the room, from now on. The mark `staged` says that its stagings have loaded or failed. */
export function startStaging(system: System): void {
  let staged: ReturnType<typeof stageTable> | undefined;
  system.presenter.setFollower({
    show(game, viewState, news): void {
      if (!staged) {
        staged = stageTable(system, game.loaded, STAGINGS[game.loaded.view.table.id] ?? []);
        void staged.ready.then(() => performance.mark('staged'));
      }
      staged.show(game, viewState, news);
    },
    dress: (screen, viewState, ui) => staged?.dress(screen, viewState, ui) ?? screen,
    clear(): void {
      staged?.clear();
      staged = undefined;
      performance.clearMarks('staged');
    },
  });
}

import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { LoadedTable } from '../modes/mode.ts';
import { NOTICES } from '../modes/notices.ts';
import { createFigure } from '../stage/figure.ts';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import type { Stage } from '../stage/stage.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { saveKey } from '../storage/saves.ts';
import type { TableSource } from '../tables/browser.ts';
import { createOnDemand } from './on-demand.ts';
import { linkOptions } from './options.ts';
import type { Tell } from './state.ts';

export interface LoadOptions {
  readonly stage: Stage;
  readonly localStore: LocalStore;
  readonly tell: Tell;
  /** Builds the screen again. */
  readonly redraw: () => void;
  /** Work that the first screen can do without waits for this. */
  readonly playable: Promise<void>;
  listingOf(tableId: string): TableSource;
  /** The URL options that speak of this table. */
  queryFor(tableId: string): URLSearchParams;
}

/** `addProps` puts the table's props in the room, and returns their removal. */
export async function loadTable(
  tableId: string,
  { stage, localStore, tell, redraw, playable, listingOf, queryFor }: LoadOptions,
): Promise<LoadedTable & { addProps(): () => void }> {
  const listing = listingOf(tableId);
  const loadModel = async (url: string): Promise<AssetContainer> =>
    loadBuiltIn(await download(url), stage.scene, stage.materials);
  const [view, model, host] = await Promise.all([
    listing.load(),
    loadModel(listing.propsUrl),
    loadModel(listing.host.url),
  ]);
  const figure = createFigure(stage, { id: listing.host.id, model: host }, playable);
  const props = view.createProps(model, stage, figure);
  return {
    ...createOnDemand(playable, redraw, () => tell({ type: 'notify', notice: NOTICES.notLoaded })),
    view,
    model,
    props,
    figure,
    link: linkOptions(
      queryFor(tableId),
      view.table,
      (text) => tell({ type: 'notify', notice: { text } }),
      (link) => localStore.read(saveKey(listing.id, link)) !== null,
    ),
    addProps(): () => void {
      stage.coverFelt(props.matRadius ?? 0);
      // The figure is posed last, because its hands follow the props.
      const removals = [stage.addProps(model, props.pose), figure.add()];
      return () => {
        for (const remove of removals) remove();
      };
    },
  };
}

import type { LoadedTable } from '../modes/mode.ts';
import { NOTICES } from '../modes/notices.ts';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import type { Stage } from '../stage/stage.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { saveKey } from '../storage/saves.ts';
import type { TableListing } from '../tables/browser.ts';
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
  listingOf(tableId: string): TableListing;
  /** The URL options that speak of this table. */
  queryFor(tableId: string): URLSearchParams;
}

/** `addProps` puts the table's props in the room, and returns their removal. */
export async function loadTable(
  tableId: string,
  { stage, localStore, tell, redraw, playable, listingOf, queryFor }: LoadOptions,
): Promise<LoadedTable & { addProps(): () => void }> {
  const listing = listingOf(tableId);
  const [view, model] = await Promise.all([
    listing.load(),
    download(listing.propsUrl).then((bytes) => loadBuiltIn(bytes, stage.scene, stage.materials)),
  ]);
  const props = view.createProps(model, stage);
  return {
    ...createOnDemand(playable, redraw, () => tell({ type: 'notify', notice: NOTICES.notLoaded })),
    view,
    props,
    link: linkOptions(
      queryFor(tableId),
      view.table,
      (text) => tell({ type: 'notify', notice: { text } }),
      (link) => localStore.read(saveKey(listing.id, link)) !== null,
    ),
    addProps: () => stage.addProps(model, props.pose),
  };
}

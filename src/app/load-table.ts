import type { GameTypes } from '../play/rules.ts';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import type { Stage } from '../stage/stage.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { type LinkOptions, saveKey } from '../storage/saves.ts';
import type { TableListing } from '../tables/browser.ts';
import type { Props, TableView } from '../ui/table-view.ts';
import type { Tell } from './machine.ts';
import { NOTICES } from './notices.ts';
import { createOnDemand, type OnDemand } from './on-demand.ts';
import { linkOptions } from './options.ts';

/** A table's code and props. The player's games and any stand-in's share them. */
export interface LoadedTable extends OnDemand {
  readonly view: TableView<GameTypes>;
  readonly props: Props<GameTypes>;
  readonly link: LinkOptions;
  /** Puts its props in the room. Returns their removal. */
  lay(): () => void;
}

export interface LoadOptions {
  readonly stage: Stage;
  readonly tell: Tell;
  /** Builds the screen again. */
  readonly onChange: () => void;
  /** Work that the first screen can do without waits for this. */
  readonly playable: Promise<void>;
}

export async function loadTable(
  listing: TableListing,
  query: URLSearchParams,
  { stage, localStore, tell, onChange, playable }: LoadOptions & { readonly localStore: LocalStore },
): Promise<LoadedTable> {
  const [view, model] = await Promise.all([
    listing.load(),
    download(listing.propsUrl).then((bytes) => loadBuiltIn(bytes, stage.scene, stage.materials)),
  ]);
  const props = view.createProps(model, stage);
  return {
    ...createOnDemand(playable, onChange, () => tell({ type: 'notify', notice: NOTICES.notLoaded })),
    view,
    props,
    link: linkOptions(
      query,
      view.table,
      (text) => tell({ type: 'notify', notice: { text } }),
      (link) => localStore.read(saveKey(listing.id, link)) !== null,
    ),
    lay: () => stage.addProps(model, props.pose),
  };
}

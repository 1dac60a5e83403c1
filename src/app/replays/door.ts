// All of replays that loads with the game.
import type { GameTypes } from '../../play/rules.ts';
import { LISTINGS, type TableListing } from '../../tables/browser.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import type { Screen } from '../../ui/widget.ts';
import type { Deal } from '../deal.ts';
import type { Tell } from '../machine.ts';
import { NOTICES } from '../notices.ts';
import type { StandIn } from '../stand-ins.ts';

const loadReplays = (): Promise<typeof import('./replay.ts')> => import('./replay.ts');
const replaysAt = ({ table }: TableView<GameTypes>): TableListing['replays'] =>
  LISTINGS.find(({ id }) => id === table.id)?.replays;

/** A shared match, opened as `Host.replay` describes. */
export function replayStandIn(tell: Tell, link: string, from?: number | 'end'): StandIn {
  const retryFrom = from === 'end' ? undefined : from;
  let deal: Deal | undefined;
  function refuse(text: string): Deal {
    tell({ type: 'notify', notice: { text } });
    tell({ type: 'leave', kind: 'replay' });
    return {};
  }
  return {
    kind: 'replay',
    tableId: LISTINGS.find(({ replays }) => replays?.mark === link[0])?.id ?? LISTINGS[0].id,
    options: retryFrom === undefined ? { replay: link } : {},
    async deal({ view, saved }): Promise<Deal> {
      const [replays, notation] = await Promise.all([loadReplays(), replaysAt(view)?.load()]).catch(() => []);
      if (!replays || !notation) return refuse(NOTICES.notLoaded.text);
      deal ??= replays.dealReplay({ view, notation, link, retryFrom, atEnd: from === 'end', tell }, refuse);
      // Dealt a second time, as after a sandbox, it goes on from where it was.
      return deal.game && saved ? { ...deal, game: saved } : deal;
    },
  };
}

/** The Share page, if it is open and has loaded. */
export function sharePage(view: TableView<GameTypes>, ui: TableUi<GameTypes>): Partial<Screen> | undefined {
  const loadNotation = replaysAt(view)?.load;
  if (ui.selection.page !== 'share' || !ui.match || !loadNotation) return undefined;
  const [replays, notation] = [ui.need(loadReplays), ui.need(loadNotation)];
  return notation && replays?.shareScreen(view.table.rules, notation, ui.match, ui);
}

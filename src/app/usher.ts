import type { GameTypes } from '../play/rules.ts';
import type { Seats } from '../play/seats.ts';
import { loadStrategy } from '../play/table.ts';
import type { LinkOptions } from '../storage/saves.ts';
import type { TableView } from '../ui/table-view.ts';
import type { Deal, Opening } from './deal.ts';
import type { LoadedTable } from './load-table.ts';
import { type PlayerProgress, type ProgressOptions, playerProgress } from './player-progress.ts';
import { type Progress, scratchProgress } from './progress.ts';
import type { StandIn } from './stand-ins.ts';

/** A deal that is ready to run, bound for good to whoever it was dealt to. */
export interface Seating extends Deal {
  readonly table: LoadedTable;
  readonly view: TableView<GameTypes>;
  /** Absent for the player's own game. */
  readonly standIn?: StandIn;
  readonly seats: Seats<GameTypes>;
  readonly progress: Progress;
  /** It was asked for as a new match, so its opening is news. */
  readonly isNew: boolean;
  /** The player's record, which can only be read. */
  record(): unknown;
}

export type Usher = (table: LoadedTable, stack: readonly StandIn[], opening: Opening) => Promise<Seating>;

/** Seats whoever is topmost. This is the one place that decides whose progress a game is given. */
export function createUsher(options: ProgressOptions): Usher {
  // Both outlast a change of table, because they may hold the only copy of a game.
  const owned = new Map<unknown, PlayerProgress>();
  const scratch = new WeakMap<StandIn, { view: unknown; progress: Progress }>();

  function scratchOf(top: StandIn, whole: StandIn, view: TableView<GameTypes>, link: LinkOptions): Progress {
    const kept = scratch.get(top);
    // A demo outlives the scenario below it, whose games would mean nothing without it.
    const progress = kept?.view === view ? kept.progress : scratchProgress(whole, view, link, options.onChange);
    scratch.set(top, { view, progress });
    return progress;
  }

  return async (table, stack, opening) => {
    const own = owned.get(table.view) ?? playerProgress(table, options);
    owned.set(table.view, own);
    const top = stack.at(-1);
    const standIn: StandIn | undefined = top && Object.assign({}, ...stack);
    const view = standIn?.view ?? table.view;
    const progress = top && standIn ? scratchOf(top, standIn, view, table.link) : own;
    const deal = await progress.deal(opening);
    const setup = deal.game?.setup;
    const [player = 'human' as const, opponent] = await Promise.all(
      [standIn?.autoplay?.strategy(view.table), setup?.opponent].map((name) =>
        name && setup ? loadStrategy(view.table, name, setup) : undefined,
      ),
    );
    const isNew = opening.type === 'newMatch';
    return { ...deal, table, view, standIn, progress, isNew, seats: { player, opponent }, record: own.record };
  };
}

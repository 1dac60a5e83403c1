import type { Clock } from '../play/clock.ts';
import { type Game, newGame } from '../play/game.ts';
import type { Opener } from '../play/open-game.ts';
import type { Shown } from '../play/reveal.ts';
import type { GameTypes, Setup } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { LinkOptions, Saved } from '../storage/saves.ts';
import type { TableUi, TableView } from '../ui/table-view.ts';
import type { Screen } from '../ui/widget.ts';

/** Which game to open at the table. */
export interface Opening {
  readonly type: 'resume' | 'undo' | 'newMatch';
  /** These are for a new match. A null seed asks for a fresh one. */
  readonly changes?: Partial<Setup>;
  readonly seed?: string | null;
}

export interface DealRequest {
  readonly view: TableView<GameTypes>;
  readonly opening: Opening;
  /** The last game of whoever is being dealt to. */
  readonly saved: Saved<GameTypes> | null;
  readonly link: LinkOptions;
}

/** What an opening puts on the table. With neither `game` nor `run`, the table stands idle. */
export interface Deal {
  readonly game?: Game<GameTypes>;
  /** The state that `game` is taken up in, if not at rest. */
  readonly shown?: Shown<GameTypes>;
  readonly replaced?: Game<GameTypes>;
  /** For a deal that opens its games itself. Returns its close. */
  run?(table: { open: Opener<GameTypes>; clock: Clock; redraw(): void }): () => void;
  /** Takes the place of the view's. */
  screen?(viewState: ViewState<GameTypes>, ui: TableUi<GameTypes>): Screen;
  /** Takes the place of the view's part of the menu. */
  readonly menu?: TableView<GameTypes>['menu'];
  /** The shared match that it comes from. */
  readonly link?: string;
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36)).join('');
}

/** The ordinary deal. `earned` is what a profile adds to the setup of a first game. */
export function chooseGame({ view: { table, profile }, opening, saved, link }: DealRequest, earned?: Setup): Deal {
  const { changes, seed } = opening;
  if (!saved) {
    const { seed: linked, ...setup } = link;
    const start = { ...table.defaultSetup, ...(linked ? table.sharedSetup : earned), ...setup, ...changes };
    return { game: newGame(table.rules, start, seed ?? linked ?? freshSeed(), 1) };
  }
  const { replaced, ...last } = saved;
  if (opening.type !== 'newMatch')
    return opening.type === 'undo' && replaced && !profile ? { game: replaced } : { game: last, replaced };
  const game = newGame(
    table.rules,
    { ...(table.nextSetup?.(last) ?? last.setup), ...changes },
    seed === undefined ? last.seed : (seed ?? freshSeed()),
    seed === undefined ? last.match + 1 : 1,
  );
  // Undo has no use for a finished game, but a profile may still owe for it.
  return { game, replaced: replaced ?? (profile || !table.rules.result(last.state) ? last : undefined) };
}

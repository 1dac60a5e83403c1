import { type Game, newGame } from '../play/game.ts';
import type { KeptProfile } from '../play/profile.ts';
import type { GameTypes, Setup } from '../play/rules.ts';
import type { TableContext } from '../play/table-chart.ts';
import type { LinkOptions, Saved } from '../storage/saves.ts';
import type { TableView } from '../ui/table-view.ts';

/** Which game to open at the table. */
export interface GameRequest {
  readonly type: 'resume' | 'undo' | 'newMatch';
  /** These are for a new match. A null seed asks for a fresh one. */
  readonly changes?: Partial<Setup>;
  readonly seed?: string | null;
}

/** The answer to a request. Without a game, the table stands idle. */
export interface Deal {
  readonly game?: Game<GameTypes>;
  /** How much of the game has been shown, if not all of it. */
  readonly shown?: TableContext<GameTypes>['shown'];
  readonly replaced?: Game<GameTypes>;
  readonly isNew?: boolean;
}

/** Deals a mode's games at one table. It is the only thing that a running game writes to. */
export interface Dealer {
  deal(request: GameRequest): Promise<Deal>;
  save(saved: Saved<GameTypes>): void;
  /** Present once a game has been dealt, if the view has `profile`. */
  profile(): KeptProfile<unknown> | undefined;
  /** The player has been shown the game's end. */
  ended?(game: Game<GameTypes>): void;
  /** The game has left the table. */
  closed?(game: Game<GameTypes>): void;
  /** Takes up what other tabs have done. */
  catchUp?(): void;
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36)).join('');
}

/** The game that follows `saved`. `earned` is what a profile adds to the setup of a first game. */
export function chooseGame(
  { table, profile }: TableView<GameTypes>,
  { type, changes, seed }: GameRequest,
  saved: Saved<GameTypes> | null,
  link: LinkOptions,
  earned?: Setup,
): Deal {
  const isNew = type === 'newMatch';
  if (!saved) {
    const { seed: linked, ...setup } = link;
    const start = { ...table.defaultSetup, ...(linked ? table.sharedSetup : earned), ...setup, ...changes };
    return { game: newGame(table.rules, start, seed ?? linked ?? freshSeed(), 1), isNew };
  }
  const { replaced, ...last } = saved;
  if (!isNew) return type === 'undo' && replaced && !profile ? { game: replaced } : { game: last, replaced };
  const game = newGame(
    table.rules,
    { ...(table.nextSetup?.(last) ?? last.setup), ...changes },
    seed === undefined ? last.seed : (seed ?? freshSeed()),
    seed === undefined ? last.match + 1 : 1,
  );
  // Undo has no use for a finished game, but a profile may still owe for it.
  return { game, isNew, replaced: replaced ?? (profile || !table.rules.result(last.state) ? last : undefined) };
}

export interface ScratchOptions {
  readonly link?: LinkOptions;
  /** What it opens with, in place of a fresh game. */
  readonly first?: Deal;
  /** What its profile starts as, if not blank. */
  readonly profile?: unknown;
  onProfileChanged?(): void;
}

/** For any mode but solo. It keeps its game and its profile in two variables, so nothing is stored or earned. */
export function scratchDealer(view: TableView<GameTypes>, options: ScratchOptions): Dealer {
  const { link = {}, first, onProfileChanged } = options;
  let saved: Saved<GameTypes> | null = null;
  let profile = options.profile ?? view.profile?.blank();
  async function change(changed: (before: unknown) => unknown): Promise<void> {
    profile = changed(profile);
    onProfileChanged?.();
  }
  return {
    deal: async (request) =>
      first && !saved && request.type !== 'newMatch' ? first : chooseGame(view, request, saved, link),
    profile: () => view.profile && { current: () => profile, change },
    save(next: Saved<GameTypes>): void {
      saved = next;
    },
  };
}

// A level is two games at once: its own, played at the hall, and the match behind the door that is open.
import type { Level } from '../../levels/level.ts';
import { matchIn } from '../../levels/match.ts';
import type { LevelGame, LevelView } from '../../levels/types.ts';
import { type Game, newGame } from '../../play/game.ts';
import type { GameTypes, Result } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import { type Dealer, freshSeed } from '../deal.ts';
import { HALL_ID } from '../mode.ts';

/** Where the player is in a level. */
export interface Place {
  readonly game: Game<LevelGame>;
  /** The match behind the open door, from its deal until the level's game has taken its result. */
  readonly match?: Game<GameTypes>;
  /** Present once the player has got up from that match. */
  readonly result?: Result;
}

/** All that a level writes to. */
export interface PlaceStore {
  /** The newest place, which may be another tab's. */
  load(): Place | null;
  save(place: Place): void;
  /** Whether another tab has played on since the last load or save. */
  isStale?(): boolean;
  /** Takes up what other tabs have done. */
  catchUp?(): void;
}

export interface LevelGames {
  /** Takes up the stored place, or begins the level if there is none. A new one is not begun during a match. */
  open(isNew: boolean): void;
  place(): Place;
  view(): LevelView;
  /** The table that the player should be at. */
  tableId(): string;
  /** Leaves the match. One that is not yet decided is lost. */
  getUp(): void;
  /** Forgets the match in progress, so that it is dealt again. */
  forgetMatch(): void;
  readonly hallDealer: Dealer;
  /** The match behind the open door. */
  match(): { readonly table: Table<GameTypes>; readonly dealer: Dealer };
}

/** `seed` is a link's. Without one, each play has its own. */
export function levelGames(level: Level, hall: Table<LevelGame>, store: PlaceStore, seed?: string): LevelGames {
  let place: Place;
  const isAtMatch = (): boolean => place.game.state.phase === 'playing' && !place.result;
  const view = (): LevelView => hall.rules.view(place.game.state, 'player');
  const begun = (itsSeed: string, number: number): Place => ({
    game: newGame(hall.rules, hall.defaultSetup, itsSeed, number),
  });

  function keep(next: Place): void {
    place = next;
    store.save(next);
  }

  const dealerOf = (deal: Dealer['deal'], save: Dealer['save']): Dealer => ({
    deal,
    save,
    profile: () => undefined,
    catchUp: store.catchUp,
  });

  return {
    view,
    place: () => place,
    tableId: () => (isAtMatch() && view().door?.tableId) || HALL_ID,
    open(wantsNew: boolean): void {
      // The player agreed to give up the play on the screen, not one that another tab has made since.
      const isNew = wantsNew && !store.isStale?.();
      if (wantsNew) store.catchUp?.();
      const stored = store.load();
      const number = seed !== undefined && stored ? stored.game.match + 1 : 1;
      if (!stored || (isNew && stored.game.state.phase !== 'playing')) keep(begun(seed ?? freshSeed(), number));
      // The file's lives or purse may have been edited since, and there is no move to lose.
      else place = stored.game.moves.length === 0 ? begun(stored.game.seed, stored.game.match) : stored;
    },
    forgetMatch: () => keep({ game: place.game }),
    getUp(): void {
      const { game, match } = place;
      const result = match && matchIn(level, game.state).table.rules.result(match.state);
      keep({ ...place, result: result ?? 'opponent' });
    },
    hallDealer: dealerOf(
      async () => ({ game: place.game, isNew: place.game.moves.length === 0 }),
      ({ replaced: _never, ...game }) => {
        if (game.moves !== place.game.moves) keep({ game: game as Game<LevelGame> });
      },
    ),
    match() {
      const { game } = place;
      const { table, seed: itsOwn } = matchIn(level, game.state);
      const dealt = (): Game<GameTypes> =>
        itsOwn === undefined
          ? newGame(table.rules, table.defaultSetup, `${game.seed}/${game.match}`, game.state.past.length + 1)
          : newGame(table.rules, table.defaultSetup, itsOwn, 1);
      const dealer = dealerOf(
        async () => ({ game: place.match ?? dealt(), isNew: !place.match }),
        ({ replaced: _never, ...match }) => {
          if (match.moves !== place.match?.moves) keep({ ...place, match });
        },
      );
      return { table, dealer };
    },
  };
}

/** For a demo's visitor, whose level is kept nowhere. */
export function scratchPlaces(): PlaceStore {
  let kept: Place | null = null;
  return {
    load: () => kept,
    save(place: Place): void {
      kept = place;
    },
  };
}

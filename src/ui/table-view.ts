import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Game } from '../play/game.ts';
import type { KeptProfile, ProfileRules } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { ViewState } from '../play/view-state.ts';
import type { TableSounds } from '../sound/sound.ts';
import type { Framing } from '../stage/camera.ts';
import type { Figure } from '../stage/figure.ts';
import type { Pose, Stage } from '../stage/stage.ts';
import type { Shape } from './shape.ts';
import type { Child, Screen, Widget } from './widget.ts';

/** In a replay nobody has a move to make, so no words may ask for one. */
export function isWatching<G extends GameTypes>({ aside }: TableUi<G>): boolean {
  return !!aside && !aside.isRetry && !aside.isLevel && !aside.isFriendly;
}

export type Selection = Readonly<Record<string, string | undefined>>;

/** Where a game came from. `isLinked` means from a `seed=` link. */
export interface Origin {
  /** Empty if it is hidden. */
  readonly seed: string;
  readonly match: number;
  /** The game is from a trace that was exported without its secrets. */
  readonly isSeedHidden?: boolean;
  readonly isLinked: boolean;
}

/** What takes the place of the player's own verdict, record and next opponents, when two friends' match ends. */
export interface FriendlyEnd {
  readonly title: string;
  readonly score: Widget;
  readonly buttons: Widget;
}

/** What the app gives to a table's screens. */
export interface TableUi<G extends GameTypes> {
  readonly shape: Shape;
  /** The player has never finished a game at this table, so hints are welcome. */
  readonly isNewcomer: boolean;
  /** Notices, for the table to place where they hide nothing that matters. */
  readonly notices: readonly Widget[];
  /** A scenario's title, for the table to keep in view. */
  readonly caption?: Widget;
  /** The button that opens the menu, for the table to place. */
  readonly menuButton: Widget;
  openLobby(): void;
  /** The offer of the Night, for the end of the player's own match. Absent once they have tried it. */
  invitation(): Widget | undefined;
  /** The table's own settings, kept between visits. One that was never set is absent. */
  readonly switches: Readonly<Record<string, boolean>>;
  setSwitch(name: string, on: boolean): void;
  /** What the player has picked or opened on the screen, short of a move. A move or a new game empties it. */
  readonly selection: Selection;
  /** Also closes the menu. */
  select(selection: Selection): void;
  readonly origin: Origin;
  /** Present if the view has `profile`. */
  readonly profile?: KeptProfile<G['profile']>;
  /** The view's `loadRecord`, as it stands. Asking loads it. */
  record(): G['profile'] | undefined;
  /** What `loader` gives, once it has arrived: the screen is then built again. Each loader runs once. */
  need<T>(loader: () => Promise<T>): T | undefined;
  /** The match to look back on: the game on screen once it is over, or the link that is being watched or retried. */
  readonly match?: Game<G> | string;
  /** Present during a replay, a retry, a level or a friend's duel: what takes the place of the buttons that would start a match. */
  readonly aside?: {
    readonly isRetry?: boolean;
    /** The match counts, and began from a position that no link can spell: it is neither shared nor retried. */
    readonly isLevel?: boolean;
    /** For such a match once it is over: the game at its start and after each move, for a review. */
    readonly stages?: readonly Game<G>[];
    /** Two people are playing, so neither has an aid that the other lacks. */
    readonly isFriendly?: boolean;
    readonly end?: FriendlyEnd;
    actions(own: readonly Widget[]): readonly Child[];
    readonly ending: readonly Child[];
  };
  /** Watches a link from its start, shows its `'end'`, or plays on from after that many of its moves. */
  replay(link: string, from?: number | 'end'): void;
  /** `selection` is what stays picked or open after the move. */
  send(move: G['move'], selection?: Selection): void;
  /** Starts the next match, with these changes to the setup. Given a seed, or null for a fresh one, it starts over from that. */
  newMatch(changes?: Partial<G['setup']>, seed?: string | null): void;
}

/** A table's things in the room. They follow the view state and hold no state of the game. */
export interface Props<G extends GameTypes> {
  /** `news` is the events that this view state adds to the one before. */
  show(viewState: ViewState<G>, news: readonly G['event'][]): void;
  readonly pose: Pose;
  /** Of a mat that always lies on the felt. What it hides is not drawn. */
  readonly matRadius?: number;
}

/** A table's own parts of the menu. */
export interface TablePages<G extends GameTypes> {
  menu(viewState: ViewState<G>, ui: TableUi<G>): readonly Widget[];
  howToPlay(viewState: ViewState<G>, ui: TableUi<G>): readonly Widget[];
}

/** The browser's half of a table. Everything here is given view states, which hold no secrets. */
export interface TableView<G extends GameTypes> extends TablePages<G> {
  readonly table: Table<G>;
  readonly framing: Framing;
  /** Leaving a game credits it to the profile, which cannot be undone, so a table with a profile asks before `newMatch`. */
  readonly profile?: ProfileRules<G>;
  /** A profile that only counts finished games, so that it can wait to be loaded and New Match keeps its Undo. */
  loadRecord?(): Promise<ProfileRules<G>>;
  createProps(model: AssetContainer, stage: Stage, figure: Figure): Props<G>;
  screen(viewState: ViewState<G>, ui: TableUi<G>): Screen;
  log(viewState: ViewState<G>): readonly string[];
  loadSounds(): Promise<TableSounds<G>>;
  /** The menu waits for this. `pagesOnDemand` gives it, with `menu` and `howToPlay`. */
  loadPages(): Promise<TablePages<G>>;
}

/** Keeps a table's pages out of the first download. */
export function pagesOnDemand<G extends GameTypes>(
  loadPages: TableView<G>['loadPages'],
): Pick<TableView<G>, 'loadPages' | keyof TablePages<G>> {
  return {
    loadPages,
    menu: (viewState, ui) => ui.need(loadPages)?.menu(viewState, ui) ?? [],
    howToPlay: (viewState, ui) => ui.need(loadPages)?.howToPlay(viewState, ui) ?? [],
  };
}

/** Forgets a view's own types, as `anyTable` does for a table. */
export function anyView<G extends GameTypes>(view: TableView<G>): TableView<GameTypes> {
  return view as unknown as TableView<GameTypes>;
}

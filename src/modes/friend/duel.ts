// What the friend mode is given: a source of matches between two people, on one device or by link.
import type { Gesture, Mask } from '../../friend/terms.ts';
import type { Game } from '../../play/game.ts';
import type { GameTypes, Result, Side } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { TableUi } from '../../ui/table-view.ts';
import type { Child, OpenPage, Screen } from '../../ui/widget.ts';

export interface DueMove {
  readonly move: GameTypes['move'];
  /** How long the table rests first, at normal speed. */
  readonly afterMs: number;
}

/** One match as it is shown to one side, from some point on. Sides are named as the game names them. */
export interface Sitting {
  /** The rules that the table's statechart runs by. */
  readonly table: Table<GameTypes>;
  readonly game: Game<GameTypes>;
  readonly side: Side;
  /** The deal is acted out. */
  readonly isNew?: boolean;
  /** Takes the next move to act out, if one has been made. Asked when the table comes to rest, and after `changed`. */
  next(game: Game<GameTypes>): DueMove | undefined;
}

/** The duel as it stands. It is read whenever the screen is built. */
export interface Standing {
  readonly masks: Readonly<Record<Side, Mask>>;
  /** Counts from 1. */
  readonly match: number;
  /** The score before the match on show. The screen adds that match once its end has been seen. */
  readonly score: Readonly<Record<Result, number>>;
  /** Who is awaited, in a few words. */
  readonly status?: string;
  /** The shown side may not move now, though the table would let it. */
  readonly isBusy?: boolean;
  readonly conceded?: Side;
  /** What `replay=` takes, once the match is over. */
  readonly replay?: string;
  /** Why Rematch cannot be pressed now. */
  readonly rematchRefusal?: string;
  readonly isRematchOffered?: boolean;
}

/** What a duel may ask of the mode. */
export interface DuelHost {
  /** The standing has changed, or a move has been made. */
  changed(): void;
  /** Ends the sitting, and asks for another. */
  sitAgain(): void;
  /** Has the friend across the table act a gesture. */
  gesture(gesture: Gesture): void;
  notify(text: string): void;
  leave(): void;
}

type Ui = TableUi<GameTypes>;

export interface Duel {
  /** Both people use this screen and its speakers. */
  readonly isShared?: boolean;
  /** Says what becomes of the duel when it is left. */
  readonly leavingNote: string;
  /** Called once, as the mode starts. What it returns is called as the mode ends. */
  start(host: DuelHost): () => void;
  /** Called whenever the mode is lent the table, and after `sitAgain`. */
  sit(table: Table<GameTypes>): Sitting;
  standing(): Standing;
  /** The shown side has tapped a move. The table acts it out only once `Sitting.next` gives it. */
  move(move: GameTypes['move']): void;
  /** For the shown side. */
  concede(): void;
  rematch(): void;
  /** The page is in view again. */
  catchUp?(): void;
  /** While it gives a page, that and the scene are all that is on screen, and nobody can concede. */
  cover?(ui: Ui): OpenPage | undefined;
  /** Further buttons: for the bottom row during a match, and beside Leave at its end. */
  buttons?(ui: Ui, isOver: boolean): readonly Child[];
  /** Adds to the finished screen. */
  dress?(screen: Screen, ui: Ui): Screen;
}

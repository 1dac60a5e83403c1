// What the app and its modes say to each other. In an event or a context, all that is not plain data, or is secret,
// goes under `deps`, which the inspector never shows.
import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { ActorRef, AnyActorRef, Snapshot } from 'xstate';
import type { Clock } from '../play/clock.ts';
import type { Game } from '../play/game.ts';
import type { KeptProfile } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { TableActor } from '../play/table-chart.ts';
import type { Rival } from '../play/view-state.ts';
import type { Scenario } from '../scenarios/read.ts';
import type { Figure } from '../stage/figure.ts';
import type { LinkOptions } from '../storage/saves.ts';
import type { Props, TableUi, TableView } from '../ui/table-view.ts';
import type { GameRequest } from './deal.ts';
import type { Notice } from './notices.ts';

export type ModeName = 'solo' | 'demo' | 'scenario' | 'level' | 'friend' | 'replay' | 'sandbox';

/** The table at which a level is between matches. It comes with its level, so it is not listed. */
export const HALL_ID = 'hall';

/** A table's code and props, which all modes share. */
export interface LoadedTable extends Pick<TableUi<GameTypes>, 'need'> {
  readonly view: TableView<GameTypes>;
  readonly model: AssetContainer;
  readonly props: Props<GameTypes>;
  readonly figure: Figure;
  readonly link: LinkOptions;
  /** Runs each loader once. Resolves to nothing if it failed. */
  load<T>(loader: () => Promise<T>): Promise<T | undefined>;
  /** Fetches what will soon be needed, and says nothing of a failure. */
  prepare(loader: () => Promise<unknown>): void;
  forgetFailures(): void;
}

export interface LoadedScenario extends Scenario {
  /** Its table's view, with its own rules, menu and ending. */
  readonly view: TableView<GameTypes>;
  readonly fileName: string;
  /** What `scenario=` takes to open it. A dropped file has none. */
  readonly address?: string;
  /** The player has been through it already, so it opens on its own screen. */
  readonly skipsBriefing?: boolean;
}

/** What a mode is given to play with. */
export interface TableOffer {
  readonly loaded: LoadedTable;
  readonly request: GameRequest;
  readonly scenario?: LoadedScenario;
  readonly clock: Clock;
  /** Work that the first screen can do without waits for this. */
  readonly playable: Promise<void>;
  redraw(): void;
}

/** A game that a mode has put on the table. */
export interface OpenedGame {
  readonly mode: ModeName;
  readonly loaded: LoadedTable;
  readonly view: TableView<GameTypes>;
  /** The rules that it runs by. */
  readonly table: Table<GameTypes>;
  /** Absent while a sandbox only shows a trace. */
  readonly actor?: TableActor<GameTypes>;
  /** It was asked for as a new match, so its first events are acted out. */
  readonly isNew?: boolean;
  /** A strategy has the player's seat. */
  readonly isAutoplayed?: boolean;
  /** These take the place of the view's own. */
  readonly screens?: Pick<TableView<GameTypes>, 'screen' | 'menu'>;
  /** The shared match that it comes from. */
  readonly link?: string;
  readonly profile?: KeptProfile<unknown>;
  /** No copy may be made of it, because a copy would show its secrets and what each move leads to. */
  readonly isSealed?: boolean;
  /** It is a level's own game, at the hall. */
  readonly isBetweenMatches?: boolean;
  /** The person across the table. */
  readonly rival?: Rival;
  /** Between friends, it takes the moves made on screen, and gives the finished match. The inspector is shown none of it. */
  readonly referee?: { send(move: GameTypes['move']): void; replay(): string | undefined };
  /** The game that Undo would bring back. */
  replaced(): Game<GameTypes> | undefined;
}

export type Opened = { readonly type: 'opened'; readonly deps: OpenedGame };

export type ModeEvent =
  | { readonly type: 'takeTable'; readonly deps: TableOffer }
  | { readonly type: 'releaseTable' | 'leave' | 'pageShown' }
  | Opened;

/** What a mode may tell the app. */
export type ModeReport =
  | Opened
  | GameRequest
  | { readonly type: 'failed'; readonly error: unknown }
  | { readonly type: 'restartDemo' | 'briefing' }
  | { readonly type: 'needTable'; readonly tableId: string }
  | { readonly type: 'notify' | 'dismiss'; readonly notice: Notice }
  | { readonly type: 'prefer'; readonly changes: { readonly lastTable?: string; readonly learned?: string[] } };

/** The root actor, as a target for `sendTo`. */
export function theApp({ system }: Pick<AnyActorRef, 'system'>): ActorRef<Snapshot<unknown>, ModeReport> {
  return system.get('app');
}

export const errorIn = (event: object): unknown => ('error' in event ? event.error : undefined);

/** The offer in the event that a mode's `atTable` state was entered by. */
export function offerIn(event: { readonly type: string; readonly deps?: unknown }): TableOffer {
  if (event.type !== 'takeTable') throw new Error(`${event.type} offers no table`);
  return event.deps as TableOffer;
}

/** For what an earlier state has put in a context, which XState's types cannot follow. */
export function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('An earlier state should have set this');
  return value;
}

// What the app's statechart takes and remembers.
import { type AnyActorLogic, type AnyActorRef, assertEvent } from 'xstate';
import type { GameRequest } from '../modes/deal.ts';
import type { DemoInput } from '../modes/demo/machine.ts';
import type { FreeCameraInput } from '../modes/free-camera.ts';
import type { SandboxInput, SoloInput } from '../modes/match-modes.ts';
import type { LoadedScenario, LoadedTable, ModeName, ModeReport, OpenedGame, TableOffer } from '../modes/mode.ts';
import type { Notice } from '../modes/notices.ts';
import type { ReplayInput } from '../modes/replay/recording.ts';
import type { WalkActor } from '../modes/walk/machine.ts';
import type { PauseReason } from '../site/embed.ts';
import type { TableSource } from '../tables/browser.ts';
import type { LevelLink, Preferences } from './preferences.ts';

export const MENU_PAGES = ['howToPlay', 'log', 'recent', 'settings', 'backup', 'credits', 'tools'] as const;
/** The lobby and Play a Friend open from anywhere, and the showcase from Tools. */
export type MenuPage = (typeof MENU_PAGES)[number] | 'lobby' | 'friends' | 'showcase';

/** A statechart that comes with the event that starts it, so that it is not in the first download. */
interface LateStart {
  readonly machine: AnyActorLogic;
  readonly input: unknown;
}

interface LevelStart extends LateStart {
  readonly hall: TableSource;
}

/** Each starts a mode, and carries its input. */
export type ModeStart =
  | { readonly type: 'startDemo'; readonly level?: string; readonly deps: DemoInput }
  | { readonly type: 'openLevel'; readonly tableId: string; readonly link?: LevelLink; readonly deps: LevelStart }
  | { readonly type: 'openFriend'; readonly tableId: string; readonly address?: string; readonly deps: LateStart }
  | { readonly type: 'openScenario'; readonly deps: LoadedScenario }
  | ({ readonly type: 'openReplay'; readonly tableId: string } & ReplayInput)
  | { readonly type: 'openSandbox'; readonly deps: SandboxInput };

/** Asks for a level, by what `level=` takes. It opens once it has loaded. */
export type PlayLevel = { readonly type: 'playLevel'; readonly level: string };

/** Asks for a built-in scenario, in the same way. */
export type PlayScenario = { readonly type: 'playScenario'; readonly id: string };

export type AppEvent =
  | ModeReport
  | PlayScenario
  | PlayLevel
  | ModeStart
  | { readonly type: 'freeCamera'; readonly deps: FreeCameraInput }
  | { readonly type: 'walk'; readonly deps: LateStart }
  /** `deps` takes the camera for the editor, and returns what gives it back. */
  | { readonly type: 'arrange'; readonly deps: () => () => void }
  | { readonly type: 'stopArranging' | 'openEditor' | 'closeEditor' }
  | { readonly type: 'changeTable'; readonly tableId: string }
  | {
      readonly type:
        | `xstate.done.actor.${'demo' | 'scenario' | 'level' | 'friend' | 'walk'}`
        | `xstate.error.actor.${'level' | 'friend' | 'walk'}`;
    }
  | { readonly type: 'menu' | 'close' | 'inspect' | 'edit' | MenuPage }
  | { readonly type: 'pause' | 'unpause'; readonly reason: PauseReason | 'hidden' }
  | { readonly type: 'prefer'; readonly changes: Partial<Preferences> };

export type Tell = (event: AppEvent) => void;

/** A mode that is on. */
export interface ModeEntry {
  readonly name: ModeName;
  /** The table that it needs, if not the one below it. */
  readonly tableId?: string;
  /** The URL options that open it, which the address holds while it is on. */
  readonly options?: Readonly<Record<string, string>>;
}

export interface AppInput {
  /** The player's own table. A mode may need another. */
  readonly tableId: string;
  readonly preferences: Preferences;
  readonly deps: SoloInput & Pick<TableOffer, 'clock' | 'playable' | 'redraw'>;
}

export interface AppContext extends AppInput {
  /** The last is the one that gets the table. */
  readonly modes: readonly ModeEntry[];
  /** Compared with `modes` by identity. */
  readonly modesWhenLent?: readonly ModeEntry[];
  /** For the next mode that gets the table. */
  readonly request: GameRequest;
  /** What to go back to if a table or an opponent cannot be downloaded. */
  readonly fallback?: Pick<AppContext, 'tableId' | 'modes'> & { readonly isLast?: true };
  /** What `preferences` go back to when a guest leaves. */
  readonly ownPreferences: Preferences;
  readonly notices: readonly Notice[];
  readonly pausedBy: readonly string[];
  readonly deps: AppInput['deps'] & {
    readonly loaded?: LoadedTable;
    readonly scenario?: LoadedScenario;
    readonly hall?: TableSource;
    /** Absent between games. */
    readonly game?: OpenedGame;
  };
}

export const SOLO: ModeEntry = { name: 'solo' };
export const RESUME: GameRequest = { type: 'resume' };

export function entryFor(start: AppEvent): ModeEntry {
  assertEvent(start, ['startDemo', 'openSandbox', 'openScenario', 'openLevel', 'openFriend', 'openReplay']);
  switch (start.type) {
    case 'startDemo':
      return { name: 'demo', options: { demo: '', ...(start.level && { level: start.level }) } };
    case 'openLevel':
      return { name: 'level', tableId: start.tableId, options: start.link };
    case 'openFriend':
      return { name: 'friend', tableId: start.tableId, options: start.address ? { friend: start.address } : {} };
    case 'openSandbox':
      return { name: 'sandbox', tableId: start.deps.view.table.id };
    case 'openScenario': {
      const { table, address } = start.deps;
      const options: ModeEntry['options'] = address === 'daily' ? { daily: '' } : address ? { scenario: address } : {};
      return { name: 'scenario', tableId: table.id, options };
    }
    case 'openReplay': {
      const { tableId, link, from } = start;
      return { name: 'replay', tableId, options: typeof from === 'number' ? {} : { replay: link } };
    }
  }
}

export function wantedTable({ modes, tableId }: AppContext): string {
  return modes.findLast((mode) => mode.tableId)?.tableId ?? tableId;
}

/** Whether someone other than the player may be at the controls, whose settings must not outlast them. */
export function hasGuest({ modes }: AppContext): boolean {
  return modes.some(({ name }) => name === 'demo' || name === 'sandbox');
}

/** The walk that is on, whose statechart the app does not know. */
export function walkIn(app: Pick<AnyActorRef, 'getSnapshot'>): WalkActor | undefined {
  return app.getSnapshot().children.walk;
}

/** Asks a mode to end, if it is on. */
export function leave(
  app: Pick<AnyActorRef, 'getSnapshot'>,
  mode: Exclude<ModeName, 'solo'> | 'freeCamera' | 'walk',
): void {
  app.getSnapshot().children[mode]?.send({ type: 'leave' });
}

import * as v from 'valibot';
import type { AnyEventObject } from 'xstate';
import { changesBetween } from '../../inspector/changes.ts';
import { type History, joined, recordedHistory } from '../../inspector/history.ts';
import { HIDDEN, veiled } from '../../inspector/secrets.ts';
import type { Track } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Clock } from '../../play/clock.ts';
import { type Frame, frameOf } from '../../play/frame.ts';
import type { Game } from '../../play/game.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { TableContext } from '../../play/table-chart.ts';
import { saveFormat } from '../../storage/saves.ts';
import { machineOf, rebuild, snapshotAt } from './past.ts';
import { behindVeil, contextVeil } from './table-secrets.ts';

/** One line of play: the player's own, a branch of it, or one read from a file. Its history holds the secrets. */
export interface Line {
  /** Absent for a trace of a table that this release does not have. */
  readonly table?: Table<GameTypes>;
  readonly history: History;
  readonly open?: OpenGame<GameTypes>;
  /** A trace that was exported without its secrets. */
  readonly isVeiled?: boolean;
  readonly note?: string;
}

function gameAt(history: History, index: number): Game<GameTypes> | undefined {
  return (history.context(index) as TableContext<GameTypes> | undefined)?.game;
}

export function lineOf(table: Table<GameTypes>, open: OpenGame<GameTypes>): Line {
  return { table, open, history: recordedHistory(machineOf(table), open.recorder.steps) };
}

/** The player's game from its first move: as it was recorded before it was reopened, or else rebuilt from its save. */
export function ownLine(table: Table<GameTypes>, open: OpenGame<GameTypes>, earlier?: Line): Line {
  const line = lineOf(table, open);
  const resumed = gameAt(line.history, 0);
  if (!resumed?.moves.length) return line;
  const recorded = earlier?.table === table ? earlier.history : undefined;
  const goesOn = recorded && changesBetween(gameAt(recorded, recorded.length() - 1), resumed).length === 0;
  const past = goesOn ? recorded : rebuild(table, resumed);
  if (!past)
    return { ...line, note: 'Its saved moves do not lead to this game, so the timeline starts where it was resumed.' };
  const note = goesOn ? earlier?.note : 'Steps without a time were rebuilt from the saved moves.';
  return { ...line, history: joined(past, past.length(), line.history), note };
}

export function traceLine(history: History, trace: Trace, table: Table<GameTypes> | undefined): Line {
  const note = table ? undefined : `This release has no table called ${trace.tableId}, so its steps can only be read.`;
  return { table, history, isVeiled: !trace.hasSecrets, note };
}

export function frameAt({ table, history, isVeiled }: Line, index: number): Frame<GameTypes> | undefined {
  return table && frameOf(isVeiled ? behindVeil(table) : table, snapshotAt(table, history, index));
}

/** The game at a step, checked as a save would be, because it may have come from a file. */
export function playableAt({ table, history, isVeiled }: Line, index: number): Game<GameTypes> {
  if (isVeiled) throw new Error('This trace was exported without its secrets, so it can be watched but not played.');
  const parsed = table && v.safeParse(saveFormat(table).schema, gameAt(history, index));
  if (!parsed?.success) throw new Error('That step is not a position under today’s rules, so it cannot be played.');
  return parsed.output;
}

export function trackOf({ table, history, open, isVeiled, note }: Line, isRevealed: boolean, clock: Clock): Track {
  const examples = (): readonly AnyEventObject[] => open?.frame().moves ?? [];
  return {
    role: 'game',
    history: isRevealed || isVeiled ? history : veiled(history, table ? contextVeil(table.rules) : () => HIDDEN),
    running: open && { actor: open.actor, steps: open.recorder.steps, clock, examples },
    note,
  };
}

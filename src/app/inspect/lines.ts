import * as v from 'valibot';
import type { AnyEventObject } from 'xstate';
import { changesBetween } from '../../inspector/changes.ts';
import { type History, joined, recordedHistory } from '../../inspector/history.ts';
import { HIDDEN, veiled } from '../../inspector/secrets.ts';
import type { Track } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import { type Frame, frameOf } from '../../play/frame.ts';
import type { Game } from '../../play/game.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { TableContext } from '../../play/table-chart.ts';
import { readScenario } from '../../scenarios/read.ts';
import { saveFormat } from '../../storage/saves.ts';
import type { TableListing } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import type { Deal } from '../deal.ts';
import { messageOf } from '../notices.ts';
import { machineOf, rebuild, restartable, snapshotAt } from './past.ts';
import { behindVeil, contextVeil } from './table-secrets.ts';

/** One line of play: a game on the table, a branch of it, or one read from a file. Its history holds the secrets. */
export interface Line {
  /** Absent for a trace of a table that this release does not have. */
  readonly view?: TableView<GameTypes>;
  readonly history: History;
  readonly open?: OpenGame<GameTypes>;
  /** A trace that was exported without its secrets. */
  readonly isVeiled?: boolean;
  /** Why else it cannot be played on from. */
  readonly refusal?: string;
  readonly note?: string;
}

function gameAt(history: History, index: number): Game<GameTypes> | undefined {
  return (history.context(index) as TableContext<GameTypes> | undefined)?.game;
}

export function lineOf(view: TableView<GameTypes>, open: OpenGame<GameTypes>): Line {
  return { view, open, history: recordedHistory(machineOf(view.table), open.recorder.steps) };
}

/** A game from its first move: as it was recorded before it was reopened, or else rebuilt from its moves. */
export function wholeLine(view: TableView<GameTypes>, open: OpenGame<GameTypes>, earlier?: Line): Line {
  const line = lineOf(view, open);
  const resumed = gameAt(line.history, 0);
  if (!resumed?.moves.length) return line;
  const recorded = earlier?.view === view ? earlier.history : undefined;
  const goesOn = recorded && changesBetween(gameAt(recorded, recorded.length() - 1), resumed).length === 0;
  const past = goesOn ? recorded : rebuild(open.table, resumed);
  if (!past)
    return { ...line, note: 'Its saved moves do not lead to this game, so the timeline starts where it was resumed.' };
  const note = goesOn ? earlier?.note : 'Steps without a time were rebuilt from the saved moves.';
  return { ...line, history: joined(past, past.length(), line.history), note };
}

export async function traceLine(trace: Trace, listings: readonly TableListing[]): Promise<Line | undefined> {
  const { game: history, tableId, scenario, hasSecrets } = trace;
  if (!history) return undefined;
  const line = { history, isVeiled: !hasSecrets };
  const view = await listings.find(({ id }) => id === tableId)?.load();
  if (!view) return { ...line, note: `This release has no table called ${tableId}, so its steps can only be read.` };
  if (scenario === undefined) return { ...line, view };
  try {
    const { table } = await readScenario(scenario, { [tableId]: async () => view.table });
    return { ...line, view: { ...view, table } };
  } catch (error) {
    const refusal = `This trace’s scenario cannot be read, so it can be watched but not played. ${messageOf(error)}`;
    return { ...line, view, refusal, note: refusal };
  }
}

export function frameAt({ view, history, isVeiled }: Line, index: number): Frame<GameTypes> | undefined {
  return view && frameOf(isVeiled ? behindVeil(view.table) : view.table, snapshotAt(view.table, history, index));
}

/** What plays on from a step. Its game is checked as a save would be, because it may have come from a file. */
export function dealAt(
  { view, history, isVeiled, refusal }: Line,
  index: number,
): Deal & { view: TableView<GameTypes> } {
  if (isVeiled) throw new Error('This trace was exported without its secrets, so it can be watched but not played.');
  if (refusal) throw new Error(refusal);
  const parsed = view && v.safeParse(saveFormat(view.table).schema, gameAt(history, index));
  if (!view || !parsed?.success)
    throw new Error('That step is not a position under today’s rules, so it cannot be played.');
  return { view, game: parsed.output, snapshot: restartable(snapshotAt(view.table, history, index)) };
}

export function trackOf({ view, history, open, isVeiled, note }: Line, isRevealed: boolean): Track {
  const examples = (): readonly AnyEventObject[] => open?.frame().moves ?? [];
  return {
    role: 'game',
    history: isRevealed || isVeiled ? history : veiled(history, view ? contextVeil(view.table.rules) : () => HIDDEN),
    running: open && { actor: open.actor, steps: open.recorder.steps, clock: open.clock, examples },
    note,
  };
}

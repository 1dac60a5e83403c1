import * as v from 'valibot';
import type { AnyEventObject } from 'xstate';
import type { Running, Track } from '../../inspector/actor-node.ts';
import { changesBetween } from '../../inspector/changes.ts';
import { diagnose } from '../../inspector/diagnosis.ts';
import { type History, joined, lastStep, recordedHistory } from '../../inspector/history.ts';
import { HIDDEN, redacted } from '../../inspector/secrets.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Game } from '../../play/game.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { Shown } from '../../play/reveal.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { TableContext } from '../../play/table-chart.ts';
import { inputOfStep, snapshotOfStep } from '../../play/table-logic.ts';
import { viewStateOf } from '../../play/view-state.ts';
import { readScenario } from '../../scenarios/read.ts';
import { gameSchema } from '../../storage/saves.ts';
import type { TableListing } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import type { Deal } from '../deal.ts';
import { messageOf } from '../notices.ts';
import type { Still } from '../session.ts';
import { machineOf, rebuild, stateAt } from './past.ts';
import { contextRedactor, redactedTable } from './table-secrets.ts';

/** One line of play: a game on the table, a branch of it, or one read from a file. Its history holds the secrets. */
export interface Line {
  /** Absent for a trace of a table that this release does not have. */
  readonly view?: TableView<GameTypes>;
  readonly history: History;
  readonly open?: OpenGame<GameTypes>;
  /** In place of `open`, for a game that was stuck when a sandbox took it over. */
  readonly stuck?: Running;
  /** A trace that was exported without its secrets. */
  readonly isRedacted?: boolean;
  /** Why it cannot be played on from. */
  readonly refusal?: string;
  readonly note?: string;
}

const WATCH_ONLY = 'This trace was exported without its secrets, so it can be watched but not played.';

export function loadView({ name, load }: TableListing): Promise<TableView<GameTypes>> {
  return load().catch(() => Promise.reject(new Error(`${name} could not be downloaded.`)));
}

function gameAt(history: History, index: number): Game<GameTypes> | undefined {
  return (history.context(index) as TableContext<GameTypes> | undefined)?.game;
}

export function lineOf(view: TableView<GameTypes>, open: OpenGame<GameTypes>): Line {
  return { view, open, history: recordedHistory(machineOf(view.table), open.recorder.stepsOf(open.actor)) };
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
  const line = hasSecrets ? { history } : { history, isRedacted: true, refusal: WATCH_ONLY };
  const listing = listings.find(({ id }) => id === tableId);
  if (!listing) {
    const refusal = `This release has no table called ${tableId}, so its steps can only be read.`;
    return { ...line, refusal, note: refusal };
  }
  const view = await loadView(listing);
  if (scenario === undefined) return { ...line, view };
  try {
    const { table } = await readScenario(scenario, { [tableId]: async () => view.table });
    return { ...line, view: { ...view, table } };
  } catch (error) {
    const refusal = `This trace’s scenario cannot be read, so it can be watched but not played. ${messageOf(error)}`;
    return { ...line, view, refusal, note: refusal };
  }
}

/** Throws if the table cannot read that step. */
export function pictureAt({ view, history, isRedacted }: Line, index: number): Pick<Still, 'viewState' | 'origin'> {
  const game = gameAt(history, index);
  if (!view || !game) throw new Error('That step holds no game that a table could show.');
  const viewState = viewStateOf(
    isRedacted ? redactedTable(view.table) : view.table,
    snapshotOfStep(view.table, stateAt(history, index)),
  );
  return { viewState, origin: { seed: isRedacted ? '' : game.seed, match: game.match, isSeedHidden: isRedacted } };
}

/** The moves on offer at a step, or at the last. */
export function movesAt(line: Line, index = line.history.length() - 1): readonly GameTypes['move'][] {
  const { view, game } = dealAt(line, index);
  return game ? view.table.rules.legalMoves(game.state) : [];
}

/** The state that a line was left in, unless `game` has moved on from it. */
export function resumePoint({ view, history }: Line, game: Game<GameTypes>): Shown<GameTypes> | undefined {
  const index = history.length() - 1;
  const left = gameAt(history, index);
  const parts = ['seed', 'match', 'moves', 'state'] as const;
  const isSame = parts.every((part) => changesBetween(left?.[part], game[part]).length === 0);
  if (!view || !isSame || lastStep(history).fault) return undefined;
  return inputOfStep(view.table, stateAt(history, index)).shown;
}

/** A game that has crashed or is stuck, as a line to look at. A running copy would start afresh, and hide the fault. */
export function asItFell(line: Line): Line | undefined {
  const track = trackOf(line, true);
  const { verdict } = diagnose(track);
  if (verdict === 'crashed') return { ...line, open: undefined };
  if (verdict !== 'stuck' || !track.running) return undefined;
  return { ...line, open: undefined, stuck: { ...track.running, kept: track.running.actor.getSnapshot() } };
}

/** What plays on from a step. Its game is checked as a save would be, because it may have come from a file. */
export function dealAt({ view, history, refusal }: Line, index: number): Deal & { view: TableView<GameTypes> } {
  if (refusal) throw new Error(refusal);
  const parsed = view && v.safeParse(gameSchema(view.table), gameAt(history, index));
  if (!view || !parsed?.success)
    throw new Error('That step is not a position under today’s rules, so it cannot be played.');
  return { view, game: parsed.output, shown: inputOfStep(view.table, stateAt(history, index)).shown };
}

export function trackOf(line: Line, isRevealed: boolean): Track {
  const { view, history, open, stuck, isRedacted, note } = line;
  const examples = (): readonly AnyEventObject[] => open?.viewState().moves ?? [];
  return {
    history:
      isRevealed || isRedacted ? history : redacted(history, view ? contextRedactor(view.table.rules) : () => HIDDEN),
    running: open ? { actor: open.actor, recorder: open.recorder, clock: open.clock, examples } : stuck,
    viewAt: view && ((index) => pictureAt(line, index).viewState.view),
    note,
  };
}

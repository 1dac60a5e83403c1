import * as v from 'valibot';
import type { Running, Track } from '../../inspector/actor-node.ts';
import { changesBetween } from '../../inspector/changes.ts';
import { diagnose } from '../../inspector/diagnosis.ts';
import { type History, joined, recordedHistory } from '../../inspector/history.ts';
import { HIDDEN, redacted } from '../../inspector/secrets.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Deal } from '../../modes/deal.ts';
import type { OpenedGame } from '../../modes/mode.ts';
import { messageOf } from '../../modes/notices.ts';
import type { Game } from '../../play/game.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { RecordedState, TableContext } from '../../play/table-chart.ts';
import { inputOfStep, snapshotOfStep } from '../../play/table-logic.ts';
import { viewStateOf } from '../../play/view-state.ts';
import { readScenario } from '../../scenarios/read.ts';
import { gameSchema } from '../../storage/saves.ts';
import type { TableListing } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import type { FrozenView } from '../presenter.ts';
import { machineOf, rebuild, stateAt } from './past.ts';
import { contextRedactor, redactedTable } from './table-secrets.ts';

/** The steps of one game: the one on the table, a branch of it, or one read from a file. It holds the secrets. */
export interface Timeline {
  /** Absent for a trace of a table that this release does not have. */
  readonly view?: TableView<GameTypes>;
  readonly history: History;
  readonly running?: Running;
  /** In place of `running`, for a game that was stuck when a sandbox took it over. */
  readonly stuck?: Running;
  /** A trace that was exported without its secrets. */
  readonly isRedacted?: boolean;
  /** Gives a step of an older release's trace in today's shape. */
  readonly upgrade?: (step: RecordedState) => RecordedState;
  /** Why it cannot be played on from. */
  readonly refusal?: string;
  readonly note?: string;
}

export type Picture = Pick<FrozenView, 'viewState' | 'origin' | 'screen'>;

const WATCH_ONLY = 'This trace was exported without its secrets, so it can be watched but not played.';
const SEALED = 'A level gives no second try, so it can be watched but not copied. Add seed= to its address for that.';

export function loadView({ name, load }: TableListing): Promise<TableView<GameTypes>> {
  return load().catch(() => Promise.reject(new Error(`${name} could not be downloaded.`)));
}

function gameIn({ context }: RecordedState): Game<GameTypes> | undefined {
  return (context as TableContext<GameTypes> | undefined)?.game;
}

const gameAt = (history: History, index: number): Game<GameTypes> | undefined => gameIn(stateAt(history, index));

/** A step that cannot be upgraded is left for the table to refuse. */
function stepAt({ history, upgrade }: Timeline, index: number): RecordedState {
  const step = stateAt(history, index);
  try {
    return upgrade?.(step) ?? step;
  } catch {
    return step;
  }
}

/** A game since it was opened. Nothing, while a sandbox only shows a trace. */
export function timelineOf(
  { view, table, actor, isSealed }: OpenedGame,
  { recorder, clock }: Pick<Running, 'recorder' | 'clock'>,
): Timeline | undefined {
  return (
    actor && {
      view,
      history: recordedHistory(machineOf(view.table), recorder.stepsOf(actor)),
      refusal: isSealed ? SEALED : undefined,
      running: { actor, recorder, clock, examples: () => viewStateOf(table, actor.getSnapshot()).moves },
    }
  );
}

/** A game from its first move: as it was recorded before it was reopened, or else rebuilt from its moves. */
export function withItsPast(timeline: Timeline, { table }: OpenedGame, earlier?: Timeline): Timeline {
  const resumed = gameAt(timeline.history, 0);
  if (!resumed?.moves.length) return timeline;
  const recorded = earlier?.view === timeline.view ? earlier?.history : undefined;
  const goesOn = recorded && changesBetween(gameAt(recorded, recorded.length() - 1), resumed).length === 0;
  const past = goesOn ? recorded : rebuild(table, resumed);
  if (!past)
    return {
      ...timeline,
      note: 'Its saved moves do not lead to this game, so the timeline starts where it was resumed.',
    };
  const note = goesOn ? earlier?.note : 'Steps without a time were rebuilt from the saved moves.';
  return { ...timeline, history: joined(past, past.length(), timeline.history), note };
}

/** A sandbox's game, after the steps up to the one that it was copied from. Its own start would only repeat that one. */
export function asBranch(timeline: Timeline, { history, note, upgrade }: Timeline, index: number): Timeline {
  return { ...timeline, note, upgrade, history: joined(history, index + 1, timeline.history, 1) };
}

export async function traceTimeline(trace: Trace, listings: readonly TableListing[]): Promise<Timeline | undefined> {
  const { game: history, tableId, scenario, hasSecrets } = trace;
  if (!history) return undefined;
  const timeline = hasSecrets ? { history } : { history, isRedacted: true, refusal: WATCH_ONLY };
  const listing = listings.find(({ id }) => id === tableId);
  if (!listing) {
    const refusal = `This release has no table called ${tableId}, so its steps can only be read.`;
    return { ...timeline, refusal, note: refusal };
  }
  const view = await loadView(listing);
  const upgradeStep = await view.table.stepUpgrader?.();
  const upgrade = upgradeStep && ((step: RecordedState): RecordedState => upgradeStep(step, !hasSecrets));
  if (scenario === undefined) return { ...timeline, view, upgrade };
  try {
    const { table } = await readScenario(scenario, { [tableId]: async () => view.table });
    return { ...timeline, upgrade, view: { ...view, table } };
  } catch (error) {
    const refusal = `This trace’s scenario cannot be read, so it can be watched but not played. ${messageOf(error)}`;
    return { ...timeline, view, upgrade, refusal, note: refusal };
  }
}

/** Throws if the table cannot read that step. */
export function pictureAt(timeline: Timeline, index: number): Picture {
  const { view, isRedacted } = timeline;
  const step = stepAt(timeline, index);
  const game = gameIn(step);
  if (!view || !game) throw new Error('That step holds no game that a table could show.');
  const snapshot = snapshotOfStep(view.table, step);
  return {
    viewState: viewStateOf(isRedacted ? redactedTable(view.table) : view.table, snapshot),
    origin: { seed: isRedacted ? '' : game.seed, match: game.match, isSeedHidden: isRedacted },
  };
}

/** The moves on offer at a step, or at the last. */
export function movesAt(timeline: Timeline, index = timeline.history.length() - 1): readonly GameTypes['move'][] {
  const { view, game } = dealAt(timeline, index);
  return game ? view.table.rules.legalMoves(game.state) : [];
}

/** A game that has crashed or is stuck, only to be looked at. A running copy would start afresh, and hide the fault. */
export function stoppedAtFault(timeline: Timeline): Timeline | undefined {
  const track = trackOf(timeline, true);
  const { verdict } = diagnose(track);
  if (verdict === 'crashed') return { ...timeline, running: undefined };
  if (verdict !== 'stuck' || !track.running) return undefined;
  return { ...timeline, running: undefined, stuck: { ...track.running, kept: track.running.actor.getSnapshot() } };
}

/** What plays on from a step. Its game is checked as a save would be, because it may have come from a file. */
export function dealAt(timeline: Timeline, index: number): Deal & { view: TableView<GameTypes> } {
  const { view, refusal } = timeline;
  if (refusal) throw new Error(refusal);
  const step = stepAt(timeline, index);
  const parsed = view && v.safeParse(gameSchema(view.table), gameIn(step));
  if (!view || !parsed?.success)
    throw new Error('That step is not a position under today’s rules, so it cannot be played.');
  return { view, game: parsed.output, shown: inputOfStep(view.table, step).shown };
}

export function trackOf(timeline: Timeline, isRevealed: boolean): Track {
  const { view, history, running, stuck, isRedacted, note } = timeline;
  const rules = view?.table.rules;
  const redact = rules ? contextRedactor(rules) : () => HIDDEN;
  // Redacting a step and saving it as a test both take today's rules, which read only today's shape.
  const upgraded = { ...history, context: (index: number): unknown => stepAt(timeline, index).context };
  return {
    history: isRevealed || isRedacted ? upgraded : redacted(upgraded, redact),
    running: running ?? stuck,
    rules,
    note,
  };
}

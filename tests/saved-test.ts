// Replays the files that the inspector's Save as Test writes.
import { expect, onTestFinished } from 'vitest';
import { createActor } from 'xstate';
import { createClock } from '../src/play/clock.ts';
import { type Game, newGame } from '../src/play/game.ts';
import type { Shown } from '../src/play/reveal.ts';
import type { GameTypes, Rules, Side } from '../src/play/rules.ts';
import type { Seats } from '../src/play/seats.ts';
import type { TableActor, TableEvent } from '../src/play/table-chart.ts';
import { tableLogic } from '../src/play/table-logic.ts';
import { statePath, viewStateOf } from '../src/play/view-state.ts';
import { readScenario } from '../src/scenarios/read.ts';
import { TABLES } from '../src/tables/headless.ts';

type Start = { table: string; scenario?: string; side?: Side; shown?: Shown<GameTypes> } & (
  | Pick<Game<GameTypes>, 'seed' | 'match' | 'setup'>
  | { game: Game<GameTypes> }
);

/** Each step returns the state that it leads to, as a dotted path, and throws whatever the machine throws. */
export interface ReplayedGame {
  state(): string;
  /** A person's move, or any other event from outside. */
  send(event: TableEvent<GameTypes>): string;
  endPause(): string;
  /** A move that no person made: a strategy's, or a forced one. */
  autoMove(move: GameTypes['move']): string;
  /** The outcomes of the next move's draws, in place of the seed's. */
  setDraws(outcomes: unknown[]): void;
  /** Starts the machine again from its save. */
  reload(): string;
  view(): GameTypes['view'];
}

/** The opponent never answers: its moves are in the test, so that a change of strategy does not break it. */
const SEATS: Seats<GameTypes> = { player: 'human', opponent: { sees: 'view', choose: () => new Promise(() => {}) } };

/** Runs a table's real machine and rules, on a clock that only the test moves. */
export async function startGame(start: Start): Promise<ReplayedGame> {
  const plain = TABLES.find(({ id }) => id === start.table);
  if (!plain) throw new Error(`There is no table called ${start.table}.`);
  const staged = start.scenario ? (await readScenario(start.scenario, { [plain.id]: async () => plain })).table : plain;
  let draws: unknown[] = [];
  const script: Rules<GameTypes>['script'] = (game, seeded) =>
    draws.length > 0 ? { pick: <T>() => draws.shift() as T } : (staged.rules.script?.(game, seeded) ?? seeded);
  const table = { ...staged, rules: { ...staged.rules, script } };
  const clock = createClock();
  clock.hold();

  function run(game: Game<GameTypes>, shown?: Shown<GameTypes>): TableActor<GameTypes> {
    const input = { game, shown, side: start.side ?? 'player' };
    const started = createActor(tableLogic(table, { seats: SEATS, clock }), { input });
    // `state` throws the error instead.
    started.subscribe({ error() {} });
    return started.start();
  }

  const game = 'game' in start ? start.game : newGame(table.rules, start.setup, start.seed, start.match);
  let actor = run(game, start.shown);
  onTestFinished(() => void actor.stop());

  function state(): string {
    const { status, error, value } = actor.getSnapshot();
    if (status === 'error') throw error;
    return statePath(value).join('.');
  }

  function send(event: TableEvent<GameTypes>): string {
    actor.send(event);
    return state();
  }

  function endPause(): string {
    expect(clock.hurry(), `a pause is running in ${state()}`).toBe(true);
    return state();
  }

  return {
    state,
    send,
    endPause,
    autoMove(move: GameTypes['move']): string {
      const before = actor.getSnapshot();
      const next = before.hasTag('awaitingMove') ? send({ type: 'chosen', move }) : endPause();
      expect(actor.getSnapshot().context.game.moves.slice(before.context.game.moves.length)).toEqual([move]);
      return next;
    },
    setDraws(outcomes: unknown[]): void {
      draws = [...outcomes];
    },
    reload(): string {
      actor.stop();
      actor = run(actor.getSnapshot().context.game);
      return state();
    },
    view: () => viewStateOf(table, actor.getSnapshot()).view,
  };
}

import type { AnyMachineSnapshot, AnyStateMachine, Snapshot } from 'xstate';
import { changesBetween } from '../../inspector/changes.ts';
import { type History, recordedHistory } from '../../inspector/history.ts';
import { createClock } from '../../play/clock.ts';
import { type Game, newGame } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { type OpenGame, openGame } from '../../play/open-game.ts';
import { type GameTypes, includesMove } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';

/** More than any move takes to show. A move that today's rules refuse would be asked for without end. */
const STEPS_A_MOVE = 500;

/** The table's statechart, to be read and not run. */
export function machineOf(table: Table<GameTypes>): AnyStateMachine {
  return table.createMachine({ rules: table.rules, seats: { player: 'human' }, clock: createClock() });
}

export function snapshotAt(table: Table<GameTypes>, history: History, index: number): AnyMachineSnapshot {
  return machineOf(table).resolveState({ value: history.step(index).value, context: history.context(index) });
}

/** A snapshot from which an actor can start. A resolved state has no actors running, so they are listed afresh. */
export function restartable({ value, context, _nodes }: AnyMachineSnapshot): Snapshot<unknown> {
  const children = _nodes
    .flatMap((node) => node.invoke)
    .map(({ id, src, input }) => [
      id,
      {
        src,
        snapshot: {
          status: 'active',
          input: typeof input === 'function' ? input({ context, event: { type: 'xstate.init' } } as never) : input,
        },
      },
    ]);
  const persisted = { status: 'active', value, context, children: Object.fromEntries(children) };
  return persisted as unknown as Snapshot<unknown>;
}

/** The steps that led to a saved game, by playing its moves again. Null if today's rules lead somewhere else. */
export function rebuild(table: Table<GameTypes>, saved: Game<GameTypes>): History | null {
  const clock = createClock();
  clock.hold();
  const made = (): number => open.game().moves.length;
  const nextMove = (): GameTypes['move'] => at(saved.moves, made());
  const open: OpenGame<GameTypes> = openGame({
    table,
    game: newGame(table.rules, saved.setup, saved.seed, saved.match),
    seats: { player: 'human', opponent: { sees: 'view', choose: nextMove } },
    clock,
    onCrash: () => undefined,
  });
  for (let idle = 0; idle < STEPS_A_MOVE && made() < saved.moves.length; ) {
    const before = made();
    if (includesMove(open.viewState().moves, nextMove())) open.send(nextMove());
    else if (!clock.hurry()) break;
    idle = made() > before ? 0 : idle + 1;
  }
  const arrived = changesBetween(open.game(), saved).length === 0;
  open.close();
  return arrived ? recordedHistory(machineOf(table), open.recorder.stepsOf(open.actor), false) : null;
}

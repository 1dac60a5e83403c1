import { createActor } from 'xstate';
import { changesBetween } from '../../inspector/changes.ts';
import { type History, recordedHistory } from '../../inspector/history.ts';
import { createClock } from '../../play/clock.ts';
import { type Game, newGame } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { createRecorder, TABLE_ID } from '../../play/recorder.ts';
import { type GameTypes, includesMove } from '../../play/rules.ts';
import type { Answer } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import type { RecordedState, TableLogic } from '../../play/table-chart.ts';
import { tableLogic } from '../../play/table-logic.ts';
import { viewStateOf } from '../../play/view-state.ts';

/** More than any move takes to show. A move that today's rules refuse would be asked for without end. */
const STEPS_A_MOVE = 500;

/** The table's statechart, to be read and not run. */
export function machineOf(table: Table<GameTypes>): TableLogic<GameTypes> {
  return table.createMachine(table.rules);
}

export function stateAt(history: History, index: number): RecordedState {
  return { value: history.step(index).value, context: history.context(index) };
}

/** The steps that led to a saved game, by playing its moves again. Null if today's rules lead somewhere else. */
export function rebuild(table: Table<GameTypes>, saved: Game<GameTypes>): History | null {
  const clock = createClock();
  clock.hold();
  const recorder = createRecorder(clock);
  const made = (): number => actor.getSnapshot().context.game.moves.length;
  // The opponent is asked as it starts to think, which it may have been doing when the game was saved.
  const choose = (): Answer<GameTypes> => saved.moves[made()] ?? new Promise(() => {});
  const logic = tableLogic(table, { seats: { player: 'human', opponent: { sees: 'view', choose } }, clock });
  const game = newGame(table.rules, saved.setup, saved.seed, saved.match);
  const actor = createActor(logic, { id: TABLE_ID, input: { game, side: 'player' }, inspect: recorder.inspect });
  // A crash only means that the saved game is not reached.
  actor.subscribe({ error() {} });
  actor.start();
  for (let idle = 0; idle < STEPS_A_MOVE && made() < saved.moves.length; ) {
    const [before, move] = [made(), at(saved.moves, made())];
    if (includesMove(viewStateOf(table, actor.getSnapshot()).moves, move)) actor.send(move);
    else if (!clock.hurry()) break;
    idle = made() > before ? 0 : idle + 1;
  }
  const arrived = changesBetween(actor.getSnapshot().context.game, saved).length === 0;
  actor.stop();
  return arrived ? recordedHistory(machineOf(table), recorder.stepsOf(actor), false) : null;
}

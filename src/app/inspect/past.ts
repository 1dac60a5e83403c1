import { changesBetween } from '../../inspector/changes.ts';
import { type History, recordedHistory } from '../../inspector/history.ts';
import { createClock } from '../../play/clock.ts';
import { type Game, newGame } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { type OpenGame, openGame } from '../../play/open-game.ts';
import { type GameTypes, includesMove } from '../../play/rules.ts';
import type { Answer } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import type { TableLogic } from '../../play/table-chart.ts';
import type { RecordedState } from '../../play/table-logic.ts';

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
  const made = (): number => open.game().moves.length;
  const nextMove = (): GameTypes['move'] => at(saved.moves, made());
  let hasOpened = false;
  // The opponent is asked as it starts to think, which it may have been doing when the game was saved.
  const choose = (): Answer<GameTypes> => saved.moves[hasOpened ? made() : 0] ?? new Promise(() => {});
  const open: OpenGame<GameTypes> = openGame({
    table,
    game: newGame(table.rules, saved.setup, saved.seed, saved.match),
    seats: { player: 'human', opponent: { sees: 'view', choose } },
    clock,
    onCrash: () => undefined,
  });
  hasOpened = true;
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

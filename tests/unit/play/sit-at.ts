import { onTestFinished } from 'vitest';
import { createActor } from 'xstate';
import { createClock } from '../../../src/play/clock.ts';
import { newGame } from '../../../src/play/game.ts';
import { createRecorder, TABLE_ID } from '../../../src/play/recorder.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { tableLogic } from '../../../src/play/table-logic.ts';
import { sendMove, statePath, viewStateOf } from '../../../src/play/view-state.ts';

/**
 * Runs a table's statechart on a held clock, so that time passes only through `clock.hurry()`. Any other option is a
 * change to the game. Each view state is given `states`, the active states from the outermost.
 */
export async function sitAt(table, options = {}) {
  const {
    seed = 'test',
    setup = table.defaultSetup,
    player = 'human',
    opponent,
    side = 'player',
    shown,
    opponentName,
    ...changes
  } = options;
  const clock = createClock();
  clock.hold();
  const seats = {
    player,
    opponent: opponent ?? (setup.opponent && (await loadStrategy(table, setup.opponent, setup))),
  };
  const recorder = createRecorder(clock);
  const input = { game: { ...newGame(table.rules, setup, seed, 1), ...changes }, side, shown };
  const actor = createActor(tableLogic(table, { seats, clock }), { id: TABLE_ID, input, inspect: recorder.inspect });
  const viewOf = (snapshot) => ({
    ...viewStateOf(table, snapshot, opponentName && { opponentName }),
    states: statePath(snapshot.value),
  });
  const [viewStates, crashes] = [[], []];
  actor.subscribe({ next: (snapshot) => viewStates.push(viewOf(snapshot)), error: (error) => crashes.push(error) });
  actor.start();
  const open = {
    actor,
    recorder,
    game: () => actor.getSnapshot().context.game,
    viewState: () => viewOf(actor.getSnapshot()),
    send: (move) => sendMove(actor, move),
    close: () => void actor.stop(),
  };
  onTestFinished(open.close);
  return { open, clock, viewStates, crashes };
}

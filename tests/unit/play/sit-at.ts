import { onTestFinished } from 'vitest';
import { createClock } from '../../../src/play/clock.ts';
import { newGame } from '../../../src/play/game.ts';
import { openGame } from '../../../src/play/open-game.ts';
import { loadStrategy } from '../../../src/play/table.ts';

/** Opens a game on a held clock, so that time passes only through `clock.hurry()`. */
export async function sitAt(table, options = {}) {
  const { seed = 'test', setup = table.defaultSetup, player = 'human', opponent, side, shown, ...changes } = options;
  const clock = createClock();
  clock.hold();
  const seats = {
    player,
    opponent: opponent ?? (setup.opponent && (await loadStrategy(table, setup.opponent, setup))),
  };
  const [viewStates, crashes, saves] = [[], [], []];
  const store = { save: (game) => saves.push(game), load: () => saves.at(-1) };
  const game = { ...newGame(table.rules, setup, seed, 1), ...changes };
  const open = openGame({
    table,
    game,
    side,
    shown,
    seats,
    store,
    clock,
    onViewState: (viewState) => viewStates.push(viewState),
    onCrash: (error) => crashes.push(error),
  });
  onTestFinished(open.close);
  return { open, clock, store, viewStates, crashes };
}

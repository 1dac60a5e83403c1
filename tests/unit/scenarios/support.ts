import { readFileSync } from 'node:fs';
import { advance, chanceFor, newGame } from '../../../src/play/game.ts';
import { chooseMove } from '../../../src/play/seats.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { readScenario } from '../../../src/scenarios/read.ts';
import { TABLES } from '../../../src/tables/headless.ts';

export const TABLE_IDS = TABLES.map(({ id }) => id);
export const read = (text) =>
  readScenario(text, Object.fromEntries(TABLES.map((table) => [table.id, async () => table])));

export const textOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
export const fileOf = (table, start, version = 2) => JSON.stringify({ version, title: 'Test', table, start });

export async function begin(text, anySeed = 'test') {
  const scenario = await read(text);
  const { table, seed = anySeed } = scenario;
  const game = newGame(table.rules, table.defaultSetup, seed, 1);
  const play = (from, ...moves) => moves.reduce((so, move) => advance(table.rules, so, move), from);
  return { scenario, table, rules: table.rules, game, play };
}

/** Plays on to the end, with the named strategy in the player's seat. */
export async function finish(table, from, player) {
  const { setup } = from;
  const seats = {
    player: await loadStrategy(table, player, setup),
    opponent: setup.opponent && (await loadStrategy(table, setup.opponent, setup)),
  };
  let game = from;
  while (!table.rules.result(game.state))
    game = advance(
      table.rules,
      game,
      chooseMove(table.rules, seats, game.state, chanceFor(game, 'seats'), game.events),
    );
  return game;
}

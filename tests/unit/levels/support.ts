import { readLevel } from '../../../src/levels/read.ts';
import { levelRules } from '../../../src/levels/rules.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { TABLES } from '../../../src/tables/headless.ts';

export const readText = (text) =>
  readLevel(text, Object.fromEntries(TABLES.map((table) => [table.id, async () => table])));
export const read = (fields) => readText(JSON.stringify({ version: 1, title: 'Test', ...fields }));

export const stopAt = (table, fields = {}, start = undefined) => ({
  scenario: { title: table, table, start },
  ...fields,
});
export const stepOf = (...stops) => ({ title: 'Step', stops });
export const says = (...lines) => lines.map((line) => ({ says: line }));

/** Each move is its type, and then its stop, edge or result. */
export async function begin(fields, seed = 'test') {
  const level = await read(fields);
  const rules = levelRules(level);
  let game = newGame(rules, {}, seed, 1);
  function play(...moves) {
    for (const [type, value] of moves.map((move) => move.split(' '))) {
      const field = { open: 'stop', finish: 'result' }[type] ?? 'edge';
      const next = advance(rules, game, { type, ...(value && { [field]: value }) });
      if (next === game) throw new Error(`${type} was refused`);
      game = next;
    }
    return rules.view(game.state, 'player');
  }
  return { level, rules, play, state: () => game.state };
}

import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { followedTable } from '../../../src/friend/link/followed-table.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { newGame } from '../../../src/play/game.ts';
import { SIDES } from '../../../src/play/rules.ts';
import { tableLogic } from '../../../src/play/table-logic.ts';
import { viewStateOf } from '../../../src/play/view-state.ts';
import { TABLES } from '../../../src/tables/headless.ts';

/** Notes every screen and every pause of a table. */
function watched(table, game, side) {
  const [seen, due] = [[], []];
  const clock = {
    after(ms, callback) {
      seen.push(ms);
      due.push(callback);
      return () => {};
    },
  };
  const logic = tableLogic(table, { seats: { player: 'human', opponent: 'human' }, clock });
  const actor = createActor(logic, { input: { game, side } });
  actor.subscribe((snapshot) => seen.push(viewStateOf(table, snapshot)));
  actor.start();
  return {
    game: () => actor.getSnapshot().context.game,
    send(event) {
      actor.send(event);
      while (due.length) due.shift()();
      return seen.splice(0);
    },
  };
}

const cases = TABLES.slice(0, 2).flatMap((table) =>
  table.choices.rules.flatMap((rules) => SIDES.map((side) => ({ id: table.id, table, rules, side }))),
);

test.each(cases)('$id, $rules: from its view alone, $side is shown the very same match', ({ table, rules, side }) => {
  const witnessed = (events) => events.flatMap((event) => table.rules.eventFor(event, side) ?? []);
  for (let match = 1; match <= 8; match++) {
    const chance = seededChance('moves', match);
    const first = newGame(table.rules, { ...table.defaultSetup, rules }, 'followed', match);
    const followed = followedTable(table, side);
    const view = table.rules.view(first.state, side);
    const real = watched(table, first, side);
    const copy = watched(followed.table, followed.gameOf({ ...first, view, events: witnessed(first.events) }), side);
    while (!table.rules.result(real.game().state)) {
      const before = real.game();
      const move = chance.pick('move', table.rules.legalMoves(before.state));
      const screens = real.send(move);
      const { state, events } = real.game();
      const made = {
        type: move.type,
        view: table.rules.view(state, side),
        events: witnessed(events.slice(before.events.length)),
      };
      expect(copy.send(followed.eventOf(JSON.parse(JSON.stringify(made)), copy.game().state))).toEqual(screens);
    }
  }
});

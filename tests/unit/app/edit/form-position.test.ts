import { expect, it } from 'vitest';
import { levelKind, scenarioKind } from '../../../../src/app/edit/form-kinds.ts';
import { positionOnTable } from '../../../../src/app/edit/form-position.ts';
import { textOf } from '../../../../src/editor/forms/draft.ts';
import { loadScenario } from '../../../../src/modes/scenario/load.ts';
import { BUILT_IN_SCENARIOS } from '../../../../src/scenarios/built-in.ts';
import { TABLES } from '../../../../src/tables/headless.ts';
import { fileOf, inLevel } from '../level/support.ts';
import { parlour, settled } from '../parlour.ts';

async function loadsWritten(room, isTrial = false) {
  const loads = new Set();
  for (let press = 0; press < 30; press++) loads.add(String((await positionOnTable(room, isTrial)).start.drum.live));
  return [...loads];
}
const trueLoad = ({ presenter }) => String(presenter.game().actor.getSnapshot().context.game.state.load);

it('does not give away the drum of the player’s own game', async () => {
  expect((await loadsWritten(await parlour(TABLES[0]))).length).toBeGreaterThan(1);
});

it('writes a scenario’s drum as it is, but neither copies nor opens the daily puzzle', async () => {
  const room = await parlour(TABLES[0]);
  const loaded = await loadScenario('second-strike', {});
  room.app.send({ type: 'openScenario', deps: loaded });
  await settled();
  expect(await loadsWritten(room)).toEqual([trueLoad(room)]);

  room.app.send({ type: 'openScenario', deps: { ...loaded, address: 'daily' } });
  await settled();
  await expect(positionOnTable(room, false)).rejects.toThrow('daily puzzle');
  expect(scenarioKind({ system: room }).onShow()).toBeUndefined();
});

it('refuses a sealed level, and copies the same one once it is a trial', async () => {
  const room = await inLevel();
  await expect(positionOnTable(room, false)).rejects.toThrow('No match is on the table');
  await room.sitDown();
  await expect(positionOnTable(room, false)).rejects.toThrow('no second try');

  await levelKind(room, { files: () => [] }, () => room.levels).play(fileOf(), undefined, { step: 0, stop: 0 });
  await settled();
  await room.sitDown();
  expect(await loadsWritten(room, true)).toEqual([trueLoad(room)]);
});

it('never plays the very text of a built-in scenario, whose win would be ticked in the lobby', () => {
  for (const { text } of BUILT_IN_SCENARIOS) expect(textOf(JSON.parse(text))).not.toBe(text);
});

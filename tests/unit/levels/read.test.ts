import { expect, it } from 'vitest';
import { FileProblem } from '../../../src/play/file-problem.ts';
import { BUILT_IN_ROOMS } from '../../../src/rooms/built-in.ts';
import { ROOM_IDS } from '../../../src/rooms/names.ts';
import { readScenario } from '../../../src/scenarios/read.ts';
import { textOf } from '../scenarios/support.ts';
import { read, readText, says, stepOf, stopAt } from './support.ts';

const drum = (fields, start) => stopAt('chamber-deck', fields, start);
const steps = [stepOf(drum())];
const poker = [stepOf(stopAt('poker-rogue'))];
const relic = (name) => ({ gives: 'relic', name, price: 1 });

it.each([
  [{}, /^steps is missing\./],
  [{ steps: [] }, /^steps is a list of 0\. It can be a list of 1 to 12\.$/],
  [{ steps, version: 2 }, /^It is version 2, from a newer release/],
  [{ steps, lifes: 2 }, /^lifes is not a field\./],
  [{ steps, lives: '2' }, /^lives is "2"\. It can be a whole number from 1 to 5, without quotes\.$/],
  [{ steps, opening: [{ who: 'bob', says: 'Hi' }] }, /^opening\[0\]\.who is "bob"\. It can be one of: house, /],
  [{ steps, opening: says('a'.repeat(141)) }, /^opening\[0\]\.says is 141 characters long\. .* 1 to 140 characters\.$/],
  [{ version: 2, table: 'chamber-deck' }, /^It is a scenario/],
  [{ steps, room: 'celar' }, /^room is "celar"\. It can be parlour, /],
  [{ steps: [...steps, stepOf(drum({ room: 'loft' }))] }, /^steps\[1\]\.stops\[0\]\.room is "loft"\./],
  [{ steps, endings: [{ title: 'A', wins: true, room: 'attic' }] }, /^endings\[0\]\.room is "attic"\./],
  [{ steps: [stepOf(stopAt('chess'))] }, /^steps\[0\]\.stops\[0\]\.scenario\.table is "chess"/],
  [
    { steps: [...steps, stepOf(drum(), drum({}, { player: { health: 9 } }))] },
    /^steps\[1\]\.stops\[1\]\.scenario\.start\.player\.health is 9\./,
  ],
  [
    { steps: [stepOf(drum({ stake: 1, double: { terms: 'x', start: { rules: 'four-live' } } }))] },
    /^steps\[0\]\.stops\[0\]\.double\.start\.rules is "four-live"\./,
  ],
  [{ steps: [stepOf(drum({ double: { terms: 'x' } }))] }, /^steps\[0\]\.stops\[0\]\.double has nothing to double\./],
  [{ steps: poker, edges: [relic('spoon')] }, /^edges\[0\]\.name is "spoon"\. It can be one of: brass-knuckles, /],
  [{ steps: [{ ...poker[0], edges: [relic()] }] }, /^steps\[0\]\.edges\[0\]\.name is missing\./],
  [{ steps: poker, edges: [relic('razor'), relic('razor')] }, /^edges has razor twice\./],
  [
    { steps: poker, edges: ['razor', 'anvil', 'sling', 'parrot', 'trophy'].map(relic) },
    /^edges has 5 for poker-rogue\./,
  ],
  [
    { steps, edges: [{ gives: 'heart', name: 'big', price: 1 }] },
    /^edges\[0\]\.name is "big"\. For a heart, leave it out\.$/,
  ],
  [{ steps, endings: [{ title: 'A', wins: true, when: {} }] }, /^endings\[0\]\.when is given\./],
  [
    {
      steps,
      endings: [
        { title: 'A', wins: true },
        { title: 'B', wins: false },
      ],
    },
    /^endings\[0\]\.when is missing/,
  ],
  [
    {
      steps: [
        stepOf(stopAt('poker-rogue', {}, { fight: { enemy: 'oracle' }, map: [{ floors: [[{ kind: 'shop' }]] }] })),
      ],
    },
    /start\.fight is given with a map\./,
  ],
])('a mistake is named by its field: %#', async (fields, message) => {
  const problem = await read(fields).catch((error) => error);
  expect(problem).toBeInstanceOf(FileProblem);
  expect(problem.message).toMatch(message);
});

it.each([drum({}, 'NEST'), drum({ stake: 1, double: { terms: 'x', start: 'NEST' } }, { player: {} })])(
  'deep nesting is refused like any other mistake',
  async (stop) => {
    const nest = `${'{"player":'.repeat(50_000)}1${'}'.repeat(50_000)}`;
    const text = JSON.stringify({ version: 1, title: 'Deep', steps: [stepOf(stop)] }).replace('"NEST"', nest);
    await expect(readText(text)).rejects.toThrow(/start\.player\.player is not a field/);
  },
);

it('a whole scenario file can be pasted into a stop, with its room', async () => {
  const scenario = JSON.parse(textOf('assets/scenarios/thousand-cuts.json'));
  const level = await read({ room: 'foyer', steps: [stepOf({ scenario }, drum(), drum({ room: 'mine.glb' }))] });
  expect(level.steps[0].stops.map(({ room, bout }) => [room, bout.door.host.name])).toEqual([
    ['pond', 'Croupier'],
    ['foyer', 'House'],
    ['mine.glb', 'House'],
  ]);
  expect(level.rooms).toEqual(['foyer', 'pond', 'mine.glb']);
});

it('a level can name exactly the rooms that are built in', () => {
  expect(ROOM_IDS).toEqual(BUILT_IN_ROOMS.map(({ id }) => id));
});

it('a level that is opened as a scenario is told apart', async () => {
  await expect(readScenario(textOf('assets/levels/night.json'), {})).rejects.toThrow('It is a level');
});

it('the manual’s example opens', async () => {
  const [, example] = textOf('docs/levels.md').match(/```json\n([^`]+)```/);
  expect((await readText(example)).steps).toHaveLength(2);
});

import { expect, test } from 'vitest';
import { linkOptions, pageOptions } from '../../../src/app/options.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';

const LISTINGS = [
  { id: 'front', opponents: ['house'] },
  { id: 'back', opponents: ['master'] },
];

function read(reader, search, context) {
  const complaints = [];
  const options = reader(new URLSearchParams(search), context, (complaint) => complaints.push(complaint));
  return { options, complaints };
}

test.each([
  ['', {}],
  ['speed=&table=&room=+', {}],
  ['speed=+FAST%09&table=Back', { speed: 'fast', table: 'back' }],
  ['room=+Rooms/Den.glb', { room: 'Rooms/Den.glb' }],
  ['seed=a', { table: 'front' }],
  ['opponent=+Master', { table: 'back' }],
  ['opponent=master&table=front', { table: 'front' }],
])('the page understands ?%s', (search, options) => {
  expect(read(pageOptions, search, LISTINGS)).toEqual({ options, complaints: [] });
});

test.each([
  ['seed=&rules=', {}],
  ['rules=+High-Stakes+&opponent=HOUSE', { rules: 'high-stakes', opponent: 'house' }],
  ['seed=+Any+%3Cb%3E%F0%9F%8E%B2', { seed: ' Any <b>🎲' }],
])('a table understands ?%s', (search, options) => {
  expect(read(linkOptions, search, chamberDeck)).toStrictEqual({ options, complaints: [] });
});

test('an unknown value gives the default, and a short complaint that lists the choices', () => {
  expect(read(pageOptions, `speed=warp&table=${'x'.repeat(500)}`, LISTINGS)).toEqual({
    options: {},
    complaints: [
      `table=${'x'.repeat(24)}… was not understood. It can be: front, back.`,
      'speed=warp was not understood. It can be: slow, normal, fast, instant.',
    ],
  });
  expect(read(linkOptions, 'rules=standard&seed=a', { choices: { rules: [], opponent: [] } })).toEqual({
    options: { seed: 'a' },
    complaints: ['rules=standard was not understood. This table has none.'],
  });
});

test('a replay wins over a scenario or the demo in the same address', () => {
  const options = (search) => pageOptions(new URLSearchParams(search), LISTINGS, () => {});
  expect(options('demo&scenario=x')).toMatchObject({ demo: true, scenario: 'x' });
  expect(options('demo&scenario=x&replay=c1')).toMatchObject({ demo: undefined, scenario: undefined, replay: 'c1' });
});

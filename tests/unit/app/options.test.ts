import { expect, test } from 'vitest';
import { linkOptions, pageOptions, withPlainSwitches } from '../../../src/app/options.ts';
import { readQuery } from '../../../src/site/query.ts';
import { LISTINGS as TABLES } from '../../../src/tables/browser.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';

const LISTINGS = [
  { id: 'front', opponents: ['house'], rules: ['standard'] },
  { id: 'back', opponents: ['master'], rules: ['standard', 'bare-steel'] },
];

function read(reader, search, context, isSaved = () => false) {
  const complaints = [];
  const options = reader(withPlainSwitches(readQuery(search)), context, (each) => complaints.push(each), isSaved);
  return { options, complaints };
}

test.each([
  ['', {}],
  ['speed=&table=&room=+', {}],
  ['speed=+FAST%09&table=Back', { speed: 'fast', table: 'back' }],
  ['room=+Rooms/Den.glb', { room: 'Rooms/Den.glb' }],
  ['seed=a', { table: 'front' }],
  ['opponent=+Master', { table: 'back' }],
  ['rules=Bare+Steel', { table: 'back' }],
  ['rules=standard', { table: 'front' }],
  ['rules=standard&opponent=master', { table: 'back' }],
  ['opponent=master&table=front', { table: 'front' }],
])('the page understands ?%s', (search, options) => {
  expect(read(pageOptions, search, LISTINGS)).toEqual({ options, complaints: [] });
});

test.each([
  ['seed=&rules=', {}],
  ['rules=+High-Stakes+&opponent=HOUSE', { rules: 'high-stakes', opponent: 'house' }],
  ['seed=+Any+%3Cb%3E%F0%9F%8E%B2', { seed: 'Any <b>🎲' }],
  ['seed=a%26rules%3Dstandard!', { seed: 'a&rules=standard!' }],
  ['rules=High+Stakes', { rules: 'high-stakes' }],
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

test.each([
  'table=poker-rogue&amp;seed=abc',
  'table=poker-rogue&amp;amp;seed=abc',
  'table=poker-rogue&amp%3Bseed=abc',
  'table=poker-rogue%26seed%3Dabc',
  'table=poker-rogue%26amp%3Bseed%3Dabc',
  'table%3Dpoker-rogue%26seed%3Dabc',
  'table=poker-rogue;seed=abc',
  'table=poker-rogue?seed=abc',
  '?table=poker-rogue&seed=abc?utm_source=chat',
  'fbclid=1&table=poker-rogue&seed=abc&v=17&utm_medium=mail',
  'seed=abc&table=poker-rogue).',
  'seed=abc%20&table=poker-%E2%80%8Brogue%3E',
  'Table=PokerRogue&SEED=abc%C2%A0',
  'table=poker_rogue&seed=abc&demo=false',
])('?%s is the clean link', (search) => {
  expect(read(pageOptions, search, TABLES)).toEqual({ options: { table: 'poker-rogue' }, complaints: [] });
  expect(read(linkOptions, search, chamberDeck)).toEqual({ options: { seed: 'abc' }, complaints: [] });
});

test.each([
  ['table=Bluff+%26+Blade', { table: 'bluff-and-blade' }],
  ['demo.', { demo: true }],
  ['demo=yes', { demo: true }],
  ['demo=0', {}],
  ['room=loft.glb?v=2.', { room: 'loft.glb?v=2' }],
  ['replay=b1-mo-acbwaw-doul', { replay: 'b1-mo-acbwaw-doul' }],
])('?%s means what it seems to', (search, options) => {
  expect(read(pageOptions, search, TABLES)).toEqual({ options, complaints: [] });
});

test('what cannot be mended is named', () => {
  expect(read(pageOptions, 'tabel=poker-rogue&rule=standard', TABLES).complaints).toEqual([
    'tabel= is not an option. Did you mean table=?',
    'rule= is not an option. Did you mean rules=?',
  ]);
  const { options, complaints } = read(linkOptions, 'seed=abc)', chamberDeck);
  expect([options, complaints]).toEqual([{ seed: 'abc)' }, [expect.stringContaining('ends in “)”')]]);
});

test('a game that was saved under a seed with its spaces still opens', () => {
  expect(read(linkOptions, 'seed=abc+', chamberDeck, ({ seed }) => seed === 'abc ').options).toEqual({ seed: 'abc ' });
});

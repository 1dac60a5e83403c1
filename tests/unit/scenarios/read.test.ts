import { describe, expect, it } from 'vitest';
import { scenarioJsonSchema } from '../../../tools/json-schemas.ts';
import { begin, fileOf, read, textOf } from './support.ts';

const FIXTURE = textOf('tests/fixtures/v1/scenario.json');
const complaintOf = (text) =>
  read(text).then(
    () => 'accepted',
    (error) => error.message,
  );

it('opens a version 1 scenario whole', async () => {
  const { scenario, game } = await begin(FIXTURE);
  expect(scenario).toMatchObject({ title: 'Café at Closing Time', room: 'pond', seed: 'closing time' });
  expect(game.setup).toEqual({ rules: 'high-stakes', first: 'player', opponent: 'house' });
  expect(game.state).toEqual({
    rules: 'high-stakes',
    round: 1,
    slot: 4,
    load: [2, 5],
    possibleLoads: [
      [1, 2],
      [2, 4],
      [2, 5],
      [2, 6],
    ],
    turn: 'player',
    played: null,
    sides: {
      player: { health: 2, guard: true, hand: ['read-tell', 'wild-spin', 'cold-read'] },
      opponent: { health: 1, guard: false, hand: ['read-tell', 'steel-nerve', 'cold-read'] },
    },
  });
});

it('reads a pasted title as one clean line', async () => {
  const title = ' Café\u00a0at\n\tClosing Time\0';
  expect((await read(JSON.stringify({ ...JSON.parse(FIXTURE), title }))).title).toBe('Café at Closing Time');
});

it('opens the examples in the manual', async () => {
  const examples = [...textOf('docs/scenarios.md').matchAll(/```json\n(.*?)```/gs)];
  expect(await Promise.all(examples.map(([, text]) => complaintOf(text)))).toEqual(['accepted', 'accepted']);
});

it('publishes the schema of today’s validator (npm run assets -- schema)', async () => {
  expect(textOf('public/scenario.schema.json')).toBe(await scenarioJsonSchema());
});

describe('a mistake is reported with its path and what is allowed', () => {
  it.each([
    ['[1]', 'version is missing'],
    [' \n', 'It is empty.'],
    ['{"version": "2"}', 'version is "2". It can be 2, without quotes.'],
    ['null', 'The file is null. It can be an object with: $schema, version'],
    ['{"version": 1,}', 'It is not JSON. Line 1 has a } straight after a comma.'],
    ['{\r\n"version": 1\r\n"title": "A"}', 'Line 3 has "title" where a comma or } should be.'],
    ['{"start": {},\n"room": vault}', 'Line 2 has vault where a number, true, false, a list, an object or text in'],
    ['{version: 1}', 'Line 1 has version where a name in double quotes should be.'],
    ['{"title": “A”}', 'Line 1 has “ in place of a straight double quote (").'],
    ['{\n// Mine\n}', 'Line 2 has a comment'],
    ['{\u00a0"version": 1}', 'Line 1 has a special space'],
    ['{"room": "rooms\\loft.glb"}', 'Line 1 has a backslash in its text.'],
    ['{"title": "A\n}', 'Line 1 has text with no closing quote'],
    ['{"a": [[], 1]', 'It may have been cut short: it ends without a closing }.'],
    ['{"a": ["Cut, in the {text}', 'cut short: it ends without a closing ].'],
    ['{"a": tr', 'cut short: it ends without a closing }.'],
    [`{"a": "${'x'.repeat(200)}" 1}`, 'Line 1, at character 210, has 1 where a comma or } should be.'],
    ['```json\n{}\n```', 'Line 1 has the ``` that marks code'],
    ['{}}', 'Line 1 has } where the end of the file should be.'],
    ['\n<!DOCTYPE html><p>Not found', 'It is a web page, not the file itself.'],
    ['{"title": "Caf\uFFFD"}', 'It is not UTF-8 text.'],
    ['{"version": 3, "stages": []}', 'It is version 3, from a newer release.'],
    ['{"version": 1, "table": "chamber-deck"}', 'title is missing.'],
    [FIXTURE.replace('"title"', '"titel"'), 'title is missing, and "titel" is not a field. The fields here are:'],
    [fileOf('poker'), 'table is "poker". It can be one of: chamber-deck, bluff-and-blade, poker-rogue.'],
  ])('in the file: %#', async (text, complaint) => {
    expect(await complaintOf(text)).toContain(complaint);
  });

  const map = (...floors) => ({ map: [{ floors }] });
  const MISTAKES = {
    'chamber-deck': [
      [
        { player: { helth: 1 } },
        'start.player.helth is not a field. The fields here are: health, guard, pocket, hands.',
      ],
      [{ player: { health: 5 } }, 'start.player.health is 5. It can be a whole number from 1 to 4.'],
      [{ player: { guard: 'yes' } }, 'start.player.guard is "yes". It can be true or false.'],
      [{ opponent: { hands: [['read-tell']] } }, 'start.opponent.hands[0] is a list of 1. It can be a list of 3.'],
      [{ player: { hands: [['peek']] } }, 'start.player.hands[0][0] is "peek". It can be one of: read-tell, steel'],
      [{ player: { hands: [['wild-spin', 'wild-spin', 'cold-read']] } }, 'start.player.hands[0] has wild-spin twice.'],
      [{ drum: { live: [1, 2] } }, 'start.drum.live is a list of 2. The standard rules load 1.'],
      [{ rules: 'high-stakes', drum: { reloads: [[2, 2]] } }, 'start.drum.reloads[0] has 2 twice.'],
      [{ drum: { next: 3, seen: 3 } }, 'start.drum.seen is 3. With next at 3 it can be from 0 to 2.'],
    ],
    'bluff-and-blade': [
      [{ drum: {} }, 'start.drum is not a field. The fields here are: rules, first, turn, player, opponent.'],
      [{ player: { will: 1, mustAttack: true } }, 'start.player.will is 1. To make an attack it can be from 2 to 5.'],
      [{ opponent: { attacks: ['defend'] } }, 'attacks[0] is "defend". It can be one of: attack, bluff-attack, skip.'],
    ],
    'poker-rogue': [
      [[{}], 'start.0 is not a field. The fields here are: '],
      [{ player: { health: 9, maxHealth: 8 } }, 'start.player.health is 9. It can be from 1 to maxHealth, 8.'],
      [
        { player: { upgraded: ['forgery'] } },
        'start.player.upgraded has forgery. It can hold the skills owned: reroll',
      ],
      [{ hands: [{ player: ['As', '10d'] }] }, 'start.hands[0].player[1] is "10d". It can be a rank (2-9, T,'],
      [{ hands: [{ player: ['As', 'Kd'], opponent: ['2c', 'As'] }] }, 'start.hands[0] has As twice.'],
      [map([{}]), 'start.map[0].floors[0][0].kind is missing.'],
      [map([{ knid: 'shop' }]), 'start.map[0].floors[0][0].kind is missing, and "knid" is not a field.'],
      [map([{ kind: 'boss', enemy: 'witch' }]), 'enemy is "witch". Where the kind is boss, it can be one of: tax-'],
      [map([{ kind: 'shop', next: [2] }], [{ kind: 'boss' }]), 'start.map[0].floors[0][0].next has 2, and there is no'],
    ],
  };
  const cases = Object.entries(MISTAKES).flatMap(([table, rows]) => rows.map((row) => [table, ...row]));
  it.each(cases)('at %s: %j', async (table, start, complaint) => {
    expect(await complaintOf(fileOf(table, start))).toContain(complaint);
  });
});

it('refuses deep nesting and long text in a short message', async () => {
  const deep = `${'['.repeat(400_000)}${']'.repeat(400_000)}`;
  expect(await complaintOf(fileOf('chamber-deck', { first: 'DEEP' }).replace('"DEEP"', deep))).toBe(
    'start.first is a list of 1. It can be one of: player, opponent.',
  );
  const long = 'x'.repeat(500_000);
  for (const start of [{ first: long }, { [long]: 1 }])
    expect((await complaintOf(fileOf('chamber-deck', start))).length).toBeLessThan(150);
});

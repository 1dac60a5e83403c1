import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../../src/app/edit/form-catalogue.ts';
import { fileIn, fileNameFor, textOf } from '../../../src/editor/forms/draft.ts';
import { fieldOf } from '../../../src/editor/forms/field.ts';
import { Group } from '../../../src/editor/forms/fields.tsx';
import { createForm } from '../../../src/editor/forms/form.ts';
import { createOutline } from '../../../src/editor/forms/outline.ts';
import { spotAt } from '../../../src/editor/forms/spot.ts';
import { amongOthers, blankOf, complaintAbout, withField, withValue } from '../../../src/editor/forms/values.ts';
import { createHistory } from '../../../src/editor/history.ts';
import { fields, optional, whole } from '../../../src/play/scenario-fields.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { textOf as fileText } from '../scenarios/support.ts';

const LOADERS = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));
const rooms = () => [{ value: 'vault', name: 'Vault' }];
const CATALOGUES = {
  scenario: await loadCatalogue('scenario', LOADERS, rooms),
  level: await loadCatalogue('level', LOADERS, rooms),
};
const NIGHT = JSON.parse(fileText('assets/levels/night.json'));
const duel = (start, table = 'chamber-deck') => ({ version: 2, title: 'A Duel', table, start });

async function formOf(kind, file) {
  const form = createForm(CATALOGUES[kind], createHistory({ file }), () => {});
  await form.checked();
  return form;
}

function drawn(form, isOpen = form.outline.isOpen) {
  const props = { field: form.root, path: [], label: 'File', value: form.file() };
  return renderToString(h(Group, { ...props, form: { ...form, outline: { ...form.outline, isOpen } } }));
}
const mistakesIn = (html) =>
  [...html.matchAll(/<p class="mistake"[^>]*>(.*?)<\/p>/g)].map(([, text]) => text.replaceAll('&quot;', '"'));
const inside = (field) => [
  field,
  ...(field.kind === 'list' ? inside(field.of) : Object.values(field.fields ?? {}).flatMap(inside)),
];

describe.each(['scenario', 'level'])('the form of a %s', (kind) => {
  const { root, tables } = CATALOGUES[kind];

  it('starts blank with a file that plays', async () => {
    expect((await formOf(kind, blankOf(root))).mistake()).toBeUndefined();
  });

  it('adds to any field a value that its own schema takes', () => {
    const all = [root, ...tables.map(({ start }) => start)].flatMap(inside);
    const added = all.filter(({ kind, isOptional }) => kind === 'list' || kind === 'group' || !isOptional);
    expect(added.flatMap((field) => complaintAbout(field, blankOf(field)) ?? [])).toEqual([]);
  });
});

it('draws a field that it has never heard of, with its label and its help', async () => {
  const form = await formOf('scenario', {});
  const html = drawn({ ...form, root: fieldOf(fields({ candleCount: optional(whole(1, 3), 'How many burn.') })) });
  expect(html).toMatch(/Candle count.*Default.*>1<.*>3<.*How many burn\./);
});

it('draws little of the Night until it is unfolded, and then every line', async () => {
  const form = await formOf('level', NIGHT);
  expect(drawn(form).match(/<(input|select|textarea|button)/g).length).toBeLessThan(40);
  const whole = drawn(form, () => true);
  expect(whole.match(/>Says</g)).toHaveLength(JSON.stringify(NIGHT).match(/"says"/g).length);
  expect(mistakesIn(whole)).toEqual([]);
});

it.each([
  ['scenario', duel({ drum: { live: [1, 2] } }), 'Live chambers is a list of 2. The standard rules load 1.'],
  [
    'scenario',
    duel({ player: { gold: '3x0' } }, 'poker-rogue'),
    'Gold is "3x0". It can be a whole number from 0 to 999.',
  ],
  ['scenario', duel({ player: { hands: [['peek', 'read-tell', 'cold-read']] } }), 'Hand 1[0] is "peek".'],
  ['scenario', duel({ player: { helth: 2 } }), 'helth is not a field. The fields here are: health,'],
  ['scenario', duel({ player: 5 }), 'Player is 5. It can be an object with:'],
  ['scenario', duel({ round: 0 }), 'Round is 0.'],
  ['scenario', duel({}, 'chess'), 'Table is "chess".'],
  ['scenario', { version: 2, table: 'chamber-deck' }, 'Title is missing.'],
  ['level', { version: 1, title: 'None' }, 'Steps is missing.'],
  ['level', withValue(NIGHT, ['steps', 4, 'stops', 1, 'room'], 'attic'), 'Room is "attic".'],
  ['level', withValue(NIGHT, ['steps', 0, 'stops', 0, 'stake'], 0), 'Double or nothing has nothing to double.'],
  [
    'level',
    {
      version: 1,
      title: 'One',
      edges: [{ gives: 'relic', price: 1 }],
      steps: [{ title: 'One', stops: [{ scenario: duel({}, 'poker-rogue') }] }],
    },
    'Name is missing.',
  ],
  ['level', withValue(NIGHT, ['introductions', 'pocket', 0, 'says'], ''), 'Says is "".'],
])('leads to a mistake in a %s, and shows it at its field (%#)', async (kind, file, words) => {
  const form = await formOf(kind, file);
  form.outline.reveal(form.mistake().split(' ')[0]);
  expect(mistakesIn(drawn(form))).toEqual([expect.stringContaining(words)]);
});

it.each(['v1/scenario', 'v1/poker-rogue-scenario', 'v2/bluff-and-blade-scenario'])(
  'saves %s as it was opened',
  async (name) => {
    const text = fileText(`tests/fixtures/${name}.json`);
    const form = await formOf('scenario', fileIn(text, 'scenario', 2));
    expect(mistakesIn(drawn(form, () => true))).toEqual([]);
    expect(JSON.parse(textOf(form.file()))).toEqual(JSON.parse(text));
  },
);

it.each([
  ['[]', 'It is not a scenario.'],
  ['{"version": 3}', 'from a newer release'],
  [`{"start": ${'['.repeat(200_000)}${']'.repeat(200_000)}}`, 'It is nested too deeply.'],
])('refuses a file that no form could hold (%#)', (text, words) => {
  expect(() => fileIn(text, 'scenario', 2)).toThrow(words);
});

it('keeps a stop’s position and its double’s while it is at another table', async () => {
  const form = await formOf('level', NIGHT);
  const path = ['steps', 0, 'stops', 0, 'scenario'];
  form.change(form.atTable(path, 'poker-rogue'));
  expect(await form.checked()).toBeUndefined();
  expect(form.atTable(path, 'chamber-deck')).toEqual(NIGHT);
});

it('keeps sections open as their items move', () => {
  const outline = createOutline(() => {});
  outline.reveal('steps[1].stops[0]');
  outline.reorder(['steps'], [1, 0]);
  expect(
    [
      ['steps', 0, 'stops', 0],
      ['steps', 1],
    ].map(outline.isOpen),
  ).toEqual([true, false]);
});

it('names files, items and places', () => {
  expect(fileNameFor({ file: { title: 'Über/All: 2' } }, 'level')).toBe('über-all-2.json');
  expect(fileNameFor({ file: { title: '?' } }, 'level')).toBe('level.json');
  expect(amongOthers({ title: 'End 2' }, [{ title: 'End' }, { title: 'End 2' }])).toEqual({ title: 'End 3' });
  expect(Object.keys(withField({ a: 1, c: 3 }, 'b', 2, ['a', 'b', 'c']))).toEqual(['a', 'b', 'c']);
  expect(spotAt(NIGHT, ['steps', 0, 'stops', 1, 'double', 'terms'])).toEqual({ step: 0, stop: 1, isDouble: true });
  expect(spotAt(NIGHT, ['steps', 0, 'stops', 5])).toEqual({ step: 0 });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { sortDropped } from '../../../src/app/showcase/dropped.ts';
import { bylineOf, creditLines, creditOf } from '../../../src/rooms/credits.ts';
import { loadDesignerRoom } from '../../../src/rooms/designer.ts';
import { addressSource, pickedSource } from '../../../src/rooms/files.ts';
import { toModel, toWorld } from '../../../src/rooms/frame.ts';
import { readRoom } from '../../../src/rooms/room-files.ts';
import { readRoomSettings, settingsText, UP_AXES } from '../../../src/rooms/settings.ts';
import { fileAt, loadFiles, workshop } from './workshop.ts';

const TEXT = readFileSync('tests/fixtures/v1/credited.room.json', 'utf8');
const WHOLE = JSON.parse(TEXT);
const MODEL = fileAt('tests/fixtures/rooms/credited.glb');
const NO_ROOM = { name: 'parlour', files: new Map() };
const settingsFile = (content, name = 'credited.room.json') =>
  new File([typeof content === 'string' ? content : JSON.stringify(content)], name);
const dropped = async (files, shown = NO_ROOM) => readRoom((await sortDropped(files, shown)).room);

describe('version 1', () => {
  test('is read whole, and written back the same', () => {
    expect(readRoomSettings(TEXT)).toEqual({ settings: WHOLE, mistakes: [] });
    expect(JSON.parse(settingsText(WHOLE))).toEqual(WHOLE);
  });

  test('arranges its room, which gives it back', async () => {
    const { room, title, byline, link, arrangement } = await loadFiles(settingsFile(TEXT), MODEL);
    expect([title, byline, link]).toEqual([WHOLE.title, WHOLE.byline, WHOLE.link]);
    expect(room.anchor.position.asArray()).toEqual([0.5, 0.735, -1].map((metres) => expect.closeTo(metres)));
    expect(room.anchor.scaling.x).toBeCloseTo(0.7);
    expect(await arrangement.filled()).toMatchObject(WHOLE);
  });
});

test.each(UP_AXES)('with %s up, that axis stands up, and a point comes back as it was', (up) => {
  const frame = { up, metresPerUnit: 0.01 };
  const axis = [...'xyz'].map((name) => (up.endsWith(name) ? (up.startsWith('-') ? -100 : 100) : 0));
  expect(toWorld(frame, axis).y).toBeCloseTo(1);
  expect(toModel(frame, toWorld(frame, [120, -35.5, 7000]))).toEqual([120, -35.5, 7000]);
});

describe('a bad settings file', () => {
  test.each([
    [{ table: { ...WHOLE.table, radius: 'big' } }, 'table.radius is "big". It can be a number above 0.'],
    [{ table: { ...WHOLE.table, yaw: 90 } }, 'table.yaw is 90. It can be an angle in radians'],
    [{ seat: [1, 2] }, 'seat is a list of 2. It can be a list of 3.'],
    [{ tour: [{ eye: [0, 0, 0] }] }, 'tour[0].target is missing'],
    [{ light: { sky: 'dawn' } }, 'light.sky is "dawn". It can be one of: day,'],
    [{ link: 'javascript:alert(1)' }, 'link is "javascript:alert(1)". It can be an address that starts with https://.'],
    [{ tabel: {} }, 'tabel is not a field.'],
  ])('names the field, and costs only that: %j', async (change, message) => {
    const { design, problem } = await dropped([settingsFile({ ...WHOLE, ...change }), MODEL]);
    expect(problem).toContain(message);
    const { [Object.keys(change)[0]]: _lost, ...rest } = WHOLE;
    expect(design.settings).toEqual(rest);
  });

  test.each([
    [TEXT.replace('"up"', 'up'), 'It is not JSON.'],
    [{ ...WHOLE, version: 2 }, 'It is version 2, from a newer release.'],
    [{ ...WHOLE, model: undefined }, 'model is missing'],
    [{ ...WHOLE, title: 'x'.repeat(100_000) }, 'It is over the limit of 0.1 MB.'],
    ['', 'It is empty.'],
  ])('that cannot be used at all still lets its model open: %#', async (content, message) => {
    const { design, problem } = await dropped([settingsFile(content), MODEL]);
    expect(problem).toContain(`The room opened without credited.room.json. ${message}`);
    expect(design.settings).toEqual({ version: 1, model: 'credited.glb' });
  });

  test('keeps the tour’s other stops', () => {
    const [first] = WHOLE.tour;
    const { settings, mistakes } = readRoomSettings(
      JSON.stringify({ ...WHOLE, tour: [{ ...first, eye: [1, 2] }, first] }),
    );
    expect([settings.tour, mistakes]).toEqual([[first], ['tour[0].eye is a list of 2. It can be a list of 3.']]);
  });

  test('may not name itself', async () => {
    const file = settingsFile({ version: 1, model: 'credited.room.json' });
    await expect(readRoom(pickedSource(file, [file]))).rejects.toThrow('model is "credited.room.json"');
  });
});

describe('by address', () => {
  function served(files) {
    vi.stubGlobal(
      'fetch',
      async ({ pathname }) => new Response(files[pathname], { status: files[pathname] ? 200 : 404 }),
    );
    return readRoom(addressSource('show/loft.json?v=2', 'http://127.0.0.1/game/'));
  }
  const blender = (name) => [`/game/models/${name}`, readFileSync(`tests/fixtures/blender/${name}`)];
  const files = Object.fromEntries(['room.gltf', 'room.bin', 'src.png'].map(blender));
  const withSettings = (settings) => ({
    ...files,
    '/game/show/loft.json': JSON.stringify({ version: 1, model: '../models/room.gltf', ...settings }),
  });

  test('each file is found from the one that names it', async () => {
    const light = { environment: 'sky.hdr' };
    const { name, sideFiles, design } = await served({ ...withSettings({ light }), '/game/show/sky.hdr': 'sky' });
    expect([name, ...sideFiles.keys(), design.environment.length]).toEqual(['room.gltf', 'room.bin', 'src.png', 3]);
  });

  test('a side file’s folder may be escaped, as Godot writes it', async () => {
    const gltf = `${files['/game/models/room.gltf']}`.replace('src.png', 'maps%2Fsrc.png');
    const moved = { '/game/models/room.gltf': gltf, '/game/models/maps/src.png': 'moved' };
    expect((await served({ ...withSettings(), ...moved })).sideFiles.get('maps%2Fsrc.png')).toHaveLength(5);
  });

  test('a missing environment map costs only itself', async () => {
    const { design, problem } = await served(withSettings({ light: { environment: 'sky.hdr', fog: 1 } }));
    expect(design.settings.light).toEqual({ fog: 1 });
    expect(problem).toContain('light.environment is "sky.hdr". The server answered 404');
  });

  test('a model on another origin is refused', async () => {
    await expect(served(withSettings({ model: 'http://127.0.0.1:81/a.glb' }))).rejects.toThrow('another origin');
  });
});

describe('with a room on show', () => {
  const shown = () => loadDesignerRoom(pickedSource(settingsFile(TEXT), [MODEL]), workshop());

  test('a new export of it keeps its settings, and another model does not', async () => {
    vi.stubGlobal('document', { querySelector: () => null });
    const room = await shown();
    expect((await dropped([MODEL], room)).design.settings).toEqual(WHOLE);
    expect((await dropped([fileAt('tests/fixtures/rooms/glass.glb')], room)).design.settings.title).toBeUndefined();
  });

  test('settings alone are for its model, unless they name another', async () => {
    const room = await shown();
    const file = (model) => settingsFile({ version: 1, model, title: 'New' }, 'mine.json');
    expect(await dropped([file('Credited.glb')], room)).toMatchObject({ design: { settings: { title: 'New' } } });
    await expect(dropped([file('other.glb')], room)).rejects.toThrow('It needs other.glb.');
  });
});

describe('credits', () => {
  test('give a room its title, its author and its licence', async () => {
    expect(await loadFiles(MODEL)).toMatchObject({
      title: 'My Room',
      byline: 'by A. Designer',
      credits: ['"My Room", by A. Designer', '© A. Designer', 'Licence: CC-BY-4.0'],
    });
  });

  test.each([
    [{ extras: { Author: 'Ann (https://example.com/ann)' } }, 'by Ann', '"loft", by Ann (https://example.com/ann)'],
    [{ extras: { authors: ['Ann', { name: 'Bo\n' }] } }, 'by Ann, Bo', '"loft", by Ann, Bo'],
    [{ copyright: '2026 (c) Ann', extras: 'text' }, '2026 (c) Ann', '"loft"'],
  ])('are read as exporters write them: %j', (asset, byline, first) => {
    const credit = creditOf({ asset });
    expect([bylineOf(credit), creditLines(credit, 'loft')[0]]).toEqual([byline, first]);
  });

  test('are absent from a file that has none', () => {
    expect(creditOf({ asset: { copyright: ' ', extras: { generator: 'x' } } })).toBeUndefined();
  });
});

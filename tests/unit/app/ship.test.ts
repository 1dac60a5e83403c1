import { strFromU8, strToU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { withDefaults } from '../../../src/app/ship/defaults.ts';
import { roomAdditions } from '../../../src/app/ship/room-folder.ts';
import { siteZip } from '../../../src/app/ship/site-zip.ts';

describe('a site’s defaults', () => {
  const DEFAULTS = 'scenario=duel.json&demo=';
  it.each([
    ['', DEFAULTS],
    ['?speed=fast&utm_source=mail', `speed=fast&utm_source=mail&${DEFAULTS}`],
    ['?room=cellar.glb', `room=cellar.glb&${DEFAULTS}`],
    ...['seed=a', 'table=poker-rogue', 'rules=high-stakes', 'opponent=master', 'replay=x', 'scenario=other.json'].map(
      (link) => [`?${link}`, link],
    ),
  ])('make "%s" mean %s', (search, expected) => {
    expect(`${withDefaults(search, `room=loft.glb&${DEFAULTS}`)}`).toBe(expected);
  });

  it.each([
    ['', 'table=chamber-deck&opponent=sharp&demo='],
    ['?table=Chamber-Deck', 'table=Chamber-Deck&opponent=sharp'],
    ['?table=bluff-and-blade', 'table=bluff-and-blade'],
    ['?table=chamber-deck&seed=a', 'table=chamber-deck&seed=a'],
  ])('give their opponent to their own table alone: "%s" means %s', (search, expected) => {
    expect(`${withDefaults(search, 'table=chamber-deck&opponent=sharp&demo=')}`).toBe(expected);
  });

  it('may be absent', () => {
    expect(`${withDefaults('?seed=a', undefined)}`).toBe('seed=a');
  });
});

describe('a site’s zip', () => {
  const site = {
    'site.json': strToU8(JSON.stringify({ page: '<title>Game</title>', files: ['assets/game.js', 'site.json'] })),
    'assets/game.js': strToU8('play();'.repeat(100_000)),
  };
  const zipOf = (exhibit, from = site) => siteZip({ files: {}, defaults: {}, ...exhibit }, async (path) => from[path]);
  const unzipped = async (...args) => unzipSync(new Uint8Array(await (await zipOf(...args)).arrayBuffer()));
  const texts = (files) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
  const empty = (paths) => ({ files: Object.fromEntries(paths.map((path) => [path, new Uint8Array()])) });

  it('holds the game and the designer’s files, whole', async () => {
    const files = { 'show/Café 部屋.glb': strToU8('glTF'.repeat(70_000)), 'show/empty.bin': new Uint8Array() };
    const { 'index.html': page, ...rest } = texts(await unzipped({ files }));
    expect(page).toContain('<title>Game</title>');
    expect(rest).toEqual(texts({ ...site, ...files }));
  });

  it('keeps a name that holds markup as text', async () => {
    const room = `"><script>$&'.glb`;
    const page = strFromU8((await unzipped({ defaults: { room, table: 'a' } }))['index.html']);
    const [, content] = /^<meta name="chamber-deck-defaults" content="([^"<>]*)" \/>\s*<title>Game<\/title>$/.exec(
      page,
    );
    expect([...new URLSearchParams(content.replaceAll('&amp;', '&'))].flat()).toEqual(['room', room, 'table', 'a']);
  });

  it('zips itself again, without the old defaults or files', async () => {
    const first = await unzipped({ files: { 'old.glb': strToU8('old') }, defaults: { room: 'old.glb' } });
    const exhibit = { files: { 'new.glb': strToU8('new') }, defaults: { room: 'new.glb' } };
    expect(texts(await unzipped(exhibit, first))).toEqual(texts(await unzipped(exhibit)));
  });

  it('holds up to 1,000 files', async () => {
    const many = (count) => empty(Array.from({ length: count }, (_, index) => `${index}.png`));
    expect(Object.keys(await unzipped(many(997)))).toHaveLength(1000);
    await expect(zipOf(many(998))).rejects.toThrow('1001 files, and itch.io takes at most 1000');
  });

  it.each([
    [['../up.glb'], 'not a path inside'],
    [['a\\..\\..\\up.glb'], 'not a path inside'],
    [['/root.glb'], 'not a path inside'],
    [['INDEX.html'], 'Two files'],
    [['a.png', 'A.png'], 'Two files'],
  ])('refuses %j', async (paths, message) => {
    await expect(zipOf(empty(paths))).rejects.toThrow(message);
  });

  it('says that the development server has nothing to copy', async () => {
    await expect(zipOf({}, { 'site.json': strToU8('<!doctype html>') })).rejects.toThrow('Only the built game');
  });
});

describe('a room in a site', () => {
  const laidOut = (name, ...uris) => roomAdditions({ name, files: new Map([name, ...uris].map((uri) => [uri, uri])) });

  it('is only named if it is built in', () => {
    expect(roomAdditions({ name: 'pond', files: new Map() })).toEqual({ files: {}, defaults: { room: 'pond' } });
  });

  it('keeps its side files where its paths lead', () => {
    expect(laidOut('Loft #2.gltf', 'Loft%20%232.bin', 'maps\\100%.png', '../../shared/é.png')).toEqual({
      defaults: { room: 'show/room/room/Loft%20%232.gltf' },
      files: {
        'show/room/room/Loft #2.gltf': 'Loft #2.gltf',
        'show/room/room/Loft #2.bin': 'Loft%20%232.bin',
        'show/room/room/maps/100%.png': 'maps\\100%.png',
        'show/shared/é.png': '../../shared/é.png',
      },
    });
  });

  it.each(['/maps/a.png', 'C:\\maps\\a.png'])('cannot move with a side file at %s', (uri) => {
    expect(() => laidOut('loft.gltf', uri)).toThrow('absolute path');
  });
});

import { strFromU8, strToU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { withDefaults } from '../../../src/site/defaults.ts';
import { siteZip } from '../../../src/site/download-site.ts';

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
  const zipOf = (exhibit, from = site) =>
    siteZip(
      { files: {}, defaults: {}, storageName: 'mine', about: { title: 'Loft', credits: [] }, ...exhibit },
      async (path) => from[path],
    );
  const unzipped = async (...args) => unzipSync(new Uint8Array(await (await zipOf(...args)).arrayBuffer()));
  const texts = (files) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
  const empty = (paths) => ({ files: Object.fromEntries(paths.map((path) => [path, new Uint8Array()])) });

  it('holds the game and the designer’s files, whole', async () => {
    const files = { 'show/Café 部屋.glb': strToU8('glTF'.repeat(70_000)), 'show/empty.bin': new Uint8Array() };
    const { 'index.html': page, 'credits.txt': _credits, ...rest } = texts(await unzipped({ files }));
    expect(page).toContain('<title>Loft</title>');
    expect(rest).toEqual(texts({ ...site, ...files }));
  });

  it('keeps a name that holds markup as text', async () => {
    const room = `"><script>$&'.glb`;
    const page = strFromU8((await unzipped({ defaults: { room, table: 'a' } }))['index.html']);
    const [, content] = /^<meta name="chamber-deck-defaults" content="([^"<>]*)" \/>/.exec(page);
    expect(page).toMatch(/^[^\n]*\n *<meta name="chamber-deck-storage" content="mine" \/>\n/);
    expect([...new URLSearchParams(content.replaceAll('&amp;', '&'))].flat()).toEqual(['room', room, 'table', 'a']);
  });

  it('zips itself again, without the old defaults or files', async () => {
    const first = await unzipped({ files: { 'old.glb': strToU8('old') }, defaults: { room: 'old.glb' } });
    const exhibit = { files: { 'new.glb': strToU8('new') }, defaults: { room: 'new.glb' } };
    expect(texts(await unzipped(exhibit, first))).toEqual(texts(await unzipped(exhibit)));
  });

  it('holds up to 1,000 files', async () => {
    const many = (count) => empty(Array.from({ length: count }, (_, index) => `${index}.png`));
    expect(Object.keys(await unzipped(many(996)))).toHaveLength(1000);
    await expect(zipOf(many(997))).rejects.toThrow('1001 files, and itch.io takes at most 1000');
  });

  it('says that the development server has nothing to copy', async () => {
    await expect(zipOf({}, { 'site.json': strToU8('<!doctype html>') })).rejects.toThrow('Only the built game');
  });
});

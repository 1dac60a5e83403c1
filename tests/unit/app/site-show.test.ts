import { readFileSync } from 'node:fs';
import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { loadDesignerRoom } from '../../../src/rooms/designer.ts';
import { addressSource } from '../../../src/rooms/files.ts';
import { jsonTextOf, withUris } from '../../../src/rooms/gltf-json.ts';
import { additionsFor, siteZip } from '../../../src/site/download-site.ts';
import { createNamer } from '../../../src/site/file-names.ts';
import { creditsText, pageFor } from '../../../src/site/front-page.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { systemUnzip } from '../../unzip.ts';
import { loadFiles, workshop } from '../rooms/workshop.ts';

const [CHAMBER, BLUFF] = TABLES;
const fixture = (name) => readFileSync(`tests/fixtures/blender/${name}`);
const roomOf = (name, text = '{}') => ({ name, title: 'loft', files: new Map([[name, strToU8(text)]]) });
const POND = { name: 'pond', title: 'The Lantern Pond', files: new Map() };
const additions = (show, origin) =>
  additionsFor(
    { room: roomOf('loft.gltf'), table: CHAMBER, opensOn: 'table', ...show },
    { defaults: new URLSearchParams(), designerId: () => 'zoe', ...origin },
  );

describe('a site’s defaults', () => {
  it.each([
    [{ room: POND, table: BLUFF, setup: BLUFF.defaultSetup }, 'room=pond&table=bluff-and-blade'],
    [
      { setup: { rules: 'high-stakes', opponent: 'sharp' }, opensOn: 'tour' },
      'room=show/loft.gltf&table=chamber-deck&rules=high-stakes&opponent=sharp&demo=',
    ],
    [
      { setup: { rules: 'high-stakes' }, scenario: { name: 'duel.json', text: '{}' } },
      'room=show/loft.gltf&table=chamber-deck&scenario=show/duel.json',
    ],
  ])('are what is on show: %#', (show, expected) => {
    expect(decodeURIComponent(new URLSearchParams(additions(show).defaults))).toBe(expected);
  });

  it('put a scenario in the room on show, and otherwise leave it as it was typed', () => {
    const builtIn = (text) => strFromU8(additions({ scenario: { name: 'a.json', text } }).files['show/a.json']);
    expect(JSON.parse(builtIn('{"title":"A","room":"../Loft.gltf"}'))).toEqual({ title: 'A', room: 'loft.gltf' });
    expect(builtIn('{ "title":  "A" }')).toBe('{ "title":  "A" }');
  });
});

describe('a designer’s site', () => {
  const settings = {
    version: 1,
    model: 'loft é.gltf',
    byline: 'by <b>Zoë</b> $&',
    link: 'https://example.com/?a="b"',
    siteAddress: 'https://example.com/loft/index.html',
    opensOn: 'walk',
    light: { environment: '../maps/sky é.hdr' },
  };
  const design = { settings, environment: strToU8('sky') };
  const room = { ...roomOf('loft é.gltf'), title: '</title>Loft', credits: ['"Loft", by Ann', 'Licence: CC0'], design };
  const added = additions({ room, poster: strToU8('jpeg') });

  it('opens on its settings, which name their files as the site does', () => {
    expect(added.defaults).toMatchObject({ room: expect.stringMatching(/^show\/loft-e-\w+\.room\.json$/), walk: '' });
    const { model, light } = JSON.parse(strFromU8(added.files[added.defaults.room]));
    expect([model, light.environment].map((name) => strFromU8(added.files[`show/${name}`]))).toEqual(['{}', 'sky']);
  });

  it('keeps the storage name that it had without settings', () => {
    expect(added.storageName).toBe(additions({ room: roomOf('loft é.gltf') }).storageName);
  });

  it('has their words as text, the poster’s full address, and the model’s credits', () => {
    const page = pageFor(readFileSync('index.html', 'utf8'), added);
    for (const part of [
      '<title>&lt;/title&gt;Loft · by &lt;b&gt;Zoë&lt;/b&gt; $&amp;</title>',
      '<link rel="author" href="https://example.com/?a=&quot;b&quot;" />',
      '<meta property="og:image" content="https://example.com/loft/show/poster.jpg" />',
      '<meta name="chamber-deck-credit" content="&quot;Loft&quot;, by Ann&#10;Licence: CC0" />',
    ])
      expect(page).toContain(part);
    expect(page).not.toMatch(/Chamber Deck|CHAMBER DECK|Games of cards and nerve|<b>/);
    expect(creditsText(added.about)).toContain('"Loft", by Ann\nLicence: CC0');
  });
});

describe('a site’s storage name', () => {
  const nameOf = (...args) => additions(...args).storageName;

  it('is the same in every release, and for new versions of the same files', () => {
    expect(nameOf()).toBe('site-1qiia9w6a7013x0f');
    expect(nameOf({ room: roomOf('loft.gltf', '{"new":1}'), opensOn: 'tour', setup: { opponent: 'sharp' } })).toBe(
      nameOf(),
    );
    expect(nameOf({ room: roomOf('é.gltf'.normalize('NFD')) })).toBe(nameOf({ room: roomOf('é.gltf') }));
  });

  it('differs by designer, room, scenario and table', () => {
    const names = [
      nameOf(),
      nameOf({}, { designerId: () => '<Another>' }),
      nameOf({ table: BLUFF }),
      ...['部屋.gltf', '地下.gltf'].map((name) => nameOf({ room: roomOf(name) })),
      ...['a.json', 'b.json'].map((name) => nameOf({ scenario: { name, text: '{}' } })),
    ];
    expect(new Set(names).size).toBe(names.length);
    for (const name of names) expect(name).toMatch(/^[a-z0-9-]{1,64}$/);
  });

  it('is the page’s own while the page’s show is on, whoever downloads it', () => {
    const page = { defaults: new URLSearchParams(additions().defaults), storageName: 'own', designerId: () => 'guest' };
    expect(nameOf({}, page)).toBe('own');
    expect(nameOf({ room: POND }, page)).toMatch(/^site-/);
  });
});

describe('a designer’s files', () => {
  it('keep a portable name, and otherwise get one of their own', () => {
    const nameFor = createNamer();
    expect(['Loft_2.v3.glb', 'a.png'].map(nameFor)).toEqual(['Loft_2.v3.glb', 'a.png']);
    const hard = ['A.png', 'loft é.gltf', '_x.png', '.x', 'nul.png', 'x.', '', '..', `${'x'.repeat(300)}.png`];
    const given = hard.map(nameFor);
    for (const name of given) expect(name).toMatch(/^[a-z][a-z-]{0,48}-[a-z0-9]{4}(\.[a-z]+)?$/);
    expect(given[1]).toMatch(/^loft-e-\w+\.gltf$/);
    expect(given.map(createNamer()), 'a site that copies itself renames nothing').toEqual(given);
  });

  it.each([
    ['loft é.gltf', 'loft%20%C3%A9.bin', '../maps/bois é.png', 'C.UTF-8'],
    ['loft é.gltf'.normalize('NFD'), 'é.bin'.normalize('NFD'), '部屋.png', 'C'],
    ['No. #2 at 100%?.gltf', '100%.bin', 'C:\\maps\\why%3F%23.png', 'C.UTF-8'],
  ])('%s opens after the system’s unzip', async (name, bin, png, locale) => {
    const json = JSON.parse(fixture('room.gltf'));
    [json.buffers[0].uri, json.images[0].uri] = [bin, png];
    const stored = { [name]: strToU8(JSON.stringify(json)), [bin]: fixture('room.bin'), [png]: fixture('src.png') };
    const read = async (path) => stored[path];
    const room = await loadDesignerRoom({ name, read: () => read(name), readSideFile: read }, workshop());

    const added = additions({ room });
    const zip = await siteZip(added, async () => strToU8('{"page":"<title>","files":[]}'));
    const site = systemUnzip(new Uint8Array(await zip.arrayBuffer()), locale);
    const stage = workshop();
    vi.stubGlobal('fetch', async ({ pathname }) => new Response(site[pathname.slice(1)]));
    const hosted = await loadDesignerRoom(addressSource(added.defaults.room, 'http://127.0.0.1/'), stage);
    expect([hosted.title, hosted.costs]).toEqual([room.title, room.costs]);
    expect(Buffer.from([...hosted.files.values()].at(-1))).toEqual(fixture('src.png'));
  });

  it('may be a .glb with a side file', async () => {
    const glb = fixture('unmarked.glb');
    const rewritten = withUris(glb, new Map([['a b.png', 'a-b.png']]));
    expect(JSON.parse(jsonTextOf(rewritten))).toEqual(JSON.parse(jsonTextOf(glb)));
    const load = (bytes) => loadFiles(new File([bytes], 'room.glb'));
    expect((await load(rewritten)).costs).toEqual((await load(glb)).costs);
  });
});

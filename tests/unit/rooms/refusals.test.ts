import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { loadDesignerRoom } from '../../../src/rooms/designer.ts';
import { addressSource } from '../../../src/rooms/files.ts';
import { fileAt, loadBytes, loadFiles, STARTER, workshop } from './workshop.ts';

const PAGE = 'http://127.0.0.1/game/';
const BLENDER = 'tests/fixtures/blender';
const starter = readFileSync(STARTER);
const sideFiles = () => ['room.bin', 'src.png'].map((name) => fileAt(`${BLENDER}/${name}`));

function edited(change) {
  const json = JSON.parse(readFileSync(`${BLENDER}/room.gltf`, 'utf8'));
  change(json);
  return JSON.stringify(json);
}

/** Loads `rooms/room.gltf` from a stand-in for the page's server, and notes what it was asked for. */
function fromServer(respond) {
  const stage = workshop();
  const asked = [];
  vi.stubGlobal('fetch', async (url) => {
    asked.push(String(url));
    return respond(url.pathname);
  });
  return { asked, loading: loadDesignerRoom(addressSource('rooms/room.gltf', PAGE), stage) };
}

test.each([
  ['an empty file', '', 'cannot be read as glTF'],
  ['another kind of file', 'BLENDER-v304', 'cannot be read as glTF'],
  ['half a file', starter.subarray(0, 9000), `cut short, at 9000 of its ${starter.length} bytes`],
  ['a saved error page', '<!DOCTYPE html><title>404</title>', 'It is a web page'],
  ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1', 'It is a Git LFS pointer'],
  ['other JSON', '{"title":"x"}', '"asset" is missing'],
  ['old glTF', '{"asset":{"version":"1.0"}}', 'It is glTF 1.0'],
  ['an empty scene', '{"asset":{"version":"2.0"}}', 'no meshes'],
])('%s is refused by its cause', async (_, bytes, cause) => {
  await expect(loadBytes(bytes)).rejects.toThrow(cause);
});

test.each([
  [
    'a required extension',
    (json) => (json.extensionsRequired = ['KHR_gaussian_splatting']),
    'requires KHR_gaussian_splatting',
  ],
  [
    'too many triangles',
    (json) => (json.accessors[json.meshes[0].primitives[0].indices].count = 15_000_003),
    'the limit is 5 million',
  ],
  ['a node inside itself', (json) => (json.nodes[0].children = [0]), 'inside itself'],
  [
    'a missing view',
    (json) => (json.accessors[0].bufferView = 99),
    /damaged: "accessors.0.bufferView" is missing or wrong.$/,
  ],
  ['text for a place', (json) => (json.nodes[0].translation = 'up'), '"nodes.0.translation" should be a list.'],
  ['a number for a name', (json) => (json.nodes[0].name = 7), '"nodes.0.name" should be text.'],
  ['an unknown type', (json) => (json.accessors[0].type = 'VEC9'), '"accessors.0.type" cannot be "VEC9".'],
  ['a view past its data', (json) => (json.bufferViews[0].byteOffset = 1e7), '"bufferViews.0" reaches past the end'],
  ['an undeclared extension', (json) => (json.extensionsUsed = []), 'its 3D data cannot be read. Export it again.'],
  [
    'a foreign texture',
    (json) => (json.images[0].uri = 'http://localhost:9/a.png'),
    'http://localhost:9 is another origin',
  ],
  ['a missing side file', (json) => (json.images[0].uri = 'maps/oak%20floor.png'), 'It needs oak floor.png'],
])('a .gltf with %s is refused by its cause', async (_, change, cause) => {
  await expect(loadFiles(new File([edited(change)], 'room.gltf'), ...sideFiles())).rejects.toThrow(cause);
});

test('an optional extension is left out and reported, and a byte order mark is no fault', async () => {
  const text = `\uFEFF${edited((json) => json.extensionsUsed.push('MSFT_audio_emitter'))}`;
  const { assumed } = await loadFiles(new File([text], 'room.gltf'), ...sideFiles());
  expect(assumed).toEqual(['MSFT_audio_emitter is not supported, so it is left out.']);
});

test('a file over 100 MB is refused unread', async () => {
  const arrayBuffer = vi.fn();
  await expect(loadFiles({ name: 'big.glb', size: 100_000_001, arrayBuffer })).rejects.toThrow('limit of 100 MB');
  expect(arrayBuffer).not.toHaveBeenCalled();
});

test('a download is broken off at 100 MB, even with no stated length', async () => {
  const [megabyte, cancel] = [new Uint8Array(1e6), vi.fn()];
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(megabyte), cancel });
  await expect(fromServer(() => new Response(endless)).loading).rejects.toThrow('limit of 100 MB');
  expect(cancel).toHaveBeenCalled();
});

test('side files are fetched from beside the room, and never from another origin', async () => {
  const own = fromServer((path) => new Response(readFileSync(path.replace('/game/rooms', BLENDER))));
  await own.loading;
  expect(own.asked).toEqual(['room.gltf', 'room.bin', 'src.png'].map((name) => `${PAGE}rooms/${name}`));

  const foreign = fromServer(() => new Response(edited((json) => (json.images[0].uri = '//localhost:9/a.png'))));
  await expect(foreign.loading).rejects.toThrow('http://localhost:9 is another origin');
  expect(foreign.asked.filter((url) => !url.startsWith(PAGE))).toEqual([]);
});

test.each([
  [new Response('', { status: 404 }), 'answered 404 for room.gltf'],
  [new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } }), 'has no room.gltf'],
])('a wrong address is named', async (response, cause) => {
  await expect(fromServer(() => response).loading).rejects.toThrow(cause);
});

test.each([
  ['cut short', readFileSync(`${BLENDER}/room.bin`).subarray(0, 100), /^room.bin is cut short, at 100 of its/],
  ['a web page', '<html><body>Sign in', /^room.bin is a web page/],
])('a side file that is %s is named', async (_, bytes, cause) => {
  const files = [fileAt(`${BLENDER}/room.gltf`), new File([bytes], 'room.bin'), fileAt(`${BLENDER}/src.png`)];
  await expect(loadFiles(...files)).rejects.toThrow(cause);
});

test('a file that cannot be fetched, found or read is named, without the browser’s words', async () => {
  await expect(fromServer(() => Promise.reject(new TypeError('Failed to fetch'))).loading).rejects.toThrow(
    /^room.gltf did not download/,
  );
  await expect(addressSource('http://', PAGE).read()).rejects.toThrow('"http://" is not an address.');
  const arrayBuffer = () => Promise.reject(new DOMException('A requested file could not be found', 'NotFoundError'));
  await expect(loadFiles({ name: 'a.glb', size: 1, arrayBuffer })).rejects.toThrow(/^a.glb cannot be read/);
});

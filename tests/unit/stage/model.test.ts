import { readdirSync, readFileSync } from 'node:fs';
import { LoadAssetContainerAsync, NullEngine, Scene } from '@babylonjs/core/pure.js';
import { expect, test } from 'vitest';
import { registerGltf } from '../../../src/rooms/gltf-loader.ts';
import { readGlb } from '../../../src/stage/glb.ts';
import { loadBuiltIn } from '../../../src/stage/gltf.ts';

const bytesOf = (path) => new Uint8Array(readFileSync(`assets/${path}`));
const newScene = () => Object.assign(new Scene(new NullEngine()), { useRightHandedSystem: true });
const pathOf = (node) => (node ? `${pathOf(node.parent)}/${node.name}` : '');
const farthestApart = (a, b) => a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);

/** Every list of numbers that decides what is drawn, with a bone out of its place of rest. */
function numbersIn(model) {
  model.addAllToScene();
  model.transformNodes.find(({ name }) => name === 'chest')?.position.addInPlaceFromFloats(0.1, 0.2, 0.3);
  for (const skeleton of model.skeletons) skeleton.prepare(true);
  return model.meshes.flatMap((mesh) =>
    Object.entries({
      world: mesh.computeWorldMatrix(true).asArray(),
      indices: mesh.getIndices(),
      colors: mesh.getVerticesData('color'),
      positions: mesh.getPositionData(true),
    }).map(([kind, numbers]) => ({
      name: `${pathOf(mesh)} ${kind} ${numbers?.length ?? 0}`,
      numbers: Array.from(numbers ?? []),
    })),
  );
}

test.each(['rooms/parlour.glb', 'props/chamber-deck.glb', 'cast/house.glb'])(
  '%s is as Babylon’s loader reads it',
  async (path) => {
    registerGltf();
    const options = {
      pluginExtension: '.glb',
      pluginOptions: { gltf: { skipMaterials: true, createInstances: false } },
    };
    const expected = numbersIn(await LoadAssetContainerAsync(bytesOf(path), newScene(), options));
    const scene = newScene();
    const model = await loadBuiltIn(bytesOf(path), scene, { assign() {} });
    expect([scene.meshes, scene.transformNodes, scene.skeletons, scene.geometries].flat()).toHaveLength(0);
    const found = numbersIn(model);
    expect(found.map(({ name }) => name)).toEqual(expected.map(({ name }) => name));
    expect(
      found
        .filter(({ numbers }, index) => !(farthestApart(numbers, expected[index].numbers) < 1e-4))
        .map(({ name }) => name),
    ).toEqual([]);
  },
);

test('every built-in model keeps to the part of glTF that is read', async () => {
  const isBuiltIn = (path) => path.endsWith('.glb') && !path.endsWith('starter.glb');
  const fields = new Set();
  for (const path of readdirSync('assets', { recursive: true }).filter(isBuiltIn)) {
    const { nodes, meshes, skins = [] } = await readGlb(bytesOf(path));
    const primitives = meshes.flatMap((mesh) => mesh.primitives);
    expect([primitives.length, skins.length <= 1], path).toEqual([meshes.length, true]);
    for (const each of [...nodes, ...primitives.map(({ attributes }) => attributes)])
      for (const field of Object.keys(each)) fields.add(field);
  }
  expect([...fields].sort().join(' ')).toBe(
    'COLOR_0 JOINTS_0 POSITION WEIGHTS_0 children mesh name rotation scale skin translation',
  );
});

test.each([
  ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>')],
  ['half a file', bytesOf('cast/house.glb').subarray(0, 9000)],
  ['nothing', new Uint8Array()],
])('%s is refused', async (_, bytes) => {
  await expect(readGlb(bytes)).rejects.toThrow('not a whole .glb file');
});

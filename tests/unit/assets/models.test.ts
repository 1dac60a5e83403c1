import { readdirSync, readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { MeshoptDecoder } from 'meshoptimizer';
import { expect, test } from 'vitest';

const MODELS = readdirSync('assets', { recursive: true }).filter((path) => path.endsWith('.glb'));
const WARNING = 1;

async function faultsOf(bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity <= WARNING).slice(0, 10);
}

test('there are models to check', () => {
  expect(MODELS.length).toBeGreaterThanOrEqual(2);
});

test.each(MODELS)('%s is valid glTF, packed and unpacked', async (path) => {
  const bytes = new Uint8Array(readFileSync(`assets/${path}`));
  expect(await faultsOf(bytes)).toEqual([]);

  // The validator cannot see inside meshopt's buffers.
  await MeshoptDecoder.ready;
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  const document = await io.readBinary(bytes);
  document.disposeExtension('EXT_meshopt_compression');
  expect(await faultsOf(await io.writeBinary(document))).toEqual([]);
});

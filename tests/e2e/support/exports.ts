import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

/** A .glb after a change, as an exporter or an optimiser might have written it. */
export async function rewritten(bytes, change) {
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder });
  const document = await io.readBinary(new Uint8Array(bytes));
  const named = (name) =>
    document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === name);
  await change(document, named);
  return io.writeBinary(document);
}

// Babylon's glTF loader, which only a designer's room needs.
import { RegisterKHR_mesh_quantization } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.pure.js';
import { ArrayItem, type GLTFLoader, RegisterGLTF2Loader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.pure.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import {
  registerGLTFExtension,
  unregisterGLTFExtension,
} from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { RegisterGLTFFileLoader } from '@babylonjs/loaders/glTF/glTFFileLoader.pure.js';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { PackedView } from '../stage/glb.ts';

/** Khronos's is the same with further codecs, which the decoder tells apart. */
const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];

/** Babylon's own reader fetches a script and starts a worker, which takes longer than decoding a room. */
function meshoptReader(name: string, loader: GLTFLoader): IGLTFLoaderExtension {
  const decoded = new WeakMap<object, Promise<Uint8Array>>();

  async function decode(context: string, view: PackedView): Promise<Uint8Array> {
    const buffer = ArrayItem.Get(context, loader.gltf.buffers, view.buffer);
    const packed = await loader.loadBufferAsync(context, buffer, view.byteOffset ?? 0, view.byteLength);
    const source = new Uint8Array(packed.buffer, packed.byteOffset, packed.byteLength);
    return MeshoptDecoder.decodeGltfBufferAsync(view.count, view.byteStride, source, view.mode, view.filter);
  }

  return {
    name,
    enabled: loader.isExtensionUsed(name),
    dispose(): void {},
    loadBufferViewAsync(context, bufferView) {
      const view: PackedView | undefined = bufferView.extensions?.[name];
      if (!view) return null;
      const bytes = decoded.get(view) ?? decode(context, view);
      decoded.set(view, bytes);
      return bytes;
    },
  };
}

export function registerGltf(): void {
  RegisterGLTFFileLoader();
  RegisterGLTF2Loader();
  RegisterKHR_mesh_quantization();
  for (const name of MESHOPT) {
    unregisterGLTFExtension(name);
    registerGLTFExtension(name, true, (loader) => meshoptReader(name, loader));
  }
}

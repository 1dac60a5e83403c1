import {
  type AbstractMesh,
  type AssetContainer,
  LoadAssetContainerAsync,
  Mesh,
  type Scene,
  type TransformNode,
} from '@babylonjs/core/pure.js';
import { RegisterKHR_mesh_quantization } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.pure.js';
import { ArrayItem, type GLTFLoader, RegisterGLTF2Loader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.pure.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import {
  registerGLTFExtension,
  unregisterGLTFExtension,
} from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { RegisterGLTFFileLoader } from '@babylonjs/loaders/glTF/glTFFileLoader.pure.js';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { Materials } from './materials.ts';

const MESHOPT = 'EXT_meshopt_compression';

interface PackedView {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

/** Babylon's own reader fetches a script and starts a worker, which takes longer than decoding a room. */
function meshoptReader(loader: GLTFLoader): IGLTFLoaderExtension {
  const decoded = new WeakMap<object, Promise<Uint8Array>>();

  async function decode(context: string, view: PackedView): Promise<Uint8Array> {
    const buffer = ArrayItem.Get(context, loader.gltf.buffers, view.buffer);
    const packed = await loader.loadBufferAsync(context, buffer, view.byteOffset ?? 0, view.byteLength);
    const source = new Uint8Array(packed.buffer, packed.byteOffset, packed.byteLength);
    return MeshoptDecoder.decodeGltfBufferAsync(view.count, view.byteStride, source, view.mode, view.filter);
  }

  return {
    name: MESHOPT,
    enabled: loader.isExtensionUsed(MESHOPT),
    dispose(): void {},
    loadBufferViewAsync(context, bufferView) {
      const view: PackedView | undefined = bufferView.extensions?.[MESHOPT];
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
  unregisterGLTFExtension(MESHOPT);
  registerGLTFExtension(MESHOPT, true, meshoptReader);
}

export async function download(url: string, options?: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Skinning on the CPU spares a third shader, and a texture of bones that would be uploaded at every frame. */
function skinOnCpu(mesh: AbstractMesh): void {
  mesh.computeBonesUsingShaders = false;
  // The loader gives a mesh its skeleton just after announcing it, and makes that texture once the vertices are read.
  queueMicrotask(() => {
    if (mesh.skeleton) mesh.skeleton.useTextureToStoreBoneMatrices = false;
  });
}

/** Loads one of the game's own models, whose looks are in its vertex colours. Its root's `metadata` is the file's `extras`. */
export async function loadBuiltIn(bytes: Uint8Array, scene: Scene, materials: Materials): Promise<AssetContainer> {
  registerGltf();
  let extras: unknown;
  const onParsed = ({ json }: { json: { extras?: unknown } }): unknown => (extras = json.extras);
  const container = await LoadAssetContainerAsync(bytes, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, createInstances: false, onParsed, onMeshLoaded: skinOnCpu } },
  });
  for (const mesh of container.meshes) if (mesh instanceof Mesh) materials.assign(mesh);
  for (const root of container.rootNodes) root.metadata = extras;
  return container;
}

/** Blender's `.001` suffixes and letter case do not matter. */
export function plainName(name: string): string {
  return name.replace(/\.\d+$/, '').toLowerCase();
}

export function findNode(container: AssetContainer, name: string): TransformNode | undefined {
  return [...container.transformNodes, ...container.meshes].find((node) => plainName(node.name) === plainName(name));
}

export function requireNode(container: AssetContainer, name: string): TransformNode {
  const node = findNode(container, name);
  if (!node) throw new Error(`The model has no node named "${name}".`);
  return node;
}

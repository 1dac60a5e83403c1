import dracoWasmUrl from '@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm?url';
import dracoScriptUrl from '@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js?url';
import { DracoDecoder } from '@babylonjs/core/Meshes/Compression/dracoDecoder.js';
import {
  type AssetContainer,
  LoadAssetContainerAsync,
  RegisterEngineDynamicBuffer,
  RegisterEnginesExtensionsEngineRawTexture,
  RegisterFileTools,
  RegisterInstancedMesh,
  RegisterThinInstanceMesh,
  type Scene,
} from '@babylonjs/core/pure.js';
import { RegisterEXT_mesh_gpu_instancing } from '@babylonjs/loaders/glTF/2.0/Extensions/EXT_mesh_gpu_instancing.pure.js';
import { RegisterEXT_texture_avif } from '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_avif.pure.js';
import { RegisterEXT_texture_webp } from '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp.pure.js';
import { RegisterExtrasAsMetadata } from '@babylonjs/loaders/glTF/2.0/Extensions/ExtrasAsMetadata.pure.js';
import { RegisterKHR_draco_mesh_compression } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_draco_mesh_compression.pure.js';
import { RegisterKHR_lights } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_lights_punctual.pure.js';
import { RegisterKHR_materials_anisotropy } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_anisotropy.pure.js';
import { RegisterKHR_materials_clearcoat } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_clearcoat.pure.js';
import { RegisterKHR_materials_dispersion } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_dispersion.pure.js';
import { RegisterKHR_materials_emissive_strength } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_emissive_strength.pure.js';
import { RegisterKHR_materials_ior } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_ior.pure.js';
import { RegisterKHR_materials_iridescence } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_iridescence.pure.js';
import { RegisterKHR_materials_pbrSpecularGlossiness } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_pbrSpecularGlossiness.pure.js';
import { RegisterKHR_materials_sheen } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_sheen.pure.js';
import { RegisterKHR_materials_specular } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_specular.pure.js';
import { RegisterKHR_materials_transmission } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_transmission.pure.js';
import { RegisterKHR_materials_unlit } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_unlit.pure.js';
import { RegisterKHR_materials_volume } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_volume.pure.js';
import { RegisterKHR_node_visibility } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_node_visibility.pure.js';
import { RegisterKHR_texture_basisu } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_basisu.pure.js';
import { RegisterKHR_texture_transform } from '@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform.pure.js';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { GLTFLoaderAnimationStartMode } from '@babylonjs/loaders/glTF/glTFFileLoader.pure.js';
import { notLoaded } from '../play/file-problem.ts';
import type { RoomFiles } from './files.ts';
import { isGlb, jsonTextOf } from './gltf-json.ts';
import { registerGltf } from './gltf-loader.ts';
import { loadKtx2Transcoder } from './ktx2.ts';

const SIDE_FILES = 'SideFiles';

/** What exporters write for rooms. Babylon's whole list would add megabytes to every copy of the site. */
const EXTENSIONS = {
  EXT_mesh_gpu_instancing: RegisterEXT_mesh_gpu_instancing,
  EXT_texture_webp: RegisterEXT_texture_webp,
  KHR_draco_mesh_compression: RegisterKHR_draco_mesh_compression,
  KHR_materials_clearcoat: RegisterKHR_materials_clearcoat,
  KHR_materials_emissive_strength: RegisterKHR_materials_emissive_strength,
  KHR_materials_ior: RegisterKHR_materials_ior,
  KHR_materials_sheen: RegisterKHR_materials_sheen,
  KHR_materials_specular: RegisterKHR_materials_specular,
  KHR_materials_unlit: RegisterKHR_materials_unlit,
  KHR_texture_transform: RegisterKHR_texture_transform,
  EXT_texture_avif: RegisterEXT_texture_avif,
  KHR_materials_anisotropy: RegisterKHR_materials_anisotropy,
  KHR_materials_dispersion: RegisterKHR_materials_dispersion,
  KHR_materials_iridescence: RegisterKHR_materials_iridescence,
  KHR_materials_pbrSpecularGlossiness: RegisterKHR_materials_pbrSpecularGlossiness,
  KHR_materials_transmission: RegisterKHR_materials_transmission,
  KHR_materials_volume: RegisterKHR_materials_volume,
  KHR_node_visibility: RegisterKHR_node_visibility,
  KHR_texture_basisu: RegisterKHR_texture_basisu,
  KHR_lights_punctual: RegisterKHR_lights,
  KHR_mesh_quantization: registerGltf,
  EXT_meshopt_compression: registerGltf,
  KHR_meshopt_compression: registerGltf,
};

export const SUPPORTED_EXTENSIONS: readonly string[] = Object.keys(EXTENSIONS);

for (const register of Object.values(EXTENSIONS)) register();
RegisterExtrasAsMetadata();
RegisterEngineDynamicBuffer();
RegisterEnginesExtensionsEngineRawTexture();
RegisterFileTools();
RegisterInstancedMesh();
RegisterThinInstanceMesh();

// Babylon would fetch the decoder from its own site. Without workers, it also runs in a sandboxed frame.
DracoDecoder.DefaultConfiguration = { wasmUrl: dracoScriptUrl, wasmBinaryUrl: dracoWasmUrl, numWorkers: 0 };

// Side files have been vetted and read already, so the loader itself asks the network for nothing.
registerGLTFExtension(SIDE_FILES, false, (loader) => ({
  name: SIDE_FILES,
  enabled: true,
  dispose(): void {},
  _loadUriAsync(_context: string, _property: unknown, uri: string): Promise<Uint8Array> | null {
    const bytes = (loader.parent.extensionOptions[SIDE_FILES]?.files as RoomFiles | undefined)?.get(uri);
    return bytes ? Promise.resolve(bytes) : null;
  },
}));

/** Ahead of the room, so that a decoder that did not download is not taken for damage, and is asked for again. */
export async function loadDecoders(extensions: readonly string[]): Promise<void> {
  if (extensions.includes('KHR_texture_basisu')) await loadKtx2Transcoder().catch(() => Promise.reject(notLoaded()));
  if (!extensions.includes('KHR_draco_mesh_compression')) return;
  await DracoDecoder.Default.whenReadyAsync().catch(() => {
    DracoDecoder.ResetDefault(true);
    throw notLoaded();
  });
}

export function importModel(bytes: Uint8Array, files: RoomFiles, scene: Scene): Promise<AssetContainer> {
  return LoadAssetContainerAsync(isGlb(bytes) ? bytes : `data:${jsonTextOf(bytes)}`, scene, {
    pluginExtension: isGlb(bytes) ? '.glb' : '.gltf',
    pluginOptions: {
      gltf: {
        animationStartMode: GLTFLoaderAnimationStartMode.NONE,
        dontUseTransmissionHelper: true,
        extensionOptions: { [SIDE_FILES]: { files } },
        preprocessUrlAsync: (uri) => Promise.reject(new Error(`${uri} cannot be read.`)),
      },
    },
  });
}

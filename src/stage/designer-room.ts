import { LoadAssetContainerAsync, RegisterFullEngineExtensions, type Scene } from '@babylonjs/core/pure.js';
import { registerBuiltInGLTFExtensions } from '@babylonjs/loaders/glTF/2.0/Extensions/dynamic.js';
import { download, registerGltf } from './gltf.ts';
import { type Room, roomFrom } from './room.ts';

function sameOrigin(address: string, base: string): string {
  const url = new URL(address, base);
  if (url.origin !== new URL(location.href).origin) throw new Error(`${url.origin} is another origin.`);
  return url.href;
}

/** A room that keeps its own PBR materials and lights. This module is large, and is loaded on demand. */
export async function loadDesignerRoom(address: string, scene: Scene): Promise<Room> {
  const url = sameOrigin(address, location.href);
  RegisterFullEngineExtensions();
  registerBuiltInGLTFExtensions();
  registerGltf();
  const container = await LoadAssetContainerAsync(await download(url), scene, {
    pluginExtension: '.glb',
    pluginOptions: {
      gltf: {
        preprocessUrlAsync: async (sideFile) => sameOrigin(sideFile, url),
        // Babylon would fetch their decoders from its own site.
        extensionOptions: { KHR_draco_mesh_compression: { enabled: false }, KHR_texture_basisu: { enabled: false } },
      },
    },
  });
  try {
    return roomFrom(container);
  } catch (error) {
    container.dispose();
    throw error;
  }
}

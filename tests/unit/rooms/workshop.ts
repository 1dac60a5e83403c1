import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InternalTexture, Logger, NullEngine, Scene } from '@babylonjs/core/pure.js';
import { vi } from 'vitest';
import { loadDesignerRoom } from '../../../src/rooms/designer.ts';
import { pickedSource } from '../../../src/rooms/files.ts';
import { createMaterials } from '../../../src/stage/materials.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

export const STARTER = 'assets/rooms/starter.glb';
export const fileAt = (path) => new File([readFileSync(path)], basename(path));

/** A scene that draws nothing, and a `fetch` that reads the game's own assets from the checkout. */
export function workshop() {
  vi.stubGlobal('fetch', async (url) => new Response(readFileSync(`.${url}`)));
  const engine = new NullEngine();
  engine.createRawCubeTexture = () => new InternalTexture(engine, 0, true);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  return { scene, materials: createMaterials(scene) };
}

export const loadFiles = (room, ...others) => loadDesignerRoom(pickedSource(room, others), workshop());
export const loadBytes = (bytes, name = 'room.glb') => loadFiles(new File([bytes], name));

import { readFileSync } from 'node:fs';
import { NullEngine, Scene, Vector3 } from '@babylonjs/core/pure.js';
import { onTestFinished, vi } from 'vitest';
import { createFigure } from '../../../src/stage/figure.ts';
import { loadBuiltIn } from '../../../src/stage/gltf.ts';
import { createMaterials } from '../../../src/stage/materials.ts';
import { createTweens } from '../../../src/stage/tweens.ts';

export const bytesOf = (id) => new Uint8Array(readFileSync(`assets/cast/${id}.glb`));

/** A figure on a stage that draws nothing. `answer` stands for the server, and is given a character's id. */
export async function sit(id, { calm = false, answer = (wanted) => new Response(bytesOf(wanted)) } = {}) {
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  const fetched = [];
  vi.stubGlobal('fetch', async (url) => {
    fetched.push(/([\w-]+)\.glb/.exec(url)[1]);
    return answer(fetched.at(-1));
  });
  onTestFinished(() => vi.unstubAllGlobals());
  let now = 0;
  const poses = new Set();
  const stage = {
    scene,
    materials: createMaterials(scene),
    tweens: createTweens({ now: () => now, stretch: (ms) => ms }),
    isCalm: () => calm,
    requestFrame() {},
    addProps(model, pose) {
      model.addAllToScene();
      poses.add(pose);
      return () => {
        poses.delete(pose);
        model.dispose();
      };
    },
  };
  const playable = {};
  playable.promise = new Promise((resolve) => Object.assign(playable, { resolve }));
  const model = await loadBuiltIn(bytesOf(id), scene, stage.materials);
  const figure = createFigure(stage, { id, model }, playable.promise);
  const remove = figure.add();

  /** The vertices of whoever is in the chair, in table units, after `ms` more of the game's time. */
  function frame(ms = 5000, seconds = 0) {
    now += ms;
    for (const pose of poses) pose(seconds);
    scene._frameId++;
    return scene.meshes
      .filter((mesh) => mesh.skeleton && mesh.isEnabled() && mesh.name !== 'glow')
      .flatMap((mesh) => {
        mesh.skeleton.prepare(true);
        const positions = mesh.applySkeleton(mesh.skeleton).getVerticesData('position');
        return Array.from({ length: positions.length / 3 }, (_, index) => Vector3.FromArray(positions, index * 3));
      });
  }

  async function wake() {
    playable.resolve();
    await playable.promise;
    await vi.dynamicImportSettled();
  }

  return { figure, scene, engine, model, fetched, frame, wake, remove };
}

/** How far the vertex that moves most has moved. */
export const change = (before, after) =>
  Math.max(...before.map((point, index) => Vector3.Distance(point, after[index])));

import { ShaderMaterial } from '@babylonjs/core/pure.js';
import legsUrl from '../../../assets/props/legs.glb?url';
import { download, loadBuiltIn } from '../../stage/gltf.ts';
import { POLISHES } from '../../stage/shaders.ts';
import type { Stage } from '../../stage/stage.ts';

/**
 * The props and the opponent are made to be seen from the seat. This gives them what a walker would miss: the backs of
 * thin things, and legs. Returns what takes those away.
 */
export function showAllSides(stage: Stage): () => void {
  const polished = stage.scene.materials.filter((each) => each instanceof ShaderMaterial && each.name in POLISHES);
  for (const material of polished) material.backFaceCulling = false;
  const legs = download(legsUrl)
    .then(async (bytes) => stage.addProps(await loadBuiltIn(bytes, stage.scene, stage.materials), () => {}))
    // The walk can go on without them.
    .catch(() => undefined);
  return () => {
    for (const material of polished) material.backFaceCulling = true;
    void legs.then((remove) => remove?.());
  };
}

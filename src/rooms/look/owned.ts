// What the game adds to a room comes onto the stage with it, and is disposed of with it.
import { AbstractMesh, type AssetContainer, type BaseTexture, Light, Material } from '@babylonjs/core/pure.js';

/** Takes something new out of the scene, where another room may still be on show, and gives it to this room. */
export function own<T extends AbstractMesh | Material | Light | BaseTexture>(container: AssetContainer, made: T): T {
  const { scene } = container;
  if (made instanceof AbstractMesh) {
    scene.removeMesh(made);
    container.meshes.push(made);
  } else if (made instanceof Material) {
    scene.removeMaterial(made);
    container.materials.push(made);
  } else if (made instanceof Light) {
    scene.removeLight(made);
    container.lights.push(made);
  } else {
    scene.removeTexture(made);
    container.textures.push(made);
  }
  return made;
}

/** Holds one texture, which is made again only when what it is made from has changed. */
export function createSlot<T extends BaseTexture>(
  container: AssetContainer,
): (from: readonly unknown[], make: () => T) => T {
  let held: { readonly from: readonly unknown[]; readonly texture: T } | undefined;
  return (from, make) => {
    if (held?.from.every((each, index) => each === from[index])) return held.texture;
    const old = held?.texture;
    container.textures = container.textures.filter((texture) => texture !== old);
    old?.dispose();
    held = { from, texture: own(container, make()) };
    return held.texture;
  };
}

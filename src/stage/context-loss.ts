import type { Scene } from '@babylonjs/core/pure.js';
import { until } from './engine.ts';
import type { Freeze } from './freeze.ts';

/** A browser that is going to restore a context usually does so within a second or two. */
const PATIENCE_MS = 4000;

function showMessage(isShown: boolean): void {
  document.querySelector('#lost')?.toggleAttribute('hidden', !isShown);
}

/** Babylon restores only the textures on its list, and leaves raw cubes off it, such as the sky of a designer's room. */
function listEveryTexture(scene: Scene): void {
  const listed = scene.getEngine().getLoadedTexturesCache();
  for (const texture of scene.textures.map((each) => each.getInternalTexture()))
    if (texture && !listed.includes(texture)) listed.push(texture);
}

/** Freezes the game from the loss of the WebGL context until it can be drawn again, and says so if that takes long. */
export function surviveContextLoss(
  canvas: HTMLCanvasElement,
  scene: Scene,
  freeze: Freeze,
  requestFrame: () => void,
): void {
  const { onContextLostObservable, onContextRestoredObservable } = scene.getEngine();
  const hasBrdf = (): boolean => scene.environmentBRDFTexture?.isReady() ?? true;

  onContextLostObservable.add(() => {
    const unfreeze = freeze();
    const timer = setTimeout(showMessage, PATIENCE_MS, true);
    // Chromium would flash it white.
    canvas.style.visibility = 'hidden';
    listEveryTexture(scene);

    onContextRestoredObservable.addOnce(() => {
      clearTimeout(timer);
      showMessage(false);
      canvas.style.visibility = '';
      // Its shaders must be compiled again first.
      scene.executeWhenReady(unfreeze);
      // Babylon starts to restore this texture only in the next frame, in which PBR materials are therefore black.
      scene.onAfterRenderObservable.addOnce(() => until(hasBrdf).then(requestFrame));
    });
  });
}

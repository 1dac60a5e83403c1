import type { Scene } from '@babylonjs/core/pure.js';
import type { Freeze } from './freeze.ts';

/** A browser that is going to restore a context usually does so within a second or two. */
const PATIENCE_MS = 4000;

function showMessage(isShown: boolean): void {
  document.querySelector('#lost')?.toggleAttribute('hidden', !isShown);
}

/** Freezes the game from the loss of the WebGL context until it can be drawn again, and says so if that takes long. */
export function freezeWhileContextIsLost(scene: Scene, freeze: Freeze): void {
  const { onContextLostObservable, onContextRestoredObservable } = scene.getEngine();
  onContextLostObservable.add(() => {
    const lift = freeze();
    const timer = setTimeout(showMessage, PATIENCE_MS, true);
    onContextRestoredObservable.addOnce(() => {
      clearTimeout(timer);
      showMessage(false);
      // Its shaders must be compiled again first.
      scene.executeWhenReady(lift);
    });
  });
}

import { EffectRenderer, type Mesh, type Scene } from '@babylonjs/core/pure.js';
import { until } from './engine.ts';
import { createFrost } from './frost.ts';
import { createGlass, type Pane } from './glass.ts';
import type { Viewport } from './viewport.ts';

/** Ambient motion barely shows through a blur, so most ambient frames reuse the last frost. */
const FRAMES_A_FROST = 8;

/** What is on the canvas: the scene, and the panes over its frost. */
export interface Picture {
  isReady(): boolean;
  resize(viewport: Viewport): void;
  /** Drivers finish compiling a shader only when it first draws. This draws nothing to see, with each of them. */
  warmUp(swatches: readonly Mesh[]): Promise<void>;
  /** Until then the glass is only tinted, so that the first frame does not wait for the blur to compile. */
  addFrost(): Promise<void>;
  /** Unless the change is `brisk`, the frost may lag behind it. */
  draw(panes: readonly Pane[], brisk: boolean): void;
}

export function createPicture(scene: Scene, samples: number): Picture {
  const engine = scene.getEngine();
  const renderer = new EffectRenderer(engine);
  const frost = createFrost(scene, renderer, samples);
  const glass = createGlass(renderer, frost.texture);
  let isFrosted = false;
  let framesSinceFrost = 0;

  // The scene would clear the screen before it draws the frost, and a tiled GPU would then store it and load it again.
  scene.autoClear = scene.autoClearDepthAndStencil = false;
  scene.onBeforeDrawPhaseObservable.add(() => engine.clear(scene.clearColor, true, true, true));
  // The frost is lost with the context.
  engine.onContextLostObservable.add(() => {
    framesSinceFrost = FRAMES_A_FROST;
  });

  function draw(panes: readonly Pane[], brisk: boolean): void {
    const refresh = isFrosted && (brisk || ++framesSinceFrost >= FRAMES_A_FROST);
    if (refresh) framesSinceFrost = 0;
    frost.prepare(refresh);
    engine.beginFrame();
    scene.render();
    glass.draw(panes);
    engine.endFrame();
  }

  return {
    draw,
    isReady: () => glass.isReady() && (!isFrosted || frost.isReady()),
    resize(viewport: Viewport): void {
      engine.setSize(Math.round(viewport.width * viewport.density), Math.round(viewport.height * viewport.density));
      frost.resize(viewport);
    },
    async addFrost(): Promise<void> {
      await until(frost.isReady);
      isFrosted = true;
    },
    async warmUp(swatches: readonly Mesh[]): Promise<void> {
      // Every one is asked each time, since asking is what starts a compilation.
      await until(() => [...swatches.map((mesh) => mesh.isReady(true)), glass.isReady()].every(Boolean));
      const speck = { x: 0, y: 0, width: 1, height: 1 };
      if (!document.hidden)
        draw([{ texture: frost.texture, rect: speck, opacity: 0, brightness: 0, frosted: false }], true);
      engine.flushFramebuffer();
      for (const swatch of swatches) swatch.setEnabled(false);
    },
  };
}

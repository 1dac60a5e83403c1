import { EffectRenderer, type Mesh, RenderingGroup, type Scene } from '@babylonjs/core/pure.js';
import { until } from './engine.ts';
import { createFrost } from './frost.ts';
import { createFrostSchedule, type FrameWork } from './frost-schedule.ts';
import { createGlass, type Pane } from './glass.ts';
import type { Viewport } from './viewport.ts';

/** Draws a whole frame: the scene, and then the HUD's panes, through which it shows blurred (the frost). */
export interface Renderer {
  isReady(): boolean;
  resize(viewport: Viewport): void;
  /** Drivers finish compiling a shader only when it first draws. This draws something invisible with each. */
  warmUp(warmUpMeshes: readonly Mesh[]): Promise<void>;
  /** Until then the glass is only tinted, so that the first frame does not wait for the blur to compile. */
  addFrost(): Promise<void>;
  draw(panes: readonly Pane[], work: FrameWork): void;
}

export function createRenderer(scene: Scene, samples: number): Renderer {
  const engine = scene.getEngine();
  const effects = new EffectRenderer(engine);
  const frost = createFrost(scene, effects, samples);
  const glass = createGlass(effects, frost.texture);
  let isFrosted = false;
  let nextFrostPass = createFrostSchedule();

  // The scene would clear the screen before it draws the frost, and a tiled GPU would then store it and load it again.
  scene.autoClear = scene.autoClearDepthAndStencil = false;
  scene.onBeforeDrawPhaseObservable.add(() => engine.clear(scene.clearColor, true, true, true));
  // What is hidden then fails the depth test, and is never written. A mesh that does not know its place has an index.
  scene.setRenderingOrder(
    0,
    (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex || RenderingGroup.frontToBackSortCompare(a, b),
  );
  // The frost is lost with the context.
  engine.onContextLostObservable.add(() => {
    nextFrostPass = createFrostSchedule();
  });

  function draw(panes: readonly Pane[], work: FrameWork): void {
    frost.prepare(isFrosted ? nextFrostPass(work) : undefined);
    engine.beginFrame();
    scene.render();
    glass.draw(panes, !isFrosted);
    engine.endFrame();
  }

  return {
    draw,
    isReady: () => glass.isReady() && (!isFrosted || frost.isReady()),
    resize(viewport: Viewport): void {
      engine.setSize(Math.round(viewport.width * viewport.density), Math.round(viewport.height * viewport.density));
      frost.resize(viewport);
      nextFrostPass = createFrostSchedule();
    },
    async addFrost(): Promise<void> {
      await until(frost.isReady);
      isFrosted = true;
    },
    async warmUp(warmUpMeshes: readonly Mesh[]): Promise<void> {
      // Every one is asked each time, since asking is what starts a compilation.
      await until(() => [...warmUpMeshes.map((mesh) => mesh.isReady(true)), glass.isReady()].every(Boolean));
      const offScreen = { x: -1, y: -1, width: 1, height: 1 };
      const pane = { texture: frost.texture, rect: offScreen, opacity: 1, brightness: 0 };
      if (!document.hidden) draw([pane], { hasSceneChanged: false, isAnimating: false, hasPainted: false });
      engine.flushFramebuffer();
      for (const mesh of warmUpMeshes) mesh.setEnabled(false);
    },
  };
}

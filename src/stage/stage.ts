import {
  type AssetContainer,
  Color4,
  EffectRenderer,
  Matrix,
  Quaternion,
  Scene,
  TransformNode,
  Vector3,
} from '@babylonjs/core/pure.js';
import type { Clock } from '../play/clock.ts';
import { type Atmosphere, createAtmosphere } from './atmosphere.ts';
import { aimCamera, createCamera, type Lens, SEAT, type Sight } from './camera.ts';
import { startGpu, until } from './engine.ts';
import { createFrost } from './frost.ts';
import { createGlass, type Pane } from './glass.ts';
import { createPacer, type Demand, type Pacer } from './pacer.ts';
import type { Room } from './room.ts';
import { createSurfaces, type Surfaces } from './surfaces.ts';
import { createTweens, type Tweens } from './tweens.ts';
import { type Viewport, watchViewport } from './viewport.ts';

const TURNTABLE_RADIANS_A_SECOND = 0.018;
/** Ambient motion barely shows through a blur, so most ambient frames reuse the last frost. */
const FRAMES_A_FROST = 8;

/** The HUD, as the stage sees it. */
export interface Overlay {
  /** Brings its textures up to date, and says where the table should show. */
  compose(): { readonly panes: readonly Pane[]; readonly lens: Lens };
  isMoving(): boolean;
  resize(): void;
}

/** Sets nodes from tweens and from `seconds` of ambient time, which stands still under reduced motion. */
export type Pose = (seconds: number) => void;

/** Takes the camera from the seat. It is given what the player would see. */
export type Director = (seat: Sight) => Sight;

export interface Stage extends Pacer {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly surfaces: Surfaces;
  /** These run on the game's clock. */
  readonly tweens: Tweens;
  readonly atmosphere: Atmosphere;
  viewport(): Viewport;
  isCalm(): boolean;
  setCalm(calm: boolean): void;
  /** Disposes of the room before it. */
  setRoom(room: Room): void;
  /** Hangs a table's props from the table anchor and poses them before each frame. Returns their removal. */
  addProps(props: AssetContainer, pose: Pose): () => void;
  setOverlay(overlay: Overlay): void;
  setDirector(director: Director | undefined): void;
  isDirected(): boolean;
  /** Waits for the shaders, draws the first frame and keeps drawing as needed. */
  open(): Promise<void>;
}

export function createStage(canvas: HTMLCanvasElement, clock: Clock): Stage {
  const { engine, samples, finished } = startGpu(canvas);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  // The HUD reads the pointer itself, and nothing in the room is picked.
  scene.detachControl();
  const seat = createCamera(scene);
  const table = new TransformNode('table', scene);
  const renderer = new EffectRenderer(engine);
  const frost = createFrost(scene, renderer, samples);
  const surfaces = createSurfaces(scene);
  const glass = createGlass(renderer, frost.texture);
  const tweens = createTweens(clock);
  const atmosphere = createAtmosphere(tweens, () => calm);
  const pacer = createPacer({ draw, finished });
  const raiseCurtain = pacer.suspend();
  const poses = new Set<Pose>();
  let room: Room | undefined;
  let overlay: Overlay | undefined;
  let director: Director | undefined;
  let calm = false;
  let frostAge = Number.POSITIVE_INFINITY;
  let viewport = watchViewport(canvas, (changed) => {
    viewport = changed;
    fitCanvas();
    overlay?.resize();
    requestFrame();
  });

  function fitCanvas(): void {
    engine.setSize(Math.round(viewport.width * viewport.density), Math.round(viewport.height * viewport.density));
    frost.resize(viewport);
  }

  function requestFrame(): void {
    frostAge = Number.POSITIVE_INFINITY;
    pacer.requestFrame();
  }

  function poseAll({ turntable, pose: poseRoom }: Room): void {
    const seconds = calm ? 0 : performance.now() / 1000;
    if (turntable) turntable.rotation = new Vector3(0, seconds * TURNTABLE_RADIANS_A_SECOND, 0);
    poseRoom?.(seconds);
    for (const pose of poses) {
      try {
        pose(seconds);
      } catch (error) {
        // A broken animation must not take the HUD, and so the game, down with it.
        poses.delete(pose);
        reportError(error);
      }
    }
  }

  function render(panes: readonly Pane[], refreshFrost: boolean): void {
    frost.prepare(scene.activeCamera ?? seat, refreshFrost);
    engine.beginFrame();
    scene.render();
    glass.draw(panes);
    engine.endFrame();
  }

  /** Drivers finish compiling a shader only when it first draws. Drawing nothing now does that while models load. */
  async function warmUp(): Promise<void> {
    const swatches = surfaces.swatches();
    // Every one is asked each time, since asking is what starts a compilation.
    const isReady = (): boolean =>
      [...swatches.map((mesh) => mesh.isReady(true)), frost.isReady(), glass.isReady()].every(Boolean);
    await until(isReady);
    const speck = { x: 0, y: 0, width: 1, height: 1 };
    if (!document.hidden)
      render([{ texture: frost.texture, rect: speck, opacity: 0, brightness: 0, frosted: false }], true);
    engine.flushFramebuffer();
    for (const swatch of swatches) swatch.setEnabled(false);
  }

  function draw(): Demand {
    if (!room || !overlay) return 'still';
    // Only after a lost context.
    if (!glass.isReady()) return 'animating';
    // Asked before drawing, so that a motion's last frame shows it at rest.
    const sceneMoving = tweens.isMoving();
    const overlayMoving = overlay.isMoving();
    const { panes, lens } = overlay.compose();
    const { fog, exposure, shake } = atmosphere.weather(room.rig);
    const tableToWorld = table.computeWorldMatrix();
    poseAll(room);
    const seated = { ...SEAT, ...room.seat, lens: { ...lens, x: lens.x + shake } };
    const sight = director?.(seated) ?? seated;
    aimCamera(seat, tableToWorld, sight, viewport);
    surfaces.light({ ...room.rig, fog, exposure, eye: sight.eye, toTable: Matrix.Invert(tableToWorld) });
    scene.clearColor = new Color4(...fog, 1);

    const refreshFrost = frostAge >= FRAMES_A_FROST;
    frostAge = sceneMoving || director ? FRAMES_A_FROST : refreshFrost ? 1 : frostAge + 1;
    render(panes, refreshFrost);
    if (sceneMoving || overlayMoving || overlay.isMoving()) return 'animating';
    return calm ? 'still' : 'ambient';
  }

  fitCanvas();
  const warmedUp = warmUp();
  engine.onContextLostObservable.add(() => engine.onContextRestoredObservable.addOnce(pacer.suspend()));
  engine.onContextRestoredObservable.add(requestFrame);

  return {
    canvas,
    scene,
    surfaces,
    tweens,
    atmosphere,
    requestFrame,
    suspend: pacer.suspend,
    viewport: () => viewport,
    isCalm: () => calm,
    setCalm(next: boolean): void {
      calm = next;
      requestFrame();
    },
    setRoom(next: Room): void {
      room?.container.dispose();
      room = next;
      next.container.addAllToScene();
      scene.activeCamera = seat;
      table.rotationQuaternion = new Quaternion();
      next.anchor.computeWorldMatrix(true).decompose(table.scaling, table.rotationQuaternion, table.position);
      scene.executeWhenReady(requestFrame);
    },
    addProps(props: AssetContainer, pose: Pose): () => void {
      props.addAllToScene();
      for (const root of props.rootNodes) root.parent = table;
      poses.add(pose);
      requestFrame();
      return () => {
        poses.delete(pose);
        props.dispose();
      };
    },
    setOverlay(next: Overlay): void {
      overlay = next;
    },
    setDirector(next: Director | undefined): void {
      director = next;
      requestFrame();
    },
    isDirected: () => !!director,
    async open(): Promise<void> {
      await warmedUp;
      await until(() => scene.isReady());
      raiseCurtain();
      await new Promise((drawn) => engine.onEndFrameObservable.addOnce(drawn));
    },
  };
}

import {
  type AssetContainer,
  Color4,
  Matrix,
  Quaternion,
  Scene,
  TransformNode,
  Vector3,
} from '@babylonjs/core/pure.js';
import type { Clock } from '../play/clock.ts';
import { aimCamera, type CameraView, createCamera, type Lens, SEAT } from './camera.ts';
import { surviveContextLoss } from './context-loss.ts';
import { startGpu, until } from './engine.ts';
import { createFreeze, type Freeze } from './freeze.ts';
import type { Pane } from './glass.ts';
import type { Lighting, LightRig } from './light-rig.ts';
import { createMaterials, type Materials } from './materials.ts';
import { createPacer, type FrameNeed, type Pacer, watchInput } from './pacer.ts';
import { createRenderer } from './renderer.ts';
import { type Room, TURNTABLE_RADIANS_A_SECOND } from './room.ts';
import { createTweens, type Tweens } from './tweens.ts';
import { type Rect, type Viewport, watchViewport } from './viewport.ts';

const EVERY_LAYER = 0x0fffffff;

/** The HUD, as the stage sees it. */
interface Overlay {
  /** Brings its textures up to date, and says where the table should show. */
  compose(): {
    readonly panes: readonly Pane[];
    readonly lens: Lens;
    readonly tableArea: Rect;
    readonly hasPainted: boolean;
  };
  /** Whether the picture last composed was in mid-motion, or left some painting for the next. */
  isMoving(): boolean;
  resize(): void;
}

/** Sets nodes from tweens and from `seconds` of ambient time, which stands still under reduced motion. */
export type Pose = (seconds: number) => void;

/** Moves the camera, for a tour or the free camera. It is given the player's usual view. */
export type CameraController = (usual: CameraView) => CameraView;

/** What a table's stagings do to each frame, in this order. */
interface FrameHooks {
  view(seat: CameraView, tableArea: Rect): CameraView;
  readonly pose: Pose;
  light(rig: LightRig): Lighting;
}

export interface Stage extends Pacer {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  /** Its children are in table space. */
  readonly table: TransformNode;
  readonly materials: Materials;
  /** These run on the game's clock. */
  readonly tweens: Tweens;
  readonly freeze: Freeze;
  viewport(): Viewport;
  isCalm(): boolean;
  setCalm(calm: boolean): void;
  /** Disposes of the room before it, unless this is another arrangement of the same. */
  setRoom(room: Room): void;
  /**
   * Hangs a table's props from the table anchor and poses them before each frame, those that `follow` others last.
   * Returns what removes them.
   */
  addProps(props: AssetContainer, pose: Pose, follow?: boolean): () => void;
  /** Says how far from its middle the props hide the felt, in this room and the next. */
  coverFelt(radius: number): void;
  setOverlay(overlay: Overlay): void;
  setFrameHooks(hooks: FrameHooks | undefined): void;
  setCameraController(controller: CameraController | undefined): void;
  /** False while a controller has moved the camera from the player's seat. */
  isSeated(): boolean;
  /** Waits for the shaders, draws the first frame and keeps drawing as needed. */
  open(): Promise<void>;
}

export function createStage(canvas: HTMLCanvasElement, clock: Clock): Stage {
  const { engine, samples, finished } = startGpu(canvas);
  // These maps keep a key for every mesh that there has ever been.
  const scene = new Scene(engine, { useMaterialMeshMap: false, useGeometryUniqueIdsMap: false });
  scene.useRightHandedSystem = true;
  // The HUD reads the pointer itself, and nothing in the room is picked.
  scene.detachControl();
  const camera = createCamera(scene);
  const table = new TransformNode('table', scene);
  const renderer = createRenderer(scene, samples);
  const materials = createMaterials(scene);
  const tweens = createTweens(clock);
  const pacer = createPacer({ draw, finished }, watchInput());
  const freeze = createFreeze(canvas.parentElement ?? canvas, clock, pacer);
  const startDrawing = pacer.suspend();
  const [leaders, followers] = [new Set<Pose>(), new Set<Pose>()];
  const lastEye = new Vector3();
  let room: Room | undefined;
  let leaveRoom: (() => void) | undefined;
  let overlay: Overlay | undefined;
  let controller: CameraController | undefined;
  let hooks: FrameHooks | undefined;
  let isSeated = true;
  let calm = false;
  let matRadius = 0;
  /** A requested frame may change the scene, so the frost is drawn again for it. */
  let asked = false;
  let sceneWasMoving = false;
  let viewport = watchViewport(canvas, (changed) => {
    viewport = changed;
    renderer.resize(viewport);
    overlay?.resize();
    requestFrame();
  });

  function requestFrame(): void {
    asked = true;
    pacer.requestFrame();
  }

  function poseAll({ turntable, pose: poseRoom }: Room): void {
    const seconds = calm ? 0 : performance.now() / 1000;
    if (turntable) turntable.rotation = new Vector3(0, seconds * TURNTABLE_RADIANS_A_SECOND, 0);
    poseRoom?.(seconds);
    poseEach(leaders, seconds);
    hooks?.pose(seconds);
    poseEach(followers, seconds);
  }

  function poseEach(poses: Set<Pose>, seconds: number): void {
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

  function draw(): FrameNeed {
    if (!room || !overlay) return 'still';
    // Only after a lost context.
    if (!renderer.isReady()) return 'animating';
    // Asked before drawing, so that a motion's last frame shows it at rest.
    const sceneMoving = tweens.isMoving();
    const { panes, lens, tableArea, hasPainted } = overlay.compose();
    const tableToWorld = table.computeWorldMatrix();
    const seat = { ...SEAT, ...room.seat, lens };
    const seated = hooks?.view(seat, tableArea) ?? seat;
    const cameraView = controller?.(seated) ?? seated;
    isSeated = cameraView === seated;
    poseAll(room);
    const isTouring = !isSeated && !cameraView.eye.equals(lastEye);
    lastEye.copyFrom(cameraView.eye);
    aimCamera(camera, tableToWorld, cameraView, viewport, room.depthRange);
    const lighting: Lighting = hooks?.light(room.rig) ?? room.rig;
    materials.light({
      ...lighting,
      eye: cameraView.eye,
      toTable: Matrix.Invert(tableToWorld),
    });
    scene.clearColor = new Color4(...lighting.fog, 1);
    // A blackout leaves nothing to draw.
    camera.layerMask = lighting.gain?.slice(0, 3).every((level) => level === 0) ? 0 : EVERY_LAYER;

    const isAnimating = sceneMoving || tweens.isMoving() || overlay.isMoving();
    renderer.draw(panes, {
      hasSceneChanged: asked || sceneMoving || sceneWasMoving || isTouring,
      isAnimating,
      hasPainted,
    });
    [asked, sceneWasMoving] = [false, sceneMoving];
    if (isAnimating) return 'animating';
    if (calm) return 'still';
    return isTouring ? 'touring' : 'ambient';
  }

  renderer.resize(viewport);
  const warmedUp = renderer.warmUp(materials.warmUpMeshes());
  surviveContextLoss(canvas, scene, freeze, requestFrame);

  return {
    canvas,
    scene,
    table,
    materials,
    tweens,
    freeze,
    requestFrame,
    suspend: pacer.suspend,
    viewport: () => viewport,
    isCalm: () => calm,
    setCalm(next: boolean): void {
      calm = next;
      requestFrame();
    },
    setRoom(next: Room): void {
      leaveRoom?.();
      if (room?.container === next.container) next.container.removeAllFromScene();
      else room?.container.dispose();
      room = next;
      next.container.addAllToScene();
      leaveRoom = next.enter?.(requestFrame);
      next.coverFelt?.(matRadius);
      scene.activeCamera = camera;
      table.rotationQuaternion = new Quaternion();
      next.anchor.computeWorldMatrix(true).decompose(table.scaling, table.rotationQuaternion, table.position);
      asked = true;
      scene.executeWhenReady(requestFrame);
    },
    addProps(props: AssetContainer, pose: Pose, follow?: boolean): () => void {
      const poses = follow ? followers : leaders;
      props.addAllToScene();
      for (const root of props.rootNodes) root.parent = table;
      poses.add(pose);
      requestFrame();
      return () => {
        poses.delete(pose);
        props.dispose();
      };
    },
    coverFelt(radius: number): void {
      matRadius = radius;
      room?.coverFelt?.(radius);
    },
    setOverlay(next: Overlay): void {
      overlay = next;
    },
    setFrameHooks(next: FrameHooks | undefined): void {
      hooks = next;
    },
    setCameraController(next: CameraController | undefined): void {
      controller = next;
      requestFrame();
    },
    isSeated: () => isSeated,
    async open(): Promise<void> {
      await warmedUp;
      await until(() => scene.isReady());
      startDrawing();
      await new Promise((drawn) => engine.onEndFrameObservable.addOnce(drawn));
      renderer.addFrost().then(requestFrame);
    },
  };
}

import { Clamp, Matrix, Ray, Vector3 } from '@babylonjs/core/pure.js';
import type { Bounds } from '../../../rooms/survey/survey.ts';
import { axesOf, cameraViewFrom, eyeOf, type Orbit, orbitOf, type Viewpoint } from '../../../rooms/viewpoints.ts';
import type { CameraView } from '../../../stage/camera.ts';
import type { Stage } from '../../../stage/stage.ts';

const RADIANS_A_PIXEL = 0.005;
const STEEPEST = 1.5;
const STRAIGHT_DOWN = 1.5697;
const WIDE_FOV = 0.9;
/** In metres. Zooming in further carries the camera forward, and so through walls. */
const NEAREST_PIVOT = 1.5;
const FARTHEST_PIVOT = 1e5;
const NEAR = 0.1;

/** The editor's camera. Unlike the game's others it is in the world, so it stays put while the table is moved. */
export interface EditorCamera {
  viewpoint(): Viewpoint;
  /** For the stage. */
  view(): CameraView;
  show(viewpoint: Pick<Viewpoint, 'eye' | 'target'> & { readonly fov?: number }): void;
  /** Fits these bounds, from the side that it is on now. */
  frame(bounds: Bounds): void;
  /** Looks straight down on these bounds, with all that is higher than `cut` left out. */
  lookDown(bounds: Bounds, cut: number): void;
  /** Defined while it looks straight down. */
  cut(): number | undefined;
  setCut(height: number): void;
  setFov(fov: number): void;
  /** In CSS pixels. It circles its pivot, or turns where it stands. */
  turn(across: number, down: number, isInPlace: boolean): void;
  slide(across: number, down: number): void;
  zoom(factor: number): void;
  /** Rightwards, up and ahead, in strides that grow with the distance to its pivot. */
  fly(right: number, up: number, ahead: number): void;
  /** Moves the pivot to what `distanceTo` finds in the middle of the view, if the camera has left the last one. */
  refocus(distanceTo: (ray: Ray) => number | undefined): void;
  /** Through a point of the canvas, from where the picture starts. */
  rayThrough(x: number, y: number): Ray;
  /** Where a point of the world is on the canvas. Undefined if it is behind the camera. */
  project(point: Vector3): { readonly x: number; readonly y: number } | undefined;
  /** CSS pixels for a metre that is a metre away. */
  focalLength(): number;
}

export function createEditorCamera(stage: Pick<Stage, 'table' | 'viewport' | 'requestFrame'>): EditorCamera {
  let orbit: Orbit = { target: Vector3.Zero(), yaw: 0, pitch: 0.5, distance: 5 };
  let fov = WIDE_FOV;
  let cut: number | undefined;
  let hasPivot = true;

  function focalLength(): number {
    const { width, height } = stage.viewport();
    return Math.min(width, height) / 2 / Math.tan(fov / 2);
  }

  const axes = (): ReturnType<typeof axesOf> => axesOf({ eye: eyeOf(orbit), target: orbit.target });

  /** From afar, a near plane that stayed close would leave too little depth to tell faces apart. */
  const near = (): number => Math.max(NEAR, orbit.distance / 200, cut === undefined ? 0 : eyeOf(orbit).y - cut);

  function move(change: Partial<Orbit>): void {
    orbit = { ...orbit, ...change };
    stage.requestFrame();
  }

  function shift(by: Vector3): void {
    hasPivot = false;
    move({ target: orbit.target.add(by) });
  }

  function settle(next: Partial<Orbit>, nextFov: number, nextCut?: number): void {
    [fov, cut, hasPivot] = [nextFov, nextCut, true];
    move(next);
  }

  function slide(across: number, down: number): void {
    const { right, up } = axes();
    shift(
      up
        .scale(down)
        .subtract(right.scale(across))
        .scale(orbit.distance / focalLength()),
    );
  }

  function turn(across: number, down: number, isInPlace: boolean): void {
    const eye = eyeOf(orbit);
    const pitch = Clamp(orbit.pitch + down * RADIANS_A_PIXEL, -STEEPEST, STEEPEST);
    move({ yaw: orbit.yaw - across * RADIANS_A_PIXEL, pitch });
    if (isInPlace) shift(eye.subtract(eyeOf(orbit)));
  }

  function rayThrough(x: number, y: number): Ray {
    const { width, height } = stage.viewport();
    const { ahead, right, up } = axes();
    const through = ahead
      .add(right.scale((x - width / 2) / focalLength()))
      .add(up.scale((height / 2 - y) / focalLength()));
    return new Ray(eyeOf(orbit).add(through.scale(near())), through.normalize());
  }

  return {
    ...{ slide, rayThrough, focalLength },
    viewpoint: () => ({ eye: eyeOf(orbit), target: orbit.target, fov }),
    view(): CameraView {
      const toTable = Matrix.Invert(stage.table.computeWorldMatrix(true));
      const inTable = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, toTable);
      const viewpoint = { eye: inTable(eyeOf(orbit)), target: inTable(orbit.target), fov };
      return { ...cameraViewFrom(viewpoint, stage.viewport()), near: near() / stage.table.scaling.x };
    },
    show(viewpoint): void {
      const next = orbitOf(viewpoint);
      const pitch = Clamp(next.pitch, -STEEPEST, STEEPEST);
      settle({ ...next, pitch, distance: next.distance || NEAREST_PIVOT }, viewpoint.fov ?? WIDE_FOV);
    },
    frame({ min, max }): void {
      const distance = Vector3.Distance(min, max) / 2 / Math.sin(WIDE_FOV / 2);
      settle({ target: Vector3.Center(min, max), pitch: 0.6, distance }, WIDE_FOV);
    },
    lookDown({ min, max }, height): void {
      const { x, z } = Vector3.Center(min, max);
      const distance = (0.55 * Math.max(max.x - min.x, max.z - min.z)) / Math.tan(WIDE_FOV / 2);
      settle({ target: new Vector3(x, height, z), yaw: 0, pitch: STRAIGHT_DOWN, distance }, WIDE_FOV, height);
    },
    cut: () => cut,
    setCut(height): void {
      cut = height;
      move({ target: new Vector3(orbit.target.x, height, orbit.target.z) });
    },
    setFov(next): void {
      fov = next;
      stage.requestFrame();
    },
    turn: (across, down, isInPlace) => (cut === undefined ? turn(across, down, isInPlace) : slide(across, down)),
    zoom(factor): void {
      const wanted = orbit.distance * factor;
      move({ distance: Clamp(wanted, NEAREST_PIVOT, FARTHEST_PIVOT) });
      if (wanted < NEAREST_PIVOT && cut === undefined) shift(axes().ahead.scale(NEAREST_PIVOT - wanted));
    },
    fly(across, rise, forward): void {
      const { ahead, right, up } = axes();
      const way = cut === undefined ? ahead.scale(forward).addInPlaceFromFloats(0, rise, 0) : up.scale(forward);
      shift(way.add(right.scale(across)).scale(Clamp(orbit.distance / 2, 2.5, 200)));
    },
    refocus(distanceTo): void {
      const [eye, { ahead }] = [eyeOf(orbit), axes()];
      const found = hasPivot || cut !== undefined ? undefined : distanceTo(new Ray(eye, ahead));
      if (found === undefined) return;
      const distance = Math.max(NEAREST_PIVOT, found);
      settle({ target: eye.add(ahead.scale(distance)), distance }, fov);
    },
    project(point) {
      const { width, height } = stage.viewport();
      const [{ ahead, right, up }, offset] = [axes(), point.subtract(eyeOf(orbit))];
      const scale = focalLength() / offset.dot(ahead);
      if (offset.dot(ahead) < NEAR) return undefined;
      return { x: width / 2 + offset.dot(right) * scale, y: height / 2 - offset.dot(up) * scale };
    },
  };
}

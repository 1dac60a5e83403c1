import { Clamp, Vector3 } from '@babylonjs/core/pure.js';
import { EYE } from '../stage/camera.ts';
import type { Stage } from '../stage/stage.ts';
import { downloadBlob } from '../ui/files.ts';
import { stemOf } from './files.ts';
import { bindGestures } from './gestures.ts';
import type { RoomSwitcher } from './room-switcher.ts';
import { plainTour, type Tour } from './tour/tour.ts';
import {
  axesOf,
  CLOSEST,
  cameraViewFrom,
  eyeOf,
  type Orbit,
  orbitOf,
  USUAL_FOV,
  type Viewpoint,
} from './viewpoints.ts';

const RADIANS_A_PIXEL = 0.005;
/** A built-in room has nothing under its floor or over its lamp. */
const PITCH = { least: -1.2, leastBuiltIn: -0.05, overhead: 1.5707, steep: 1.3 };
/** From above, all that is higher than this over the felt is cut away, so that a ceiling hides nothing. */
const HEADROOM = 1.9;
const NEAREST_PIVOT = 0.8;
/** Indoors, a wider orbit would take the camera through the walls at the first drag. */
const INDOOR_PIVOT = 1.5;

type Pose = Orbit & Pick<Viewpoint, 'fov' | 'subject'>;

const USUAL_LENS = { fov: USUAL_FOV, subject: undefined };
const AT_THE_TABLE: Pose = { ...orbitOf({ eye: EYE, target: new Vector3(0, 0, -0.4) }), distance: 5, ...USUAL_LENS };

/** Where a designer's tour opens. */
function openingOf({ shots: [shot], isIndoors }: Tour): Pose {
  if (!shot) return AT_THE_TABLE;
  const { eye, fov, subject } = shot;
  const target = isIndoors && !subject ? eye.add(axesOf(shot).ahead.scale(INDOOR_PIVOT)) : shot.target;
  return { ...orbitOf({ eye, target }), fov, subject };
}

export interface FreeCamera {
  toggleOverhead(): void;
  savePng(): void;
  close(): void;
}

export interface FreeCameraListener {
  onTilted(isOverhead: boolean): void;
  /** The player has asked to go back. */
  onDone(): void;
}

/** Hands the camera to the player. */
export function openFreeCamera(
  stage: Stage,
  switcher: RoomSwitcher,
  { onTilted, onDone }: FreeCameraListener,
  complain: (text: string) => void,
): FreeCamera {
  const listening = new AbortController();
  const room = switcher.room();
  const isOverhead = (): boolean => orbit.pitch > PITCH.steep;
  const viewpoint = (): Viewpoint => ({ ...orbit, eye: eyeOf(orbit) });
  const leastPitch = room.planTour ? PITCH.least : PITCH.leastBuiltIn;
  let { extent, isIndoors } = plainTour(room);
  let home = AT_THE_TABLE;
  let orbit = home;

  function move(change: Partial<Pose>): void {
    const wasOverhead = isOverhead();
    orbit = { ...orbit, ...change };
    if (isOverhead() !== wasOverhead) onTilted(isOverhead());
    stage.requestFrame();
  }

  function close(): void {
    listening.abort();
    switcher.controlCamera(undefined);
  }

  function slide(across: number, down: number): void {
    const { scale } = cameraViewFrom(viewpoint(), stage.viewport()).lens;
    const [sin, cos] = [Math.sin(orbit.yaw), Math.cos(orbit.yaw)];
    shift(new Vector3(-across * cos - down * sin, 0, across * sin - down * cos).scale(1 / scale));
  }

  /** Within reach of the room and of the table, which may stand apart. */
  function shift(step: Vector3): void {
    const corner = Vector3.One().scale(Math.max(extent.radius, extent.middle.length() + 1));
    move({ target: Vector3.Clamp(orbit.target.add(step), extent.middle.subtract(corner), extent.middle.add(corner)) });
  }

  /** In a designer's room, a zoom goes on past its pivot, and so up stairs and into other rooms. */
  function zoom(factor: number): void {
    const wanted = orbit.distance * factor;
    const farthest = Math.max(4 * extent.radius, 2 * home.distance);
    move({ distance: Clamp(wanted, NEAREST_PIVOT, farthest) });
    if (wanted < NEAREST_PIVOT && room.planTour) shift(axesOf(viewpoint()).ahead.scale(3 * (NEAREST_PIVOT - wanted)));
  }

  function overhead(): Pose {
    const target = new Vector3(extent.middle.x, 0, extent.middle.z);
    return { target, yaw: 0, pitch: PITCH.overhead, distance: extent.radius / Math.tan(USUAL_FOV / 2), ...USUAL_LENS };
  }

  function nearPlane(): number {
    const top = isIndoors ? orbit.target.y + HEADROOM : extent.middle.y + extent.radius;
    return Math.max(CLOSEST, isOverhead() ? eyeOf(orbit).y - top : 0);
  }

  function adopt(tour: Tour): void {
    const isUntouched = orbit === home;
    ({ extent, isIndoors } = tour);
    home = openingOf(tour);
    if (isUntouched && !listening.signal.aborted) move(home);
  }

  bindGestures(
    stage.canvas,
    {
      slide,
      leave: onDone,
      turn: (across, down) =>
        move({
          yaw: orbit.yaw - across * RADIANS_A_PIXEL,
          pitch: Clamp(orbit.pitch + down * RADIANS_A_PIXEL, leastPitch, PITCH.overhead),
        }),
      zoom,
    },
    listening.signal,
  );
  switcher.controlCamera(() => cameraViewFrom({ ...viewpoint(), near: nearPlane() }, stage.viewport()));
  room.planTour?.().then(adopt, console.warn);
  // Motion runs on the game's clock, which is held meanwhile, and would stop halfway.
  stage.tweens.finish();

  return {
    close,
    toggleOverhead: () => move(isOverhead() ? home : overhead()),
    savePng(): void {
      const name = `${stemOf(switcher.room().name)}.png`;
      // At this moment the canvas holds the room, and the HUD has yet to be drawn over it.
      stage.scene.onAfterRenderObservable.addOnce(() =>
        stage.canvas.toBlob((png) =>
          png ? downloadBlob(name, png) : complain('This browser could not make the picture.'),
        ),
      );
      stage.requestFrame();
    },
  };
}

import { Clamp, Vector3 } from '@babylonjs/core/pure.js';
import { EYE } from '../stage/camera.ts';
import type { Stage } from '../stage/stage.ts';
import { downloadBlob } from '../ui/files.ts';
import { stemOf } from './files.ts';
import { bindGestures } from './gestures.ts';
import type { RoomSwitcher } from './room-switcher.ts';
import { CLOSEST, cameraViewFrom, eyeOf, type Orbit, orbitOf, USUAL_FOV } from './viewpoints.ts';

const RADIANS_A_PIXEL = 0.005;
const PITCH = { least: -0.05, overhead: 1.5707, steep: 1.3 };
/** From above, all that is higher than this over the felt is cut away, so that a ceiling hides nothing. */
const HEADROOM = 1.9;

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
  const home: Orbit = { ...orbitOf({ eye: EYE, target: new Vector3(0, 0, -0.4) }), distance: 5 };
  const reach = (): number => switcher.room().reach;
  const isOverhead = (): boolean => orbit.pitch > PITCH.steep;
  const viewpoint = (): Parameters<typeof cameraViewFrom>[0] => ({
    eye: eyeOf(orbit),
    target: orbit.target,
    fov: USUAL_FOV,
  });
  let orbit = home;

  function move(change: Partial<Orbit>): void {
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
    const { x, y, z } = orbit.target;
    const within = (value: number): number => Clamp(value, -reach(), reach());
    move({
      target: new Vector3(
        within(x - (across * cos + down * sin) / scale),
        y,
        within(z + (across * sin - down * cos) / scale),
      ),
    });
  }

  bindGestures(
    stage.canvas,
    {
      slide,
      leave: onDone,
      turn: (across, down) =>
        move({
          yaw: orbit.yaw - across * RADIANS_A_PIXEL,
          pitch: Clamp(orbit.pitch + down * RADIANS_A_PIXEL, PITCH.least, PITCH.overhead),
        }),
      zoom: (factor) => move({ distance: Clamp(orbit.distance * factor, 0.8, reach() * 4) }),
    },
    listening.signal,
  );
  switcher.controlCamera(() => ({
    ...cameraViewFrom(viewpoint(), stage.viewport()),
    near: Math.max(CLOSEST, isOverhead() ? orbit.distance - HEADROOM : 0),
  }));
  // Motion runs on the game's clock, which is held meanwhile, and would stop halfway.
  stage.tweens.finish();

  return {
    close,
    toggleOverhead: () =>
      move(
        isOverhead()
          ? home
          : { target: Vector3.Zero(), yaw: 0, pitch: PITCH.overhead, distance: reach() / Math.tan(USUAL_FOV / 2) },
      ),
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

import { Clamp, Vector3 } from '@babylonjs/core/pure.js';
import { stemOf } from '../../rooms/files.ts';
import { CLOSEST, cameraViewFrom, eyeOf, type Orbit, orbitOf, USUAL_FOV } from '../../rooms/viewpoints.ts';
import { EYE } from '../../stage/camera.ts';
import { downloadBlob } from '../../ui/files.ts';
import type { Venue } from './door.ts';
import type { Gallery } from './gallery.ts';
import { bindGestures } from './gestures.ts';

const RADIANS_A_PIXEL = 0.005;
const PITCH = { least: -0.05, overhead: 1.5707, steep: 1.3 };
/** From above, all that is higher than this over the felt is cut away, so that a ceiling hides nothing. */
const HEADROOM = 1.9;
const NO_PICTURE = { text: 'This browser could not make the picture.' };

export interface FreeCamera {
  isOverhead(): boolean;
  setOverhead(overhead: boolean): void;
  savePng(): void;
  close(): void;
}

/** Pauses the game and hands the camera to the player. */
export function openFreeCamera(
  { stage, clock, render, app }: Venue,
  gallery: Gallery,
  onClosed: () => void,
): FreeCamera {
  const listening = new AbortController();
  const release = clock.hold();
  const home: Orbit = { ...orbitOf({ eye: EYE, target: new Vector3(0, 0, -0.4) }), distance: 5 };
  const reach = (): number => gallery.room().reach;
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
    if (isOverhead() === wasOverhead) stage.requestFrame();
    else render();
  }

  function close(): void {
    listening.abort();
    release();
    gallery.direct(undefined);
    onClosed();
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
      leave: close,
      turn: (across, down) =>
        move({
          yaw: orbit.yaw - across * RADIANS_A_PIXEL,
          pitch: Clamp(orbit.pitch + down * RADIANS_A_PIXEL, PITCH.least, PITCH.overhead),
        }),
      zoom: (factor) => move({ distance: Clamp(orbit.distance * factor, 0.8, reach() * 4) }),
    },
    listening.signal,
  );
  gallery.direct(() => ({
    ...cameraViewFrom(viewpoint(), stage.viewport()),
    near: Math.max(CLOSEST, isOverhead() ? orbit.distance - HEADROOM : 0),
  }));
  // Motion runs on the held clock, and would stop halfway.
  stage.tweens.finish();

  return {
    close,
    isOverhead,
    setOverhead: (overhead) =>
      move(
        overhead
          ? { target: Vector3.Zero(), yaw: 0, pitch: PITCH.overhead, distance: reach() / Math.tan(USUAL_FOV / 2) }
          : home,
      ),
    savePng(): void {
      const name = `${stemOf(gallery.room().name)}.png`;
      // At this moment the canvas holds the room, and the HUD has yet to be drawn over it.
      stage.scene.onAfterRenderObservable.addOnce(() =>
        stage.canvas.toBlob((png) =>
          png ? downloadBlob(name, png) : app.send({ type: 'notify', notice: NO_PICTURE }),
        ),
      );
      stage.requestFrame();
    },
  };
}

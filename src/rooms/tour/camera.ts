import type { Clock } from '../../play/clock.ts';
import type { CameraView } from '../../stage/camera.ts';
import type { Stage } from '../../stage/stage.ts';
import { easeInOut } from '../../stage/tweens.ts';
import type { TourStop } from '../loaded-room.ts';
import type { RoomSwitcher } from '../room-switcher.ts';
import { between, cameraViewFrom, eyeOf, orbitOf } from '../viewpoints.ts';

const TRAVEL_MS = 2600;
/** Radians that the camera drifts round its target during a stop. */
const DRIFT = 0.1;

export interface TourCamera {
  /** Past the room's last stop is the player's seat. */
  moveTo(stop: number): void;
  release(): void;
}

/** Takes the camera to the first stop of whichever room is on show. */
export function takeTourCamera(stage: Stage, switcher: RoomSwitcher, clock: Clock, stopMs: number): TourCamera {
  let stop = 0;
  let since = clock.now();
  let from: CameraView | undefined;
  let last: CameraView | undefined;

  function viewAt(here: TourStop, elapsed: number): CameraView {
    const orbit = orbitOf(here);
    const drift = stage.isCalm() ? 0 : DRIFT * (Math.min(1, elapsed / stopMs) - 0.5);
    return cameraViewFrom({ ...here, eye: eyeOf({ ...orbit, yaw: orbit.yaw + drift }) }, stage.viewport());
  }

  switcher.controlCamera((seat) => {
    const [here, elapsed] = [switcher.room().stops[stop], clock.now() - since];
    const to = here ? viewAt(here, elapsed) : seat;
    last = from && elapsed < TRAVEL_MS && !stage.isCalm() ? between(from, to, easeInOut(elapsed / TRAVEL_MS)) : to;
    return last;
  });
  return {
    release: () => switcher.controlCamera(undefined),
    moveTo(next: number): void {
      [stop, from, since] = [next, last, clock.now()];
    },
  };
}

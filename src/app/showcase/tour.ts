import type { TourStop } from '../../rooms/loaded-room.ts';
import { between, cameraViewFrom, eyeOf, orbitOf } from '../../rooms/viewpoints.ts';
import type { CameraView } from '../../stage/camera.ts';
import { easeInOut } from '../../stage/tweens.ts';
import { afterUnbraked } from '../brake.ts';
import type { Venue } from './door.ts';
import type { Gallery } from './gallery.ts';

const TOUR_MS = { stop: 7000, seat: 20_000, travel: 2600 } as const;
/** Radians that the camera drifts round its target during a stop. */
const DRIFT = 0.1;

export interface Tour {
  /** Nothing while the camera is in the seat, watching the game. */
  stop(): TourStop | undefined;
  end(): void;
}

/** Visits each stop of whichever room is on show, then the seat, and round again. It keeps real time at any speed. */
export function startTour({ stage, render }: Pick<Venue, 'stage' | 'render'>, gallery: Gallery): Tour {
  let leg = 0;
  let since = performance.now();
  let from: CameraView | undefined;
  let last: CameraView | undefined;
  let cancel = afterUnbraked(TOUR_MS.stop, moveOn);
  const stop = (): TourStop | undefined => gallery.room().stops[leg];

  function moveOn(): void {
    leg = stop() ? leg + 1 : 0;
    [from, since] = [last, performance.now()];
    cancel = afterUnbraked(stop() ? TOUR_MS.stop : TOUR_MS.seat, moveOn);
    render();
  }

  function sightAt(here: TourStop, elapsed: number): CameraView {
    const orbit = orbitOf(here);
    const drift = stage.isCalm() ? 0 : DRIFT * (Math.min(1, elapsed / TOUR_MS.stop) - 0.5);
    return cameraViewFrom({ ...here, eye: eyeOf({ ...orbit, yaw: orbit.yaw + drift }) }, stage.viewport());
  }

  gallery.direct((seat) => {
    const [here, elapsed] = [stop(), performance.now() - since];
    const to = here ? sightAt(here, elapsed) : seat;
    last =
      from && elapsed < TOUR_MS.travel && !stage.isCalm() ? between(from, to, easeInOut(elapsed / TOUR_MS.travel)) : to;
    return last;
  });
  return {
    stop,
    end(): void {
      cancel();
      gallery.direct(undefined);
    },
  };
}

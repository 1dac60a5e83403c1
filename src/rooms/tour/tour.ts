// A room's tour, as its camera needs it. Everything is in table space.
import { Vector3 } from '@babylonjs/core/pure.js';
import type { CameraView } from '../../stage/camera.ts';
import { eyeOf, orbitOf, type Viewpoint } from '../viewpoints.ts';
import { type Flight, SWING } from './flights.ts';

/** Radians that the camera drifts round its target during a stop, where it has the room. */
export const DRIFT = 0.12;

export interface TourStop extends Viewpoint {
  readonly caption?: string;
}

export interface Shot extends TourStop {
  /** Radians that the camera drifts round its target. */
  readonly drift: number;
}

export interface Tour {
  readonly shots: readonly Shot[];
  /** Round all that there is to see. */
  readonly extent: { readonly middle: Vector3; readonly radius: number };
  /** Whether a roof may hide it from above. */
  readonly isIndoors: boolean;
  /** Looks ahead for a way over the floor between two shots, for `flight` to use. */
  prepare(from: number, to: number): Promise<void>;
  /**
   * Undefined if no way is clear. `to` are the ends of a stop's drift, and `stops` the numbers of the shots that it
   * joins. Past the last shot is the seat.
   */
  flight(from: CameraView, to: readonly CameraView[], stops: readonly [number, number]): Flight | undefined;
}

/** What a tour needs of a loaded room. */
interface Toured {
  readonly stops: readonly TourStop[];
  readonly reach: number;
  planTour?(): Promise<Tour>;
}

/** `progress` goes from 0 to 1 during a stop. */
export function driftedEye(shot: Shot, progress: number): Vector3 {
  const orbit = orbitOf(shot);
  return eyeOf({ ...orbit, yaw: orbit.yaw + shot.drift * (progress - 0.5) });
}

/** It takes nothing to be in the way. A built-in room's stops are placed so that nothing is. */
export function plainTour({ stops, reach }: Toured): Tour {
  return {
    shots: stops.map((stop) => ({ ...stop, drift: DRIFT })),
    extent: { middle: Vector3.Zero(), radius: reach },
    isIndoors: true,
    prepare: async () => {},
    flight: () => SWING,
  };
}

/** A designer's room has to be surveyed first. */
export function tourOf(room: Toured): Tour | Promise<Tour> {
  return room.planTour?.() ?? plainTour(room);
}

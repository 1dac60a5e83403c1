// A room as a walker meets it. Everything is in the world: metres, with +Y up. Points are those of the feet.
import { Vector3 } from '@babylonjs/core/pure.js';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Floor } from '../survey/floor.ts';
import { level, levelDistance, type Obstacle, tableObstacle, wayOut } from './obstacles.ts';

export const EYE_HEIGHT = 1.55;
/** Less than this far into an obstacle is as good as outside it. */
const GRAZE = 0.01;
const STRIDE = 0.2;
/** In table space, where someone stands who has just got up. The first that has a floor is used. */
const BESIDE_THE_SEAT = [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((turn) =>
  [2.7, 1.9, 1.55].map((away) => new Vector3(Math.sin(turn / 2) * away, -1.05, Math.cos(turn / 2) * away)),
);

export interface Terrain {
  readonly floor: Pick<Floor, 'prepare' | 'nearest' | 'slide' | 'path'>;
  /** What shows in a direction. */
  see(from: Vector3, direction: Vector3, farthest?: number): { readonly point: Vector3 } | undefined;
}

export interface Ground extends Terrain {
  readonly tables: readonly [TablePlace, ...TablePlace[]];
  isFree(feet: Vector3): boolean;
  /** Where a short, level step ends: along walls, round tables, and up or down stairs. */
  step(from: Vector3, step: Vector3): Vector3;
  isInSight(eye: Vector3, point: Vector3): boolean;
  /** The feet of someone who has made straight for a place, seen from above. Undefined if the floor is in the way. */
  straightTo(from: Vector3, to: Vector3): Vector3 | undefined;
  /** A free place from which to sit down there, if it has one. */
  beside(table: TablePlace): Vector3 | undefined;
}

export const eyeOver = (feet: Vector3): Vector3 => feet.add(new Vector3(0, EYE_HEIGHT, 0));
/** Clear of a model's own table top, and of whatever lies on it. */
export const overFelt = ({ at, radius }: TablePlace): Vector3 => at.add(new Vector3(0, 0.6 * radius, 0));
/** At 0 the walker looks towards -Z, and a positive turn is to the left. */
export const yawTowards = (from: Vector3, to: Vector3): number => Math.atan2(from.x - to.x, from.z - to.z);

export function directionOf(yaw: number, pitch: number = 0): Vector3 {
  return new Vector3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
}

export function createGround(terrain: Terrain, tables: Ground['tables'], furniture: readonly Obstacle[] = []): Ground {
  const { floor, see } = terrain;
  const obstacles = [...tables.map(tableObstacle), ...furniture];
  const depthAt = (feet: Vector3): number => Math.max(...obstacles.map((each) => wayOut([each], feet).length()));
  const isFree = (feet: Vector3): boolean => depthAt(feet) < GRAZE;

  function isInSight(eye: Vector3, point: Vector3): boolean {
    const line = point.subtract(eye);
    return !see(eye, line.normalizeToNew(), line.length());
  }

  return {
    floor,
    see,
    tables,
    isFree,
    isInSight,
    step(from, step): Vector3 {
      const to = floor.slide(from, step.add(wayOut(obstacles, from.add(step))));
      // A wall may have turned the step back into the table beside it.
      return isFree(to) || depthAt(to) < depthAt(from) ? to : from;
    },
    straightTo(from, to): Vector3 | undefined {
      const strides = Math.ceil(levelDistance(from, to) / STRIDE);
      const stride = level(to.subtract(from)).scale(1 / strides);
      let feet = from;
      for (let taken = 1; taken <= strides; taken++) {
        feet = floor.slide(feet, stride);
        if (levelDistance(feet, from.add(stride.scale(taken))) > STRIDE) return undefined;
      }
      return feet;
    },
    beside(table): Vector3 | undefined {
      const toWorld = tableToWorld(table);
      for (const place of BESIDE_THE_SEAT) {
        const wanted = Vector3.TransformCoordinates(place, toWorld);
        const feet = floor.nearest(wanted, 0.2, 0.45 + 0.5 * table.radius);
        if (feet && levelDistance(feet, wanted) < 0.3 && isFree(feet) && isInSight(eyeOver(feet), overFelt(table)))
          return feet;
      }
      return undefined;
    },
  };
}

// The built-in rooms have only the faces that can be seen from inside, and gaps between their boards. So they are not
// surveyed: each has a plan of where it looks whole. Plans are in table space.
import { Clamp, Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import type { ROOM_IDS } from '../names.ts';
import { createGround, type Ground, yawTowards } from './ground.ts';
import { level, levelDistance, type Obstacle } from './obstacles.ts';
import type { Spawn } from './spawn.ts';

/** In metres. The floor is at 0. */
const TABLE: TablePlace = { at: new Vector3(0, 0.735, 0), yaw: 0, radius: 0.7 };

type Area = { readonly radius: number } | { readonly side: number; readonly back: number; readonly front: number };

interface FloorPlan {
  /** Each is centred from side to side, and they overlap. */
  readonly areas: readonly Area[];
  readonly furniture?: readonly (readonly [x: number, z: number, radius: number])[];
  readonly spawn: readonly [x: number, z: number];
}

const PLANS: Readonly<Record<(typeof ROOM_IDS)[number], FloorPlan>> = {
  parlour: {
    areas: [
      { side: 3.4, back: -2.05, front: 3.3 },
      { side: 1.1, back: -2.55, front: 0 },
    ],
    furniture: [
      [2.45, -1.35, 0.45],
      [-2.45, -1.35, 0.45],
    ],
    spawn: [2.4, 3.2],
  },
  pond: { areas: [{ radius: 1.85 }, { side: 0.35, back: 0, front: 4.6 }], spawn: [0, 4.5] },
  vault: {
    areas: [{ radius: 2.2 }],
    furniture: [
      [1.9, -0.2, 0.4],
      [-1.9, -0.2, 0.4],
    ],
    spawn: [0.7, 2.05],
  },
  'back-room': {
    areas: [{ side: 4, back: -1.9, front: 3.5 }],
    furniture: [
      [-2.4, -1.25, 0.7],
      [2.4, -1.3, 0.6],
      [3.35, -1.2, 0.35],
    ],
    spawn: [-2.4, 3.3],
  },
  foyer: {
    areas: [
      { side: 3.1, back: -0.5, front: 3.3 },
      { side: 1.5, back: -1.7, front: 0 },
    ],
    spawn: [-2.2, 3.2],
  },
  cellar: { areas: [{ side: 3.25, back: -1.4, front: 2.85 }], furniture: [[2.4, -1.35, 0.35]], spawn: [-3, 2.7] },
  'clock-tower': {
    areas: [{ side: 3.5, back: -1.2, front: 3.3 }],
    furniture: [[-2.95, -1.3, 0.6]],
    spawn: [2.2, 3.2],
  },
};

const inMetres = (x: number, z: number): Vector3 => new Vector3(x, 0, z).scale(TABLE.radius);

function nearestIn(area: Area, feet: Vector3): Vector3 {
  const point = level(feet).scale(1 / TABLE.radius);
  if ('radius' in area) return point.scale(TABLE.radius * Math.min(1, area.radius / point.length()));
  return inMetres(Clamp(point.x, -area.side, area.side), Clamp(point.z, area.back, area.front));
}

/** Takes the id of a built-in room. */
export function plannedGround(id: string): { readonly ground: Ground; spawn(): Promise<Spawn> } {
  const { areas, furniture = [], spawn } = PLANS[id as keyof typeof PLANS];
  function nearest(point: Vector3): Vector3 {
    const places = areas.map((area) => nearestIn(area, point));
    return at(
      places.sort((a, b) => levelDistance(a, point) - levelDistance(b, point)),
      0,
    );
  }
  const obstacles = furniture.map(([x, z, radius]): Obstacle => {
    const [centre, metres] = [inMetres(x, z), radius * TABLE.radius];
    return { ends: [centre, centre], radii: [metres, metres], bottom: 0, top: 1 };
  });
  const ground = createGround(
    {
      floor: {
        nearest,
        prepare: async () => {},
        slide: (from, step) => nearest(from.add(step)),
        path: async (from, to) => [from, to],
      },
      see(from, direction, farthest = Number.POSITIVE_INFINITY) {
        const distance = -from.y / direction.y;
        return distance > 0 && distance < farthest ? { point: from.add(direction.scale(distance)) } : undefined;
      },
    },
    [TABLE],
    obstacles,
  );
  const feet = inMetres(...spawn);
  return { ground, spawn: async () => ({ feet, yaw: yawTowards(feet, TABLE.at) }) };
}

// Where to put a table in a room that does not say.
import { type AbstractMesh, Vector3 } from '@babylonjs/core/pure.js';

/** In table units: the felt's height over the floor, and the floor that the table, its chair and the view of it need. */
const TABLE = { height: 1.05, side: 1.4, behind: 2.2, ahead: 2.2, headroom: 2.5 };
/** The felt's radius in a room that is modelled in metres. */
const LIFE_SIZE = 0.7;
const [SMALLEST_ROOM, LARGEST_ROOM] = [7, 100];
const CELLS = 48;
const MOST_SAMPLES = 200_000;

export interface Clearing {
  readonly at: Vector3;
  /** The felt's radius. */
  readonly radius: number;
}

interface Facet {
  readonly least: Vector3;
  readonly most: Vector3;
  /** Zero unless it is level. */
  readonly floorArea: number;
}

function facetsOf(meshes: readonly AbstractMesh[]): Facet[] {
  const corners = meshes.reduce((sum, mesh) => sum + (mesh.getTotalIndices() || mesh.getTotalVertices()), 0);
  return meshes.flatMap((mesh) => {
    const [positions, indices] = [mesh.getVerticesData('position') ?? [], mesh.getIndices()];
    const count = indices?.length || positions.length / 3;
    // Only fine meshes are thinned, since a floor may be two triangles.
    const stride = count > 600 ? Math.ceil(corners / 3 / MOST_SAMPLES) : 1;
    const world = mesh.computeWorldMatrix(true);
    const corner = (index: number): Vector3 =>
      Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * (indices?.[index] ?? index)), world);
    const facets: Facet[] = [];
    for (let first = 0; first + 2 < count; first += 3 * stride) {
      const [a, b, c] = [corner(first), corner(first + 1), corner(first + 2)];
      const normal = b.subtract(a).cross(c.subtract(a));
      facets.push({
        least: Vector3.Minimize(a, b).minimizeInPlace(c),
        most: Vector3.Maximize(a, b).maximizeInPlace(c),
        floorArea: Math.abs(normal.y) > 0.95 * normal.length() ? normal.length() * stride : 0,
      });
    }
    return facets;
  });
}

/** The top of the lowest broad level: a ceiling is as broad, and so is the underside of a slab. */
function floorOf(facets: readonly Facet[], lowest: number, radius: number): number {
  const levels = new Map<number, { area: number; height: number }>();
  for (const { most, floorArea } of facets) {
    const key = Math.round((most.y / radius) * 20);
    if (floorArea) levels.set(key, { area: (levels.get(key)?.area ?? 0) + floorArea, height: most.y });
  }
  const broadest = [...levels.values()].reduce((most, { area }) => Math.max(most, area), 0);
  const broad = [...levels.values()].filter(({ area }) => area >= broadest / 3).map(({ height }) => height);
  const bottom = Math.min(...broad);
  return broad.length ? Math.max(...broad.filter((height) => height < bottom + 1.5 * radius)) : lowest;
}

/** The free stretch of floor nearest the middle. A model with none becomes the backdrop of a table in front of it. */
export function findClearing(meshes: readonly AbstractMesh[], min: Vector3, max: Vector3): Clearing {
  const size = Math.max(max.x - min.x, max.z - min.z);
  const radius = size > LARGEST_ROOM * LIFE_SIZE ? size / 14 : Math.min(LIFE_SIZE, size / SMALLEST_ROOM);
  const facets = facetsOf(meshes);
  const floor = floorOf(facets, min.y, radius);
  const middle = Vector3.Center(min, max);
  const cell = (size + 12 * radius) / CELLS;
  const cellOf = (offset: number): number => Math.max(0, Math.min(CELLS, Math.round(offset / cell + CELLS / 2)));

  function cellsUnder(least: Vector3, most: Vector3, visit: (index: number) => void): void {
    for (let row = cellOf(least.z - middle.z); row <= cellOf(most.z - middle.z); row++)
      for (let column = cellOf(least.x - middle.x); column <= cellOf(most.x - middle.x); column++)
        visit(row * (CELLS + 1) + column);
  }

  const [paved, blocked] = [new Set<number>(), new Set<number>()];
  for (const { least, most } of facets) {
    const isInTheWay = most.y > floor + 0.25 * radius;
    if (least.y < floor + TABLE.headroom * radius)
      cellsUnder(least, most, (index) => (isInTheWay ? blocked : paved).add(index));
  }
  let best = { cost: Number.POSITIVE_INFINITY, at: middle };
  for (let row = -CELLS / 2; row <= CELLS / 2; row++) {
    for (let column = -CELLS / 2; column <= CELLS / 2; column++) {
      const at = new Vector3(middle.x + column * cell, floor + TABLE.height * radius, middle.z + row * cell);
      // Beside or behind a model, the player would not see it.
      let cost = Math.hypot(column * 2, row > 0 ? row : row * 2) / CELLS;
      cellsUnder(
        at.subtract(new Vector3(TABLE.side, 0, TABLE.behind).scale(radius)),
        at.add(new Vector3(TABLE.side, 0, TABLE.ahead).scale(radius)),
        (index) => {
          cost += blocked.has(index) ? 3 : paved.has(index) ? 0 : 1;
        },
      );
      if (cost < best.cost) best = { cost, at };
    }
  }
  return { at: best.at, radius };
}

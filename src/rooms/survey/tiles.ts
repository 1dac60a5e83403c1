// Makes the navigation mesh one square tile at a time, so that a level's size costs nothing until someone goes there.
import * as nav from 'navcat';
import { Box3, Vector3 } from 'three';
import { type Solids, visitTriangles } from './solids.ts';
import { isWater } from './surfaces.ts';

/** In metres. The walker is slim, to pass a door of 0.7 m that stands at any angle to the cells. */
export const WALKER = { radius: 0.16, height: 1.6, climb: 0.36, steepestDegrees: 50 };
const CELL_HEIGHT = 0.04;
const CELLS_A_TILE = 48;
const TALLEST_TILE = 8000 * CELL_HEIGHT;
/** In cells. */
const OUTLINE = { smallestIsland: 8, mergedArea: 400, error: 1.1, longestEdge: 0 };
const CORNERS_A_POLYGON = 6;

export interface Tiles {
  readonly mesh: nav.NavMesh;
  /** In metres. */
  readonly width: number;
  /** Does nothing if the tile has been made. */
  make(column: number, row: number): void;
}

/** Undefined if the box is empty. */
function heightfieldOf(
  solids: Solids,
  box: Box3,
  cells: number,
  context: nav.BuildContextState,
): nav.Heightfield | undefined {
  const [points, areas] = [[] as number[], [] as number[]];
  const [normal, own, filled] = [new Vector3(), new Box3(), new Box3()];
  const leastRise = Math.cos((WALKER.steepestDegrees * Math.PI) / 180);
  for (const part of solids.partsIn(box)) {
    const ground = isWater(part.mesh) ? nav.NULL_AREA : nav.WALKABLE_AREA;
    visitTriangles(part, part.box.clone().expandByScalar(CELL_HEIGHT).intersect(box), (triangle) => {
      const { a, b, c } = triangle;
      if (!own.makeEmpty().expandByPoint(a).expandByPoint(b).expandByPoint(c).intersectsBox(box)) return;
      filled.union(own);
      points.push(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
      // Either side up, since many floors are modelled upside down and drawn from both sides.
      areas.push(Math.abs(triangle.getNormal(normal).y) > leastRise ? ground : nav.NULL_AREA);
    });
  }
  if (!areas.length) return undefined;
  // Whole cells up from 0, so that neighbouring tiles agree on a floor's height.
  const bottom = (Math.floor(filled.min.y / CELL_HEIGHT) - 0.5) * CELL_HEIGHT;
  const top = Math.min(filled.max.y + WALKER.height, bottom + TALLEST_TILE);
  const { min, max } = box;
  const cell = (max.x - min.x) / cells;
  const field = nav.createHeightfield(cells, cells, [min.x, bottom, min.z, max.x, top, max.z], cell, CELL_HEIGHT);
  const corners = new Uint32Array(areas.length * 3).map((_, index) => index);
  nav.rasterizeTriangles(context, field, points, corners, areas, 2);
  return field;
}

/** `cell` is in metres. A larger one covers more ground for the same work, but closes doors. */
export function createTiles(solids: Solids, cell: number): Tiles {
  const width = CELLS_A_TILE * cell;
  const mesh = { ...nav.createNavMesh(), tileWidth: width, tileHeight: width };
  const made = new Set<string>();
  // Across a large cell, even a gentle slope is a high step.
  const step = Math.max(WALKER.climb, cell * 0.7);
  const [radius, height, climb] = [
    Math.round(WALKER.radius / cell),
    Math.round(WALKER.height / CELL_HEIGHT),
    Math.round(step / CELL_HEIGHT),
  ];
  const border = radius + 3;

  function make(column: number, row: number): void {
    if (made.has(`${column} ${row}`)) return;
    made.add(`${column} ${row}`);
    const box = new Box3(
      new Vector3(column * width, Number.NEGATIVE_INFINITY, row * width),
      new Vector3((column + 1) * width, Number.POSITIVE_INFINITY, (row + 1) * width),
    ).expandByScalar(border * cell);
    const context = nav.BuildContext.create();
    const field = heightfieldOf(solids, box, CELLS_A_TILE + 2 * border, context);
    if (!field) return;
    nav.filterLowHangingWalkableObstacles(field, climb);
    nav.filterWalkableLowHeightSpans(field, height);
    const open = nav.buildCompactHeightfield(context, height, climb, field);
    nav.erodeWalkableArea(radius, open);
    nav.buildDistanceField(open);
    nav.buildRegions(context, open, border, OUTLINE.smallestIsland, OUTLINE.mergedArea);
    const outlines = nav.buildContours(
      context,
      open,
      OUTLINE.error,
      OUTLINE.longestEdge,
      nav.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES,
    );
    const polygons = nav.buildPolyMesh(context, outlines, CORNERS_A_POLYGON);
    if (!polygons.nPolys) return;
    const heights = nav.buildPolyMeshDetail(context, polygons, open, 8 * cell, step / 3);
    const { vertices, polys } = nav.polyMeshToTilePolys(polygons);
    const tile = nav.buildTile({
      ...nav.polyMeshDetailToTileDetailMesh(polys, heights),
      ...{ vertices, polys, bounds: polygons.bounds, tileX: column, tileY: row, tileLayer: 0 },
      ...{ cellSize: cell, cellHeight: CELL_HEIGHT },
      ...{ walkableHeight: WALKER.height, walkableRadius: WALKER.radius, walkableClimb: step },
    });
    nav.addTile(mesh, tile);
  }

  return { mesh, width, make };
}

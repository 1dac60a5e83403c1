// Where a person can stand and walk. Points are those of the feet.
import { Vector3 } from '@babylonjs/core/pure.js';
import * as nav from 'navcat';
import { Line3, Vector3 as Point } from 'three';
import { sliced } from '../../play/slices.ts';
import { flood, type Region, regionOf, type Square } from './regions.ts';
import type { Solids } from './solids.ts';
import { createTiles, WALKER } from './tiles.ts';

const ANY = nav.ANY_QUERY_FILTER;
const DOWN = Vector3.Down();
/** A search for a path gives up after this many: some 6,000 square metres of the finest floor. */
const MOST_PATH_TILES = 400;

/** Each method makes the tiles that it needs. Those that give a promise let the page draw meanwhile. */
export interface Floor {
  /** Makes the floor round a point ahead of time, so that the other methods have nothing to wait for. */
  prepare(point: Vector3, reach: number): Promise<void>;
  /** The nearest place to stand, at most `reach` to the side and `rise` above or below. */
  nearest(point: Vector3, reach?: number, rise?: number): Vector3 | undefined;
  /** Where a short, level step ends: along walls, and up or down stairs. From off the floor, it goes nowhere. */
  slide(from: Vector3, step: Vector3): Vector3;
  /** How far the nearest wall or drop is, up to `farthest`. It is 0 off the floor. */
  clearance(point: Vector3, farthest: number): number;
  /** The corners of the way from one point to another, with both ends. Undefined if there is none. */
  path(from: Vector3, to: Vector3): Promise<Vector3[] | undefined>;
  /** What can be walked to from a point, without going much farther from it than `reach`. */
  regionAround(point: Vector3, reach: number): Promise<Region | undefined>;
  /** Every region between two corners, at any height, the largest first. Roofs and the insides of solids are among them. */
  regions(min: Vector3, max: Vector3): Promise<Region[]>;
}

export function createFloor(solids: Solids, cell: number): Floor {
  const tiles = createTiles(solids, cell);
  const { mesh, width } = tiles;
  const near = Math.max(0.5, cell);

  function squaresBetween(min: Vector3, max: Vector3): Square[] {
    const squares: Square[] = [];
    for (let column = Math.floor(min.x / width); column * width <= max.x; column++)
      for (let row = Math.floor(min.z / width); row * width <= max.z; row++) squares.push([column, row]);
    return squares;
  }

  const squaresRound = (point: Vector3, reach: number): Square[] =>
    squaresBetween(point.subtractFromFloats(reach, 0, reach), point.add(new Vector3(reach, 0, reach)));

  const distanceTo = ([column, row]: Square, { x, z }: Vector3): number =>
    Math.hypot((column + 0.5) * width - x, (row + 0.5) * width - z);

  function* making(squares: readonly Square[]): Generator<void, void> {
    for (const square of squares) yield tiles.make(...square);
  }

  function locate(point: Vector3, reach: number, rise: number): nav.FindNearestPolyResult | undefined {
    for (const square of squaresRound(point, reach)) tiles.make(...square);
    const found = nav.findNearestPoly(
      nav.createFindNearestPolyResult(),
      mesh,
      point.asArray(),
      [reach, rise, reach],
      ANY,
    );
    return found.success ? found : undefined;
  }

  /** The mesh only comes near the floor's height, and makes a ramp of stairs. */
  function settled(position: ArrayLike<number>): Vector3 {
    const point = Vector3.FromArray(position);
    const under = solids.firstHit(point.add(new Vector3(0, WALKER.climb, 0)), DOWN, 0, 2 * WALKER.climb + cell);
    return under?.point ?? point;
  }

  function* pathFrom(from: Vector3, to: Vector3): Generator<void, Vector3[] | undefined> {
    const [start, end] = [locate(from, 1, 1), locate(to, 1, 1)];
    if (!start || !end) return undefined;
    const { reached } = yield* flood(tiles, start.nodeRef, {
      costOf: (square) => distanceTo(square, from) + 1.5 * distanceTo(square, to),
      isDone: (polygons, entered) => polygons.has(end.nodeRef) || entered > MOST_PATH_TILES,
    });
    if (!reached.has(end.nodeRef)) return undefined;
    const { path } = nav.findPath(mesh, start.position, end.position, [near, near, near], ANY);
    return path.map(({ position }) => settled(position));
  }

  function* regionAround(point: Vector3, reach: number): Generator<void, Region | undefined> {
    const start = locate(point, near, near);
    const costOf = (square: Square): number =>
      distanceTo(square, point) < reach + width / 2 ? 0 : Number.POSITIVE_INFINITY;
    return start && regionOf(mesh, yield* flood(tiles, start.nodeRef, { costOf }));
  }

  function* regionsIn(squares: readonly Square[]): Generator<void, Region[]> {
    yield* making(squares);
    const inside = new Set(squares.map(String));
    const costOf = (square: Square): number => (inside.has(String(square)) ? 0 : Number.POSITIVE_INFINITY);
    const [seen, regions] = [new Set<nav.NodeRef>(), [] as Region[]];
    for (const tile of squares.flatMap((square) => nav.getTilesAt(mesh, ...square))) {
      for (const index of tile.polys.keys()) {
        const { ref } = nav.getNodeByTileAndPoly(mesh, tile, index);
        if (seen.has(ref)) continue;
        const found = yield* flood(tiles, ref, { costOf });
        for (const each of found.reached) seen.add(each);
        regions.push(regionOf(mesh, found));
      }
    }
    return regions.sort((a, b) => b.area - a.area);
  }

  return {
    prepare: (point, reach) => sliced(making(squaresRound(point, reach))).soon(),
    path: (from, to) => sliced(pathFrom(from, to)).soon(),
    regionAround: (point, reach) => sliced(regionAround(point, reach)).soon(),
    regions: (min, max) => sliced(regionsIn(squaresBetween(min, max))).soon(),
    nearest(point, reach = 1, rise = 1): Vector3 | undefined {
      const found = locate(point, reach, rise);
      return found && settled(found.position);
    },
    slide(from, step): Vector3 {
      const start = locate(from, near + step.length(), 2 * WALKER.climb);
      if (!start) return from.clone();
      const to = Vector3.FromArray(start.position).addInPlaceFromFloats(step.x, 0, step.z);
      const moved = nav.moveAlongSurface(mesh, start.nodeRef, start.position, to.asArray(), ANY);
      return settled(moved.success ? moved.position : start.position);
    },
    clearance(point, farthest): number {
      for (const square of squaresRound(point, farthest)) tiles.make(...square);
      const start = locate(point, cell, near);
      if (!start) return 0;
      const { nodeRefs } = nav.findLocalNeighbourhood(mesh, start.nodeRef, start.position, farthest, ANY);
      const [here, wall, closest] = [new Point(...start.position).setY(0), new Line3(), new Point()];
      let least = farthest;
      for (const ref of nodeRefs) {
        const { segmentVerts } = nav.getPolyWallSegments(mesh, ref, ANY, false);
        for (let first = 0; first < segmentVerts.length; first += 6) {
          wall.start.fromArray(segmentVerts, first).setY(0);
          wall.end.fromArray(segmentVerts, first + 3).setY(0);
          least = Math.min(least, wall.closestPointToPoint(here, true, closest).distanceTo(here) + WALKER.radius);
        }
      }
      return least;
    },
  };
}

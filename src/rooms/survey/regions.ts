// Stretches of floor on which someone can walk from any point to any other.
import { Vector3 } from '@babylonjs/core/pure.js';
import * as nav from 'navcat';
import { at, sum } from '../../play/lists.ts';
import type { Tiles } from './tiles.ts';

export interface Region {
  /** In square metres. */
  readonly area: number;
  /** The height of its lowest corner. */
  readonly lowest: number;
  /** False if it goes on past where the search stopped. */
  readonly isWhole: boolean;
  /** Those of its points that lie on a square grid. Their heights are near the floor's: `nearest` gives the true one. */
  points(spacing: number): Vector3[];
}

/** A tile's column and row. */
export type Square = readonly [number, number];

/** How a flood goes on. */
export interface Search {
  /** Tiles that cost less are entered first, and those that cost `Infinity` never. */
  costOf(square: Square): number;
  isDone?(reached: ReadonlySet<nav.NodeRef>, tilesEntered: number): boolean;
}

export interface Flood {
  readonly reached: ReadonlySet<nav.NodeRef>;
  readonly isWhole: boolean;
}

/** By Detour's numbers for the sides of a tile. */
const SIDES: Readonly<Record<number, Square>> = { 0: [1, 0], 2: [0, 1], 4: [-1, 0], 6: [0, -1] };

function polygonOf(
  mesh: nav.NavMesh,
  ref: nav.NodeRef,
): { tile: nav.NavMeshTile; poly: nav.NavMeshPoly; index: number } {
  const found = nav.getTileAndPolyByRef(ref, mesh);
  if (!found.success) throw new RangeError(`The floor has no polygon ${ref}`);
  return { tile: found.tile, poly: found.poly, index: found.polyIndex };
}

/** Spreads from a polygon, making tiles as it meets them. What it reaches does not depend on which were made before. */
export function* flood({ mesh, make }: Tiles, start: nav.NodeRef, search: Search): Generator<void, Flood> {
  const squareOf = (ref: nav.NodeRef): Square => [polygonOf(mesh, ref).tile.tileX, polygonOf(mesh, ref).tile.tileY];
  const [reached, entered] = [new Set([start]), new Set([String(squareOf(start))])];
  const waiting = new Map<string, { readonly square: Square; readonly cost: number; readonly from: nav.NodeRef[] }>();

  function spread(queue: nav.NodeRef[]): void {
    for (const ref of queue) {
      const { tile, poly } = polygonOf(mesh, ref);
      for (const edge of poly.neis) {
        const side = edge & nav.POLY_NEIS_FLAG_EXT_LINK && SIDES[edge & nav.POLY_NEIS_FLAG_EXT_LINK_DIR_MASK];
        const square: Square | 0 | undefined = side && [tile.tileX + side[0], tile.tileY + side[1]];
        if (!square || entered.has(String(square))) continue;
        const next = waiting.get(String(square)) ?? { square, cost: search.costOf(square), from: [] };
        next.from.push(ref);
        waiting.set(String(square), next);
      }
      for (const link of nav.getNodeByRef(mesh, ref).links) {
        const { toNodeRef } = at(mesh.links, link);
        if (reached.has(toNodeRef) || !entered.has(String(squareOf(toNodeRef)))) continue;
        reached.add(toNodeRef);
        queue.push(toNodeRef);
      }
    }
  }

  spread([start]);
  while (!search.isDone?.(reached, entered.size)) {
    const [next] = [...waiting.values()].sort(
      (a, b) => a.cost - b.cost || a.square[0] - b.square[0] || a.square[1] - b.square[1],
    );
    if (!next || next.cost === Number.POSITIVE_INFINITY) break;
    waiting.delete(String(next.square));
    entered.add(String(next.square));
    make(...next.square);
    spread(next.from);
    yield;
  }
  return { reached, isWhole: !waiting.size };
}

export function regionOf(mesh: nav.NavMesh, { reached, isWhole }: Flood): Region {
  const polygons = [...reached].map((ref) => {
    const polygon = polygonOf(mesh, ref);
    return {
      ...polygon,
      corners: polygon.poly.vertices.map((each) => Vector3.FromArray(polygon.tile.vertices, each * 3)),
    };
  });
  const areaOf = (corners: readonly Vector3[]): number => {
    const spokes = corners.map((corner) => corner.subtract(at(corners, 0)));
    return Math.abs(sum(spokes.slice(1).map((spoke, index) => spoke.cross(at(spokes, index)).y))) / 2;
  };

  function points(spacing: number): Vector3[] {
    const found: Vector3[] = [];
    const result = nav.createGetPolyHeightResult();
    // Off the tiles' edges, where a point would be in two polygons or in none.
    const lines = (values: readonly number[], offset: number): number[] => {
      const [first, last] = [Math.min(...values), Math.max(...values)].map((each) =>
        Math.ceil(each / spacing - offset),
      );
      return Array.from(
        { length: (last ?? 0) - (first ?? 0) },
        (_, index) => ((first ?? 0) + index + offset) * spacing,
      );
    };
    for (const { tile, poly, index, corners } of polygons)
      for (const x of lines(
        corners.map((corner) => corner.x),
        0.5003,
      ))
        for (const z of lines(
          corners.map((corner) => corner.z),
          0.5007,
        ))
          if (nav.getPolyHeight(result, tile, poly, index, [x, 0, z]).success)
            found.push(new Vector3(x, result.height, z));
    return found.sort((a, b) => a.x - b.x || a.z - b.z || a.y - b.y);
  }

  const lowest = polygons
    .flatMap(({ corners }) => corners)
    .reduce((least, { y }) => Math.min(least, y), Number.POSITIVE_INFINITY);
  return { lowest, area: sum(polygons.map(({ corners }) => areaOf(corners))), isWhole, points };
}

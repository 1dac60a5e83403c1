// How far a model reaches, and which of that is only its surroundings: a sky dome, or a plain out to the horizon.
import type { AbstractMesh } from '@babylonjs/core/pure.js';
import { Box3, DoubleSide, Ray, Vector3 } from 'three';
import { at } from '../../play/lists.ts';
import type { Part } from './parts.ts';
import { isNamedSky, isSelfLit } from './surfaces.ts';

/** Surroundings are at least this many times as wide as all that stands in them. */
const FAR_WIDER = 4;
/** In metres: how much of such a ground counts as the place itself. */
const APRON = 6;
const MOST_SURROUNDINGS = 4;
/** Height over width. */
const FLATTEST_DOME = 0.2;
/** With fewer it is a box, and may well be a room. */
const FEWEST_DOME_TRIANGLES = 60;
/** How much of its box a dome's corner leaves empty, as a share of its width. */
const ROUNDED_CORNER = 0.12;
/** Of the meshes: no more than this can have been left far from the level by mistake. */
const MOST_STRAYS = 0.2;

interface Piece {
  readonly mesh: AbstractMesh;
  readonly parts: readonly Part[];
  readonly box: Box3;
}

export interface Extent {
  readonly sky: readonly AbstractMesh[];
  /** All but the sky. */
  readonly whole: Box3;
  /** With only the nearest of a far wider ground, and without strays. */
  readonly core: Box3;
  /** Round each mesh but the sky's. */
  readonly things: readonly Box3[];
}

const boxRound = (things: readonly { readonly box: Box3 }[]): Box3 =>
  things.reduce((all, { box }) => all.union(box), new Box3());

const widthOf = ({ min, max }: Box3): number => Math.max(max.x - min.x, max.z - min.z);

const isFlat = (box: Box3): boolean => box.max.y - box.min.y < FLATTEST_DOME * widthOf(box);

function isRound({ parts, box }: Piece): boolean {
  if (parts.reduce((count, { shape }) => count + shape.triangles, 0) < FEWEST_DOME_TRIANGLES) return false;
  return parts.every(({ shape, toShape, toWorld }) => {
    const nearest = shape.tree().closestPointToPoint(box.max.clone().applyMatrix4(toShape));
    return !nearest || nearest.point.applyMatrix4(toWorld).distanceTo(box.max) > ROUNDED_CORNER * widthOf(box);
  });
}

function isMet({ parts }: Piece, from: Vector3, upwards: 1 | -1): boolean {
  const ray = new Ray(from, new Vector3(0, upwards, 0));
  return parts.some(({ shape, toShape }) => shape.tree().raycastFirst(ray.clone().applyMatrix4(toShape), DoubleSide));
}

/** Of a piece that is far wider than all the rest. A mountain is round too, but is only under them. */
function isSkyRound(rest: Box3, piece: Piece): boolean {
  const over = rest.getCenter(new Vector3()).setY(rest.max.y);
  if (isMet(piece, over, -1) && !isMet(piece, over, 1)) return false;
  // In a room, things stand on the floor.
  const isAllRound = Math.min(rest.min.y - piece.box.min.y, piece.box.max.y - rest.max.y) > widthOf(piece.box) / 8;
  return isAllRound || isSelfLit(piece.mesh) || isRound(piece);
}

/** Without a few small things that lie far from all the others. */
function boxOfBulk(pieces: readonly Piece[]): Box3 {
  const bulk = new Box3();
  if (!pieces.length) return bulk;
  const centres = pieces.map(({ box }) => box.getCenter(new Vector3()));
  const median = (axis: 'x' | 'y' | 'z'): number =>
    at(
      centres.map((each) => each[axis]).sort((a, b) => a - b),
      pieces.length >> 1,
    );
  const middle = new Vector3(median('x'), median('y'), median('z'));
  const nearestFirst = pieces
    .map(({ box }) => ({ box, away: box.distanceToPoint(middle) }))
    .sort((a, b) => a.away - b.away);
  for (const [index, { box, away }] of nearestFirst.entries()) {
    const isFar = index >= (1 - MOST_STRAYS) * pieces.length && away > FAR_WIDER * widthOf(bulk);
    if (!isFar || widthOf(box) > widthOf(bulk)) bulk.union(box);
  }
  return bulk;
}

export function extentOf(partsByMesh: ReadonlyMap<AbstractMesh, readonly Part[]>): Extent {
  const pieces = [...partsByMesh]
    .filter(([, parts]) => parts.length)
    .map(([mesh, parts]) => ({ mesh, parts, box: boxRound(parts) }))
    .sort((a, b) => widthOf(b.box) - widthOf(a.box));
  const widest = pieces.slice(0, Math.min(MOST_SURROUNDINGS, pieces.length - 1));
  const inside = (index: number): Box3 => boxRound(pieces.slice(index + 1));
  const last = widest.findLastIndex(({ box }, index) => widthOf(box) > FAR_WIDER * widthOf(inside(index)));
  const middle = inside(widest.length - 1).getCenter(new Vector3());
  const sky = widest.filter((piece, index) => {
    const { mesh, box } = piece;
    if (isFlat(box) || box.distanceToPoint(middle) > 0.05 * widthOf(box)) return false;
    return isNamedSky(mesh) || (index <= last && isSkyRound(inside(last), piece));
  });
  const rest = pieces.filter((piece) => !sky.includes(piece));
  // A room's shell may be far wider than its one chair, but it is also taller.
  const plains = widest.filter(({ box }, index) => index <= last && isFlat(box) && box.max.y < inside(last).max.y);
  const [whole, standing] = [boxRound(rest), boxOfBulk(rest.filter((piece) => !plains.includes(piece)))];
  const ground = boxRound(plains).union(standing);
  return {
    sky: sky.map(({ mesh }) => mesh),
    whole,
    core: standing.expandByScalar(APRON).intersect(ground),
    things: rest.map(({ box }) => box),
  };
}

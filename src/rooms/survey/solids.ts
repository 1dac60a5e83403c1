// Finds the triangles that a ray or a box meets, through a tree of parts and then each part's own tree.
import { type AbstractMesh, type Matrix, Vector3 } from '@babylonjs/core/pure.js';
import { Box3, BufferAttribute, DoubleSide, Matrix3, Matrix4, Vector3 as Point, Ray, type Triangle } from 'three';
import { at } from '../../play/lists.ts';
import { type Part, treeOf } from './parts.ts';

export interface Hit {
  readonly point: Vector3;
  /** On the side that the face was modelled to be seen from. */
  readonly normal: Vector3;
  readonly distance: number;
  readonly mesh: AbstractMesh;
  /** The ray came from the other side, as it does inside a wall. */
  readonly isBack: boolean;
}

export interface Solids {
  firstHit(from: Vector3, direction: Vector3, nearest: number, farthest: number): Hit | undefined;
  partsIn(box: Box3): Part[];
  isClear(cubeToWorld: Matrix): boolean;
}

const CUBE = new Box3(new Point(-1, -1, -1), new Point(1, 1, 1));

/** Visits a part's triangles that may be in a box, until a visit gives true. Both are in the world. */
export function visitTriangles(part: Part, box: Box3, visit: (triangle: Triangle) => unknown): boolean {
  const own = box.clone().applyMatrix4(part.toShape);
  return part.shape.tree().shapecast({
    intersectsBounds: (bounds) => bounds.intersectsBox(own),
    intersectsTriangle(triangle): boolean {
      triangle.a.applyMatrix4(part.toWorld);
      triangle.b.applyMatrix4(part.toWorld);
      triangle.c.applyMatrix4(part.toWorld);
      return visit(triangle) === true;
    },
  });
}

export function solidsOf(parts: readonly Part[]): Solids {
  // A sliver from corner to corner has a part's box, so a tree of slivers is a tree of parts.
  const slivers = parts.flatMap(({ box: { min, max } }) => [...min, ...max, ...min]);
  const tree = parts.length ? treeOf(new BufferAttribute(Float32Array.from(slivers), 3), undefined, 2) : undefined;
  const order = tree?.geometry.index?.array ?? [];
  const [ray, ownRay, entry, turn] = [new Ray(), new Ray(), new Point(), new Matrix3()];

  function partsWhere(isMet: (box: Box3) => boolean): Part[] {
    const met: Part[] = [];
    tree?.shapecast({
      intersectsBounds: isMet,
      intersectsRange(first, count): boolean {
        for (let index = first; index < first + count; index++) {
          const part = at(parts, Math.floor(at(order, index * 3) / 3));
          if (isMet(part.box)) met.push(part);
        }
        return false;
      },
    });
    return met;
  }

  function distanceTo(box: Box3): number {
    if (box.containsPoint(ray.origin)) return 0;
    return ray.intersectBox(box, entry)?.distanceTo(ray.origin) ?? Number.POSITIVE_INFINITY;
  }

  function hitOn({ mesh, shape, toShape }: Part, nearest: number, farthest: number): Hit | undefined {
    const stretch = entry.copy(ray.direction).applyMatrix3(turn.setFromMatrix4(toShape)).length();
    ownRay.copy(ray).applyMatrix4(toShape);
    if (!ownRay.intersectsBox(shape.box)) return undefined;
    const met = shape.tree().raycastFirst(ownRay, DoubleSide, nearest * stretch, farthest * stretch);
    if (!met?.face) return undefined;
    const normal = met.face.normal.applyMatrix3(turn.transpose()).normalize();
    const distance = met.distance / stretch;
    const point = ray.at(distance, entry);
    return {
      point: new Vector3(point.x, point.y, point.z),
      normal: new Vector3(normal.x, normal.y, normal.z),
      distance,
      mesh,
      isBack: normal.dot(ray.direction) > 0,
    };
  }

  const partsIn = (box: Box3): Part[] => partsWhere((each) => each.intersectsBox(box));

  return {
    partsIn,
    isClear(cubeToWorld): boolean {
      const toWorld = new Matrix4().fromArray(cubeToWorld.m);
      const [box, toCube] = [CUBE.clone().applyMatrix4(toWorld), toWorld.invert()];
      const isInCube = (triangle: Triangle): boolean => {
        for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(toCube);
        return CUBE.intersectsTriangle(triangle);
      };
      return !partsIn(box).some((part) => visitTriangles(part, box, isInCube));
    },
    firstHit(from, direction, nearest, farthest): Hit | undefined {
      ray.origin.copy(from);
      // Without negative zeros, which turn a box inside out.
      ray.direction.copy(direction).addScalar(0);
      // Nearest first, so that a part behind a wall is never indexed.
      const inTurn = partsWhere((box) => distanceTo(box) < farthest)
        .map((part) => ({ part, distance: distanceTo(part.box) }))
        .sort((a, b) => a.distance - b.distance);
      let first: Hit | undefined;
      for (const { part, distance } of inTurn) {
        if (first && distance > first.distance) break;
        first = hitOn(part, nearest, first?.distance ?? farthest) ?? first;
      }
      return first;
    },
  };
}

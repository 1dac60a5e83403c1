// Tells a new export of a level from another level.
import { stemOf } from '../../rooms/files.ts';
import { type GltfJson, jsonTextOf } from '../../rooms/gltf-json.ts';

const MOST_MARKS = 64;
/** Unrelated levels may share a floor or a default cube. */
const FEWEST_TELLING = 4;
/** What people and browsers add to the name of a new version: `_v2`, ` (1)`, `-final`, `.001`, a date. */
const VERSION = /(?:[\s._-]+(?:v|ver|rev|version|final|copy|new|old|wip|export|backup)(?![a-z])|[\s._()\d-])+$/;

/** A sample of a model's objects, small enough to store. */
export type Marks = readonly number[];

type Numbers = readonly number[] | null | undefined;
type Shapes = Partial<Pick<GltfJson, 'nodes' | 'meshes'>> & { accessors?: { min?: Numbers; max?: Numbers }[] };

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Each object's shape and place. The lowest hashes are kept, so that two models are sampled at the same objects. */
export function marksOf(model: Uint8Array): Marks {
  const { nodes = [], meshes = [], accessors = [] }: Shapes = JSON.parse(jsonTextOf(model));
  const rounded = (values: Numbers): string => `${values?.map((value) => Number(value).toPrecision(3))}`;
  const objects = nodes.flatMap(({ mesh, translation, scale, matrix }) =>
    (meshes[mesh ?? -1]?.primitives ?? []).map(({ attributes }) => {
      const { min, max } = accessors[attributes.POSITION ?? -1] ?? {};
      return hashOf([translation, scale, matrix, min, max].map(rounded).join());
    }),
  );
  return [...new Set(objects)].sort((a, b) => a - b).slice(0, MOST_MARKS);
}

/** The share of the smaller model's objects that the other has too, from 0 to 1. */
export function likenessOf(a: Marks, b: Marks): number {
  // Past the end of a full sample, nothing is known of its model.
  const last = Math.min(...[a, b].map((marks) => marks[MOST_MARKS - 1] ?? Number.POSITIVE_INFINITY));
  const [fewer = [], more = []] = [a, b]
    .map((marks) => marks.filter((mark) => mark <= last))
    .sort((first, second) => first.length - second.length);
  return fewer.filter((mark) => more.includes(mark)).length / Math.max(fewer.length, FEWEST_TELLING);
}

/** As `loft_v2.glb` and `Loft (1).gltf` are of `loft.glb`. */
export function isVersionOf(name: string, other: string): boolean {
  const [a, b] = [name, other].map((each) => stemOf(each.normalize()).toLowerCase().replace(VERSION, ''));
  return !!a && a === b;
}

import earcut, { flatten } from 'earcut';
import { vec3 } from 'gl-matrix';
import { at, times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { flip, join, lerp, place, type Rgba, type Shape, TURN, WHITE } from './shape.ts';

export type Pair = readonly [number, number];

/** A mesh over rows of points. It faces the viewer who sees its rows run rightwards and stack upwards. */
export function weave(rows: readonly (readonly Triple[])[], closed = false): Shape {
  const width = at(rows, 0).length;
  const points = rows.flat();
  const faces: number[] = [];
  const addFace = (...corners: number[]): void => {
    const isSliver = corners.some(
      (corner, index) => vec3.distance(at(points, corner), at(points, at(corners, (index + 1) % 3))) < 1e-7,
    );
    if (!isSliver) faces.push(...corners);
  };
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < (closed ? width : width - 1); column++) {
      const [here, next] = [row * width + column, row * width + ((column + 1) % width)];
      addFace(here, next, here + width);
      addFace(next, next + width, here + width);
    }
  }
  return { vertices: points.map((point) => ({ at: point, color: WHITE })), faces };
}

/** `steps + 1` samples of a function from 0 to 1. */
export function sample<T>(steps: number, point: (along: number) => T): T[] {
  return times(steps + 1, (index) => point(index / steps));
}

export function surface(columns: number, rows: number, point: (across: number, up: number) => Triple): Shape {
  return weave(sample(rows, (up) => sample(columns, (across) => point(across, up))));
}

/** Turns a profile of radii and heights, listed upwards then inwards, about Y. A point given twice makes a crease. */
export function lathe(profile: readonly Pair[], sides: number): Shape {
  const circle = ([radius, height]: Pair): Triple[] =>
    times(sides, (side) => [
      radius * Math.cos((side / sides) * TURN),
      height,
      -radius * Math.sin((side / sides) * TURN),
    ]);
  return weave(profile.map(circle), true);
}

/** Points on an ellipse, between two angles in degrees. */
export function arc([x, y]: Pair, [width, height]: Pair, from: number, to: number, steps: number): Pair[] {
  return sample(steps, (along) => {
    const angle = (lerp(from, to, along) * TURN) / 360;
    return [x + width * Math.cos(angle), y + height * Math.sin(angle)];
  });
}

export function ball(radius: number, sides = 10): Shape {
  return lathe(arc([0, 0], [radius, radius], -90, 90, Math.ceil(sides / 2)), sides);
}

/** Flat rings of colour about the origin, facing up and blending from each radius to the next. */
export function rings(stops: readonly (readonly [radius: number, color: Rgba])[], sides: number): Shape {
  const inwards = stops.toReversed();
  const { vertices, faces } = lathe(
    inwards.map(([radius]) => [radius, 0]),
    sides,
  );
  return {
    faces,
    vertices: vertices.map((vertex, index) => ({ ...vertex, color: at(inwards, Math.floor(index / sides))[1] })),
  };
}

/** A glow or a shadow that falls off smoothly from its middle, facing up. */
export function halo(radius: number, [red, green, blue, alpha]: Rgba, sides = 16): Shape {
  const strengths = [1, 0.72, 0.3, 0.08, 0];
  return rings(
    strengths.map((share, index) => [(radius * index) / 4, [red * share, green * share, blue * share, alpha * share]]),
    sides,
  );
}

/** A round limb along a path, with a radius for each point of it. */
export function tube(path: readonly Triple[], radius: (along: number) => number, sides = 7): Shape {
  let outwards: vec3 = [0.13, 0.31, 0.94];
  const rows = path.map((centre, index) => {
    const ahead = vec3.sub(vec3.create(), path[index + 1] ?? centre, path[index - 1] ?? centre);
    const sideways = vec3.normalize(vec3.create(), vec3.cross(vec3.create(), ahead, outwards));
    outwards = vec3.normalize(vec3.create(), vec3.cross(vec3.create(), sideways, ahead));
    const size = radius(index / (path.length - 1));
    return times(sides, (side): Triple => {
      const [cos, sin] = [Math.cos((side / sides) * TURN) * size, Math.sin((side / sides) * TURN) * size];
      const axis = (which: 0 | 1 | 2): number => centre[which] + outwards[which] * cos + sideways[which] * sin;
      return [axis(0), axis(1), axis(2)];
    });
  });
  return weave(rows, true);
}

/** A curve from the first point to the last, pulled towards the one between. */
export function curve(from: Triple, pull: Triple, to: Triple, steps = 6): Triple[] {
  return sample(steps, (t) => {
    const axis = (which: 0 | 1 | 2): number =>
      lerp(lerp(from[which], pull[which], t), lerp(pull[which], to[which], t), t);
    return [axis(0), axis(1), axis(2)];
  });
}

/** A flat outline, less its holes, in the XY plane and facing +Z. */
export function polygon(outline: readonly Pair[], holes: readonly (readonly Pair[])[] = []): Shape {
  const contours = [outline, ...holes];
  const flat = flatten(contours);
  const vertices = contours.flat().map(([x, y]) => ({ at: [x, y, 0] as const, color: WHITE }));
  const shape = { vertices, faces: earcut(flat.vertices, flat.holes) };
  return at(normalsOf(shape), at(shape.faces, 0))[2] < 0 ? flip(shape) : shape;
}

export function lozenge(width: number, height: number): Shape {
  return polygon([
    [width, 0],
    [0, height],
    [-width, 0],
    [0, -height],
  ]);
}

/** Lays a shape drawn in the XY plane on the table, its top towards the far side. */
export function lay(shape: Shape, where: Triple = [0, 0, 0]): Shape {
  return place(shape, { turn: [-90, 0, 0], at: where });
}

/** The faces of a box that the player can see: its front, top and sides. It stands on the origin. */
export function block(width: number, height: number, depth: number, rows = 1): Shape {
  const [x, z] = [width / 2, depth / 2];
  const wall = (from: Pair, to: Pair): Shape =>
    surface(1, rows, (across, up) => [lerp(from[0], to[0], across), up * height, lerp(from[1], to[1], across)]);
  const top = surface(1, 1, (across, up) => [lerp(-x, x, across), height, lerp(z, -z, up)]);
  return join(wall([-x, -z], [-x, z]), wall([-x, z], [x, z]), wall([x, z], [x, -z]), top);
}

/** Of the face whose indices start at `first`, and as long as twice its area. */
export function faceNormal({ vertices, faces }: Shape, first: number): vec3 {
  const corner = (offset: number): Triple => at(vertices, at(faces, first + offset)).at;
  return vec3.cross(
    vec3.create(),
    vec3.sub(vec3.create(), corner(1), corner(0)),
    vec3.sub(vec3.create(), corner(2), corner(0)),
  );
}

export function normalsOf(shape: Shape): vec3[] {
  const sums = shape.vertices.map(() => vec3.create());
  for (const [index, corner] of shape.faces.entries()) {
    vec3.add(at(sums, corner), at(sums, corner), faceNormal(shape, index - (index % 3)));
  }
  return sums.map((sum) => vec3.normalize(sum, sum));
}

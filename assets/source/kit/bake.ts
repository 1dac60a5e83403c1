import { type ReadonlyVec3, vec3 } from 'gl-matrix';
import { at, times } from '../../../src/play/lists.ts';
import { EYE } from '../../../src/stage/camera.ts';
import { LAMP_CONE, type Triple } from '../../../src/stage/light-rig.ts';
import type { Blocked } from './shadows.ts';
import { type Rgba, type Shape, smoothstep } from './shape.ts';
import { normalsOf } from './solids.ts';

const OFF_SURFACE = 0.006;

export interface Light {
  readonly at: Triple;
  /** Linear light. */
  readonly color: Triple;
  /** The larger, the softer its shadows. */
  readonly radius: number;
  /** The distance at which it has fallen to half. Left out, it is the lamp: a cone that does not fall off. */
  readonly reach?: number;
}

export interface Surroundings {
  readonly blocked: Blocked;
  readonly lights: readonly Light[];
  readonly ambient: Triple;
}

/** Evenly spread directions, so that a bake has no noise and gives the same bytes every time. */
function directions(count: number): vec3[] {
  return times(count, (index) => {
    const height = 1 - (2 * index + 1) / count;
    const [radius, angle] = [Math.sqrt(1 - height * height), index * Math.PI * (3 - Math.sqrt(5))];
    return vec3.fromValues(radius * Math.cos(angle), height, radius * Math.sin(angle));
  });
}
const [SKY, BULB] = [directions(72), directions(14)];

const towards = (from: ReadonlyVec3, to: ReadonlyVec3): vec3 =>
  vec3.normalize(vec3.create(), vec3.sub(vec3.create(), to, from));

function openness(blocked: Blocked, point: vec3, normal: vec3, reach: number): number {
  const above = SKY.filter((direction) => vec3.dot(direction, normal) > 0.1);
  return above.length ? above.filter((direction) => !blocked(point, direction, reach)).length / above.length : 1;
}

function exposure(blocked: Blocked, point: vec3, light: Light): number {
  const seen = BULB.filter((offset) => {
    const spot = vec3.scaleAndAdd(vec3.create(), light.at, offset, light.radius);
    return !blocked(point, towards(point, spot), vec3.distance(point, spot));
  });
  return seen.length / BULB.length;
}

function recolor(shape: Shape, shade: (point: vec3, normal: vec3, color: Rgba) => Rgba): Shape {
  const normals = normalsOf(shape);
  const vertices = shape.vertices.map((vertex, index) => {
    const normal = at(normals, index);
    return {
      ...vertex,
      color: shade(vec3.scaleAndAdd(vec3.create(), vertex.at, normal, OFF_SURFACE), normal, vertex.color),
    };
  });
  return { ...shape, vertices };
}

/** Lights a shape for the `baked` finish. The seat never moves, so even its highlights can be baked. */
export function bake(shape: Shape, { blocked, lights, ambient }: Surroundings, shine = 0): Shape {
  return recolor(shape, (point, normal, color) => {
    const diffuse = vec3.scale(vec3.create(), ambient, openness(blocked, point, normal, 0.7) ** 1.5);
    const glint = vec3.create();
    for (const light of lights) {
      const toLight = towards(point, light.at);
      const falloff = light.reach
        ? 1 / (1 + (vec3.distance(point, light.at) / light.reach) ** 3)
        : smoothstep(LAMP_CONE.edge, LAMP_CONE.core, toLight[1]);
      const facing = vec3.dot(normal, toLight);
      if (facing * falloff < 0.002) continue;
      const strength = falloff * exposure(blocked, point, light);
      const halfway = vec3.normalize(vec3.create(), vec3.add(vec3.create(), toLight, towards(point, EYE.asArray())));
      vec3.scaleAndAdd(diffuse, diffuse, light.color, strength * facing);
      vec3.scaleAndAdd(glint, glint, light.color, strength * shine * Math.max(0, vec3.dot(normal, halfway)) ** 14);
    }
    // The lit shader's own tone curve, so that baked and lit surfaces match.
    const shown = (channel: 0 | 1 | 2): number => {
      const lit = color[channel] ** 2 * diffuse[channel] + color[channel] * glint[channel];
      return Math.sqrt(lit / (1 + 0.3 * lit));
    };
    return [shown(0), shown(1), shown(2), 1];
  });
}

/** For the lit finishes: stores in alpha how much light reaches each vertex past what lies within `reach`. */
export function occlude(shape: Shape, blocked: Blocked, reach: number): Shape {
  return recolor(shape, (point, normal, [red, green, blue, alpha]) => [
    red,
    green,
    blue,
    alpha * openness(blocked, point, normal, reach) ** 1.3,
  ]);
}

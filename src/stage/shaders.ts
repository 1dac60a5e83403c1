import { LAMP_CONE } from './light-rig.ts';

/** Metalness, shine and sharpness of each finish that the lit shader draws. */
export const POLISHES = {
  metal: [1, 0.9, 60],
  lacquer: [0, 0.75, 110],
  leather: [0, 0.34, 34],
  cloth: [0, 0.012, 8],
} as const;

/** A built-in mesh is named after its finish. `baked` shows its vertex colours; `glow` blends them over the scene. */
export type Finish = keyof typeof POLISHES | 'baked' | 'glow';

// Compiling shaders is most of start-up, so the built-in room and every prop share these two. Both work in table space.

const PLACE = `
attribute vec3 position;
attribute vec4 color;
uniform mat4 meshToTable, tableToClip;
uniform vec4 pool, gain, mist;
vec3 graded(vec3 at) {
  return gain.rgb * (1.0 - gain.a * smoothstep(0.4, 1.4, length((at - pool.xyz) * vec3(1.0, 1.0, 0.6)) / pool.w));
}
vec3 place(mat4x3 toTable) {
  vec3 at = toTable * vec4(position, 1.0);
  gl_Position = tableToClip * vec4(at, 1.0);
  return at;
}`;

/** Shows vertex colours as they are: baked light, or a premultiplied glow or shadow. */
export const BAKED = {
  uniforms: ['fog', 'strength', 'gloom'],
  attributes: ['position', 'color'],
  vertexSource: `${PLACE}
uniform vec4 fog;
uniform float strength, gloom;
varying vec4 shade;
void main() {
  vec3 at = place(mat4x3(meshToTable));
  float away = length(at * vec3(0.9, 1.5, 1.0)) * gloom;
  float clarity = 1.0 - 0.93 * smoothstep(0.6, 6.2, away);
  // Off the table, black shows as exactly the background, so the room needs no faces where it is dark.
  vec3 haze = fog.rgb * color.a * smoothstep(1.1, 2.2, away);
  shade = vec4(mix(color.rgb * graded(at) * fog.a * clarity + haze, mist.rgb * color.a, mist.a), color.a) * strength;
}`,
  fragmentSource: `
varying vec4 shade;
void main() {
  // Grain gives the felt its nap and hides the banding of dark gradients.
  vec2 seed = fract(gl_FragCoord.xy * vec2(0.1031, 0.1973));
  seed += dot(seed, seed.yx + 19.19);
  float grain = fract((seed.x + seed.y) * seed.x);
  gl_FragColor = vec4(shade.rgb * (0.95 + 0.1 * grain), shade.a);
}`,
};

/**
 * Lit by the rig: a spot with falloff, blue ambient, two specular lobes and a sketched reflection of the room.
 * Only the glints and the reflected band are too sharp to work out for each vertex, and are worked out for each pixel.
 */
export const POLISHED = {
  uniforms: ['lampAt', 'lamp', 'ambient', 'eye', 'finish'],
  attributes: ['position', 'normal', 'color'],
  vertexSource: `${PLACE}
attribute vec3 normal;
uniform vec3 lampAt, lamp, ambient, eye, finish; // finish: metalness, shine, sharpness
varying vec4 body, glint; // their last parts: how strong the reflected band is, and how far across it this point lies
varying vec3 offGlint;
void main() {
  mat4x3 toTable = mat4x3(meshToTable);
  vec3 at = place(toTable);
  vec3 albedo = color.rgb * color.rgb;
  vec3 facing = normalize(mat3(toTable) * normal);
  vec3 toLamp = normalize(lampAt - at);
  vec3 toEye = normalize(eye - at);
  vec3 mirror = reflect(-toEye, facing);
  // Alpha holds how much of the light reaches this vertex.
  vec3 light = lamp * smoothstep(${LAMP_CONE.edge}, ${LAMP_CONE.core}, toLamp.y) * color.a;
  float diffuse = max(dot(facing, toLamp) * 0.9 + 0.1, 0.0);
  float edgeOn = 1.0 - abs(dot(facing, toEye));
  float room = 0.12 + 0.34 * max(mirror.y, 0.0) + 0.12 * diffuse;
  body = vec4(albedo * (light * mix(diffuse, room, finish.x) + ambient * (1.0 + 3.0 * edgeOn * edgeOn)), 0.42 * finish.x);
  glint = vec4(light * mix(vec3(0.5), albedo * 1.8, finish.x) * finish.y, mirror.x + 0.15);
  vec3 grade = graded(at);
  body.rgb = mix(body.rgb * grade * grade, mist.rgb * mist.rgb * 1.3, mist.a * mist.a);
  glint.rgb *= grade * grade * (1.0 - mist.a);
  offGlint = (facing - normalize(toLamp + toEye)) * sqrt(finish.z * 0.5);
}`,
  fragmentSource: `
varying vec4 body, glint;
varying vec3 offGlint;
void main() {
  vec2 lobes = 1.0 / (dot(offGlint, offGlint) * vec2(1.0, 0.2) + 1.0);
  float band = max(1.0 - 3.2 * abs(abs(glint.a) - 0.62), 0.0);
  vec3 lit = body.rgb + glint.rgb * (dot(lobes * lobes, vec2(1.0, 0.16)) + body.a * band * band);
  gl_FragColor = vec4(sqrt(lit / (1.0 + 0.3 * lit)), 1.0);
}`,
};

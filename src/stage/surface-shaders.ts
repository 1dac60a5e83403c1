import { LAMP_CONE } from './light-rig.ts';

// Compiling shaders is most of start-up, so the built-in room and every prop share these two. Both work in table space.

const PLACE = `
attribute vec3 position;
attribute vec4 color;
uniform mat4 world, viewProjection, toTable;
vec3 place() {
  vec4 inWorld = world * vec4(position, 1.0);
  gl_Position = viewProjection * inWorld;
  return (toTable * inWorld).xyz;
}`;

/** Shows vertex colours as they are: baked light, or a premultiplied glow or shadow. */
export const BAKED = {
  uniforms: ['fog', 'strength'],
  attributes: ['position', 'color'],
  vertexSource: `${PLACE}
uniform vec4 fog;
uniform float strength;
varying vec4 shade;
void main() {
  float away = length(place() * vec3(0.9, 1.5, 1.0));
  float clarity = 1.0 - 0.93 * smoothstep(0.6, 6.2, away);
  // Off the table, black shows as exactly the background, so the room needs no faces where it is dark.
  vec3 haze = fog.rgb * color.a * smoothstep(1.1, 2.2, away);
  shade = vec4(color.rgb * fog.a * clarity + haze, color.a) * strength;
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

/** Lit by the rig: a spot with falloff, blue ambient, two specular lobes and a sketched reflection of the room. */
export const POLISHED = {
  uniforms: ['lampAt', 'lamp', 'ambient', 'eye', 'finish'],
  attributes: ['position', 'normal', 'color'],
  vertexSource: `${PLACE}
attribute vec3 normal;
uniform vec3 lampAt, lamp, eye;
varying vec3 albedo, facing, toLamp, toEye, light;
void main() {
  vec3 at = place();
  albedo = color.rgb * color.rgb;
  facing = mat3(toTable) * mat3(world) * normal;
  toLamp = normalize(lampAt - at);
  toEye = normalize(eye - at);
  // Alpha holds how much of the light reaches this vertex.
  light = lamp * smoothstep(${LAMP_CONE.edge}, ${LAMP_CONE.core}, toLamp.y) * color.a;
}`,
  fragmentSource: `
uniform vec3 ambient, finish; // metalness, shine, sharpness
varying vec3 albedo, facing, toLamp, toEye, light;
void main() {
  vec3 n = normalize(facing);
  float edgeOn = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);
  float aligned = max(dot(n, normalize(toLamp + toEye)), 0.0);
  vec2 lobes = aligned / (finish.z * vec2(1.0, 0.12) * (1.0 - aligned) + 1.0);
  lobes *= lobes;
  vec3 mirror = reflect(-toEye, n);
  float band = max(1.0 - 3.2 * abs(abs(mirror.x + 0.15) - 0.62), 0.0);
  vec3 room = vec3(0.1 + 0.36 * max(mirror.y, 0.0) + 0.6 * band * band) + vec3(-0.05, 0.07, 0.01) * max(-mirror.y, 0.0);
  float diffuse = max(dot(n, toLamp) * 0.9 + 0.1, 0.0);
  vec3 body = albedo * (light * mix(vec3(diffuse), room + 0.12 * diffuse, finish.x) + ambient * (1.0 + 3.0 * edgeOn * edgeOn));
  vec3 glint = light * mix(vec3(0.5), albedo * 2.0, finish.x) * finish.y * (lobes.x + 0.16 * lobes.y);
  vec3 lit = body + glint;
  gl_FragColor = vec4(sqrt(lit / (1.0 + 0.3 * lit)), 1.0);
}`,
};

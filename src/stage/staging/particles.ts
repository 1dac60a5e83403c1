import { times } from '../../play/lists.ts';
import type { Triple } from '../light-rig.ts';
import type { Stage } from '../stage.ts';
import { linear, type Tween } from '../tweens.ts';
import { createOverlayMesh } from './overlay-mesh.ts';
import { type Burst, PARTICLE_KINDS, type ParticleKind, type Sprite } from './particle-kinds.ts';

const MOST_QUADS = 160;
/** Four corners, in radii from a sprite's centre. */
type Quad = readonly (readonly [number, number])[];
const SQUARE: Quad = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** A ring can be as wide as the screen, and has nothing to show inside this share of its radius. */
const RING = { hole: 0.62, quads: 16 };
const RING_QUADS = times(RING.quads, (index): Quad => {
  const corner = (side: number, radius: number): [number, number] => {
    const angle = ((index + side) / RING.quads) * 2 * Math.PI;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  };
  const outside = 1 / Math.cos(Math.PI / RING.quads);
  return [corner(0, RING.hole), corner(0, outside), corner(1, outside), corner(1, RING.hole)];
});
const OUTLINES: readonly Sprite['outline'][] = ['disc', 'cloud', 'star', 'ring'];

const SHADER = {
  attributes: ['position', 'tail', 'form', 'paint'],
  uniforms: ['brightness'],
  vertexSource: `
attribute vec3 position, tail;
attribute vec4 form, paint; // form: corner, radius, outline
uniform mat4 tableToClip;
uniform vec2 focus;
uniform float brightness;
varying vec4 tint;
varying vec3 spot;
void main() {
  vec4 head = tableToClip * vec4(position, 1.0);
  vec4 end = tableToClip * vec4(position + tail, 1.0);
  vec2 along = normalize((end.xy / end.w - head.xy / head.w) / focus + vec2(1e-6, 0.0));
  gl_Position = form.x > 0.0 ? end : head;
  gl_Position.xy += (along * form.x + vec2(-along.y, along.x) * form.y) * form.z * focus;
  tint = paint * brightness;
  spot = form.xyw;
}`,
  fragmentSource: `
varying vec4 tint;
varying vec3 spot;
void main() {
  vec2 at = spot.xy;
  float disc = max(1.0 - dot(at, at), 0.0);
  float cover = disc * disc;
  if (spot.z > 2.5) cover = smoothstep(0.0, 0.1, disc) * pow(1.0 - disc, 5.0) * 1.6;
  else if (spot.z > 1.5) cover *= 0.012 / (0.008 + abs(at.x * at.y) + 0.02 * (1.0 - disc));
  else if (spot.z > 0.5) cover *= 0.75 + 0.4 * sin(at.x * 4.0 + 2.0 * sin(at.y * 3.5));
  gl_FragColor = tint * cover;
}`,
};

function quadsOf(sprite: Sprite): (readonly [Sprite, Quad])[] {
  if (sprite.color.every((part) => part === 0)) return [];
  return (sprite.outline === 'ring' ? RING_QUADS : [SQUARE]).map((quad) => [sprite, quad]);
}

/** Smoke, sparks and the like, all in one mesh. Each is a function of its age, so skipping frames changes nothing. */
export interface Particles {
  emit(kind: ParticleKind, at: Triple, burst?: Burst): void;
  /** At a `brightness` of 0 none is drawn. */
  pose(brightness: number): void;
  reset(): void;
  dispose(): void;
}

export function createParticles({ table, tweens, isCalm }: Stage): Particles {
  const { mesh, material, setShown } = createOverlayMesh('particles', table, SHADER, 0);
  const buffers = Object.entries({ position: 3, tail: 3, form: 4, paint: 4 }).map(([kind, stride]) => {
    const data = new Float32Array(MOST_QUADS * 4 * stride);
    mesh.setVerticesData(kind, data, true, stride);
    return { kind, data };
  });
  mesh.setIndices(times(MOST_QUADS, (quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)).flat());
  let bursts: { readonly age: Tween; spritesAt(age: number): Sprite[] }[] = [];
  let emitted = 0;

  function write([{ at, tail, radius, outline, color }, quad]: readonly [Sprite, Quad], index: number): void {
    for (const [corner, [x, y]] of quad.entries()) {
      const form = [x, y, radius, OUTLINES.indexOf(outline)];
      for (const [part, values] of [at, tail, form, color].entries())
        buffers[part]?.data.set(values, (index * 4 + corner) * values.length);
    }
  }

  return {
    emit(kind, at, burst = {}): void {
      const { ms, count, sprite } = PARTICLE_KINDS[isCalm() ? 'calm' : kind];
      const serial = emitted++;
      const age = tweens.tween(0);
      age.to(1, { ms: burst.ms ?? ms, delay: burst.delay, easing: linear });
      const look = { ...PARTICLE_KINDS[kind].usual, ...burst, at };
      const many = isCalm() ? count : (burst.count ?? count);
      bursts = bursts.filter((each) => each.age.value() < 1);
      bursts.push({ age, spritesAt: (now) => times(many, (index) => sprite(look, now, serial * 64 + index)) });
    },
    pose(brightness): void {
      bursts = bursts.filter(({ age }) => age.value() < 1);
      const sprites = bursts.flatMap(({ age, spritesAt }) => (age.value() > 0 ? spritesAt(age.value()) : []));
      setShown(sprites.length > 0 && brightness > 0);
      material.setFloat('brightness', brightness);
      if (sprites.length === 0) return;
      for (const { data } of buffers) data.fill(0);
      sprites.flatMap(quadsOf).slice(-MOST_QUADS).forEach(write);
      for (const { kind, data } of buffers) mesh.updateVerticesData(kind, data);
    },
    reset(): void {
      bursts = [];
    },
    dispose: () => mesh.dispose(),
  };
}

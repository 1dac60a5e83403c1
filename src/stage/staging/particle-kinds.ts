import type { Triple } from '../light-rig.ts';
import { easeOut } from '../tweens.ts';
import { triple } from './points.ts';

/** One soft shape that faces the camera. */
export interface Sprite {
  readonly at: Triple;
  /** Stretches it this far, and turns it that way. */
  readonly tail: Triple;
  readonly radius: number;
  readonly outline: 'disc' | 'cloud' | 'star' | 'ring';
  /** Premultiplied: with no alpha, it is pure light. */
  readonly color: readonly [number, number, number, number];
}

interface Look {
  readonly at: Triple;
  readonly color: Triple;
  /** How far it spreads, in table units. */
  readonly size: number;
  /** How far it is thrown, as a whole. */
  readonly drift: Triple;
}

export interface Burst extends Partial<Omit<Look, 'at'>> {
  readonly count?: number;
  readonly ms?: number;
  readonly delay?: number;
}

interface Kind {
  readonly ms: number;
  readonly count: number;
  readonly usual: Omit<Look, 'at'>;
  /** `age` runs from 0 to 1. `serial` tells one particle from another. */
  sprite(look: Look, age: number, serial: number): Sprite;
}

const STILL: Triple = [0, 0, 0];

/** From 0 to 1, and always the same for the same numbers. */
function scatter(serial: number, trait: number): number {
  return Math.abs(Math.sin(serial * 12.9898 + trait * 78.233) * 43758.5453) % 1;
}

/** Where a particle is once it has gone `flown` of its way, and risen by `rise`. */
function placeOf({ at, size, drift }: Look, serial: number, flown: number, rise = 0): Triple {
  const thrown = 0.25 + scatter(serial, 3);
  const way = (axis: 0 | 1 | 2): number => (scatter(serial, axis) * 2 - 1) * size + drift[axis] * thrown;
  return triple((axis) => at[axis] + way(axis) * flown + (axis === 1 ? rise : 0));
}

function light([red, green, blue]: Triple, strength: number, cover = 0): Sprite['color'] {
  return [red * strength, green * strength, blue * strength, cover];
}

function inPlace(outline: Sprite['outline'], radius: number, { at, color }: Look, strength: number): Sprite {
  return { at, outline, radius, tail: STILL, color: light(color, strength) };
}

export const PARTICLE_KINDS = {
  /** Billows out, slows and climbs. */
  smoke: {
    ms: 2200,
    count: 9,
    usual: { color: [0.74, 0.72, 0.7], size: 0.22, drift: STILL },
    sprite(look, age, serial) {
      const density = 0.8 * Math.min(1, age * 14) * (1 - age) ** 1.2;
      const turn = scatter(serial, 4) * 6.3 + age * (scatter(serial, 5) - 0.5) * 3;
      return {
        at: placeOf(look, serial, 1 - (1 - age) ** 5, age * look.size * (0.6 + 1.6 * scatter(serial, 6))),
        tail: [Math.cos(turn) * 0.02, Math.sin(turn) * 0.02, 0],
        radius: look.size * (0.45 + easeOut(age) * (0.4 + 0.5 * scatter(serial, 7))),
        outline: 'cloud',
        color: light(look.color, density, density),
      };
    },
  },
  /** Streaks that fly and fall. */
  sparks: {
    ms: 750,
    count: 26,
    usual: { color: [1, 0.72, 0.3], size: 0.55, drift: STILL },
    sprite(look, age, serial) {
      const life = Math.min(1, age / (0.45 + 0.55 * scatter(serial, 4)));
      const placeAt = (time: number): Triple => placeOf(look, serial, easeOut(time), -time * time * look.size * 0.5);
      const [at, before] = [placeAt(life), placeAt(Math.max(0, life - 0.09))];
      const tail = triple((axis) => before[axis] - at[axis]);
      return { at, tail, radius: 0.011, outline: 'disc', color: light(look.color, 3 * (1 - life)) };
    },
  },
  /** Stars that twinkle one after another. */
  glints: {
    ms: 900,
    count: 7,
    usual: { color: [1, 0.88, 0.6], size: 0.2, drift: STILL },
    sprite(look, age, serial) {
      const life = Math.max(0, Math.min(1, (age - 0.5 * scatter(serial, 4)) * 2));
      const swell = Math.sin(life * Math.PI);
      const radius = swell * (0.06 + 0.07 * scatter(serial, 5));
      return { ...inPlace('star', radius, look, 1.4 * swell), at: placeOf(look, serial, 0.7 + 0.3 * age) };
    },
  },
  /** One bright star that dies at once. */
  flare: {
    ms: 320,
    count: 1,
    usual: { color: [1, 0.82, 0.5], size: 0.6, drift: STILL },
    sprite: (look, age) => inPlace('star', look.size * (1 - 0.4 * age), look, 4 * (1 - age) ** 2),
  },
  /** A ring that spreads and thins. */
  ring: {
    ms: 550,
    count: 1,
    usual: { color: [1, 0.88, 0.6], size: 0.5, drift: STILL },
    sprite: (look, age) => inPlace('ring', look.size * (0.15 + 0.85 * easeOut(age)), look, (1 - age) ** 1.5),
  },
  /** What every other kind is under reduced motion: a glow that comes and goes where it is. */
  calm: {
    ms: 900,
    count: 1,
    usual: { color: [1, 0.88, 0.6], size: 0.3, drift: STILL },
    sprite: (look, age) => inPlace('disc', Math.min(0.3, look.size), look, 0.3 * Math.sin(age * Math.PI)),
  },
} as const satisfies Record<string, Kind>;

export type ParticleKind = keyof typeof PARTICLE_KINDS;

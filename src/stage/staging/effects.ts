import type { Lighting, LightRig, Triple } from '../light-rig.ts';
import type { Stage } from '../stage.ts';
import { easeInOut, easeOut, linear } from '../tweens.ts';
import { createParticles, type Particles } from './particles.ts';
import { mix, plus, triple } from './points.ts';
import { createVeil, type Veil } from './veil.ts';

const IMPACT_RED: Triple = [0.34, 0.015, 0.035];
const VEILED_RED = 0.4;
const WARM_WHITE: Triple = [1, 0.93, 0.78];
/** At full strength: how much a flash brightens what it falls on, and the air. */
const GLARE = { gain: 2.6, haze: 0.5 };
/** In full daylight: what each colour is multiplied by, and what is added to the air. */
const DAYLIGHT: Readonly<Record<'gain' | 'haze', Triple>> = { gain: [1.6, 1.25, 0.82], haze: [0.2, 0.11, 0.04] };
/** At full strength: how far the lamp swings, in table units, how many times, and for how long. */
const SWING = { reach: 1.1, times: 2.5, ms: 3000 };

/** What a staging may do to the whole room. Strengths run from 0 to 1, and times are at normal speed. */
export interface Effects {
  /** Washes the room with light that dies away. Not under reduced motion. */
  flash(options?: { color?: Triple; strength?: number; ms?: number }): void;
  /** Cuts to black, holds it and fades back. Not under reduced motion. */
  blackout(options?: { delay?: number; hold?: number; fade?: number }): void;
  /** Turns the background dark red for a moment. Not under reduced motion. */
  redden(strength?: number, ms?: number): void;
  /** Sets the lamp swinging, so that its light and the shadows sway. Not under reduced motion. */
  swingLamp(strength?: number): void;
  /** Sets the lamp's brightness, until it is set back to 1. */
  dimLamp(level: number, ms?: number): void;
  /** Fills the room with warm light, until it is set back to 0. */
  daylight(level: number, ms: number): void;
  /** Darkens all but a pool of light, until it is called with none. Give the same object to leave it as it is. */
  spotlight(pool: Pool | undefined, ms?: number): void;
  readonly emit: Particles['emit'];
}

export interface Pool {
  readonly at: Triple;
  readonly radius: number;
  /** How dark the rest is. */
  readonly shade?: number;
}

const LAMP_POOL: Pool = { at: [0, 0.2, -0.2], radius: 1.5 };

export function createEffects(
  stage: Stage,
): Effects & { light(rig: LightRig): Lighting; reset(): void; dispose(): void } {
  const { tween } = stage.tweens;
  const particles = createParticles(stage);
  const [glare, darkness, redness, swing, shade, lamp] = [tween(0), tween(0), tween(0), tween(0), tween(0), tween(1)];
  /** Reaches 1 when a blackout's delay is over. */
  const cut = tween(1);
  const day = tween(0);
  let glareColor = WARM_WHITE;
  let swingStrength = 0;
  let pool = LAMP_POOL;
  let veil: Veil | undefined;

  function light(rig: LightRig): Lighting {
    // The tour and the free camera are for looking at the room.
    const shown = Number(stage.isSeated());
    const black = cut.value() < 1 ? 0 : darkness.value() * shown;
    const glaring = triple((part) => glareColor[part] * glare.value() * shown);
    const swinging = swing.value() ** 1.5 * swingStrength;
    const sway = Math.sin((1 - swing.value()) * SWING.times * 2 * Math.PI) * swinging * SWING.reach;
    const dark = Math.max(shade.value(), Math.min(0.75, swinging * 1.6)) * (1 - glare.value()) * shown;
    const { at, radius } = shade.value() > 0 ? pool : LAMP_POOL;
    const unlit = (color: (part: 0 | 1 | 2) => number): Triple => triple((part) => color(part) * (1 - black));

    particles.pose(1 - black);
    if (stage.scene.materials.some((material) => material.getClassName().startsWith('PBR')))
      veil ??= createVeil(stage.table);
    else disposeOfVeil();
    // A room that has a sky or walls shows no background to turn red.
    const red = redness.value() * shown * VEILED_RED;
    veil?.show([...unlit((part) => glaring[part] * GLARE.haze + IMPACT_RED[part] * red), mix(red, 1, black)]);
    return {
      ...rig,
      lampAt: plus(rig.lampAt, [sway, 0, 0]),
      fog: unlit(
        (part) =>
          mix(rig.fog[part] * (1 - dark), IMPACT_RED[part], redness.value()) +
          glaring[part] * GLARE.haze +
          DAYLIGHT.haze[part] * day.value(),
      ),
      exposure: lamp.value(),
      gain: [...unlit((part) => mix(1, DAYLIGHT.gain[part], day.value()) + glaring[part] * GLARE.gain), dark],
      pool: [...plus(at, [sway * 0.8, 0, 0]), radius],
    };
  }

  function disposeOfVeil(): void {
    veil?.dispose();
    veil = undefined;
  }

  return {
    emit: particles.emit,
    flash({ color = WARM_WHITE, strength = 1, ms = 260 } = {}): void {
      glareColor = color;
      if (!stage.isCalm()) glare.play(strength, 0, { ms, easing: easeOut });
    },
    blackout({ delay = 0, hold = 250, fade = 500 } = {}): void {
      if (stage.isCalm()) return;
      cut.play(0, 1, { ms: delay, easing: linear });
      darkness.play(1, 0, { delay: delay + hold, ms: fade, easing: easeInOut });
    },
    redden(strength = 1, ms = 650): void {
      if (!stage.isCalm()) redness.play(strength, 0, { ms, easing: linear });
    },
    swingLamp(strength = 1): void {
      swingStrength = strength;
      if (!stage.isCalm()) swing.play(1, 0, { ms: SWING.ms, easing: linear });
    },
    dimLamp: (level, ms = 500) => lamp.to(stage.isCalm() ? 1 : level, { ms, easing: easeInOut }),
    daylight: (level, ms) => day.to(level, { ms, easing: easeInOut }),
    spotlight(next, ms = 600): void {
      pool = next ?? pool;
      shade.to(next && !stage.isCalm() ? (next.shade ?? 0.75) : 0, { ms, easing: easeInOut });
    },
    light,
    reset(): void {
      for (const each of [glare, darkness, redness, swing, shade, day]) each.play(0, 0, { ms: 0 });
      lamp.play(1, 1, { ms: 0 });
      particles.reset();
    },
    dispose(): void {
      disposeOfVeil();
      particles.dispose();
    },
  };
}

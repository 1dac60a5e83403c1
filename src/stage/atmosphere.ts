import type { LightRig, Triple } from './light-rig.ts';
import { easeInOut, linear, type Tweens } from './tweens.ts';

const IMPACT_RED: Triple = [0.34, 0.015, 0.035];
const SHAKE_PIXELS = 7;

/** What a table may do to the whole room. */
export interface Atmosphere {
  /** Dims the lamp for suspense, or raises it again. */
  dimLamp(isDimmed: boolean): void;
  /** A dark red flash of the background and a jolt of the camera. Nothing under reduced motion. */
  impact(): void;
}

export interface AtmosphereState {
  readonly fog: Triple;
  readonly exposure: number;
  /** In CSS pixels. */
  readonly shake: number;
}

export function createAtmosphere(
  tweens: Tweens,
  isCalm: () => boolean,
): Atmosphere & { stateIn(rig: LightRig): AtmosphereState } {
  const lamp = tweens.tween(1);
  const shock = tweens.tween(0);
  return {
    dimLamp(isDimmed: boolean): void {
      lamp.to(isDimmed && !isCalm() ? 0.7 : 1, { ms: isDimmed ? 700 : 140, easing: easeInOut });
    },
    impact(): void {
      if (!isCalm()) shock.play(1, 0, { ms: 650, easing: linear });
    },
    stateIn({ fog: [red, green, blue] }: LightRig): AtmosphereState {
      const force = shock.value();
      const flush = (night: number, impact: number): number => night + (impact - night) * force;
      return {
        fog: [flush(red, IMPACT_RED[0]), flush(green, IMPACT_RED[1]), flush(blue, IMPACT_RED[2])],
        exposure: lamp.value(),
        shake: Math.sin(force * 34) * force * force * SHAKE_PIXELS,
      };
    },
  };
}

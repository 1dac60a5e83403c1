export type Triple = readonly [number, number, number];

/** How a room lights what stands on its table. Positions are in table space: the felt has radius 1, +Z is the player. */
export interface LightRig {
  readonly lampAt: Triple;
  /** Linear light. */
  readonly lamp: Triple;
  readonly ambient: Triple;
  /** As displayed. Also the background. */
  readonly fog: Triple;
  /** How far what is baked fades into the fog away from the table, from 0 to 1. The default is 1. */
  readonly gloom?: number;
}

/** A rig, and what a staging does to it in one frame. It is all worked out for each vertex, so it costs no pass of its own. */
export interface Lighting extends LightRig {
  /** 1 is the lamp at full. */
  readonly exposure?: number;
  /** Multiplies every colour. Then how dark it is outside the pool, from 0 to 1. */
  readonly gain?: readonly [...Triple, shade: number];
  readonly pool?: readonly [...Triple, radius: number];
}

/** One warm lamp in a blue night. The built-in room is baked under this same rig. */
export const PARLOUR_RIG: LightRig = {
  lampAt: [0, 2.1, 0.35],
  lamp: [1.5, 1.16, 0.74],
  ambient: [0.035, 0.048, 0.095],
  fog: [0.024, 0.034, 0.066],
};

/** The cosines, from straight down, between which the lamp's cone fades in. */
export const LAMP_CONE = { edge: 0.3, core: 0.97 } as const;

/** Metalness, shine and sharpness of each finish that the lit shader draws. */
export const POLISHES = {
  metal: [1, 0.9, 60],
  lacquer: [0, 0.75, 110],
  leather: [0, 0.34, 34],
  cloth: [0, 0.012, 8],
} as const;

/** A built-in mesh is named after its finish. `baked` shows its vertex colours; `glow` blends them over the scene. */
export type Finish = keyof typeof POLISHES | 'baked' | 'glow';

/** Metalness, shine and sharpness of each finish that the lit shader draws. */
export const POLISHES = {
  metal: [1, 0.9, 60],
  lacquer: [0, 0.75, 110],
  leather: [0, 0.3, 26],
  cloth: [0, 0.025, 8],
} as const;

/** A built-in mesh is named after its finish. `baked` shows its vertex colours; `glow` blends them over the scene. */
export type Finish = keyof typeof POLISHES | 'baked' | 'glow';

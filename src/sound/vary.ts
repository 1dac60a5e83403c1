// Sound never draws on the game's chance, so it can neither shift a deal nor give one away.

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

/** `value`, give or take that share of it. */
export function about(value: number, share: number): number {
  return value * between(1 - share, 1 + share);
}

// What a scenario of version 1 took for granted: all 52 cards, and far lower HP for enemies.
import type { FoeId, LoadoutId, NodeKind } from '../content/ids.ts';

export const PLAYER_HP: Readonly<Partial<Record<LoadoutId, number>>> = {
  drifter: 200,
  brawler: 200,
  tactician: 200,
  cutthroat: 165,
  cardsharp: 160,
};

const BOSS_HP: Readonly<Partial<Record<FoeId, number>>> = {
  'tax-collector': 62,
  'pit-boss': 44,
  oracle: 64,
  'fool-king': 105,
  'mirror-dealer': 170,
  'long-shot-countess': 155,
};
const ENEMY_HP = { first: 50, perAct: 36, elite: 12 } as const;
/** Ranks now pay, and each relic and floor adds more than it did. Measured, to keep a map about as winnable as it was. */
const ALLOWANCE = { first: 1.2, perGain: 1.29 } as const;

/** `act` counts from 0. `gains` is the relics that the player starts with, and the floors before this one. */
export function enemyHpOf(kind: NodeKind, enemy: FoeId | undefined, act: number, gains: number): number {
  const usual = ENEMY_HP.first + ENEMY_HP.perAct * act + (kind === 'fight' ? 0 : ENEMY_HP.elite);
  return Math.round(((enemy && BOSS_HP[enemy]) ?? usual) * ALLOWANCE.first * ALLOWANCE.perGain ** gains);
}

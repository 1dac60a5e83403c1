import type { Fight } from '../rules/types.ts';
import { BOSSES } from './foes/bosses.ts';
import { ENEMIES } from './foes/enemies.ts';
import type { Foe } from './foes/foe.ts';
import type { BossId, FoeId } from './ids.ts';

export const FOES: Readonly<Record<FoeId, Foe>> = { ...ENEMIES, ...BOSSES };

export const BOSSES_BY_ACT: readonly (readonly BossId[])[] = [
  ['tax-collector', 'pit-boss', 'landlady', 'twins'],
  ['oracle', 'fool-king', 'censor', 'red-duchess'],
  ['mirror-dealer', 'long-shot-countess', 'auditor', 'undertaker'],
];

/** The HP that an enemy keeps however hard it is hit: a boss stops at half, so that its second phase is always played. */
export function leastHpOf(fight: Pick<Fight, 'enemy' | 'phase' | 'enemyHp' | 'enemyMaxHp'>): number {
  const half = Math.floor(fight.enemyMaxHp / 2);
  return foeIn(fight).second && fight.enemyHp > half ? half : 0;
}

/** The enemy as it now plays. */
export function foeIn({ enemy, phase }: Pick<Fight, 'enemy' | 'phase'>): Foe {
  return (phase === 2 && FOES[enemy].second) || FOES[enemy];
}

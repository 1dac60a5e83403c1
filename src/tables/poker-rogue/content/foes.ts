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

/** The enemy as it now plays. */
export function foeIn({ enemy, phase }: Pick<Fight, 'enemy' | 'phase'>): Foe {
  return (phase === 2 && FOES[enemy].second) || FOES[enemy];
}

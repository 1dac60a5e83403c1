import { otherSide } from '../../../play/rules.ts';
import { CARD_IDS } from '../rules/cards.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { BluffMove, BluffView, SeenDuellist } from '../rules/types.ts';
import type { Mix } from './mixed.ts';
import { classic } from './simple.ts';

/**
 * For each situation, one cell for each pair of healths, joined by commas. A cell has one base-33 digit for each
 * candidate move but the last: its chance in 32nds. The last takes what is left.
 */
export type MasterTable = Readonly<Record<string, string>>;

export const SHARES = 32;
const MAX_HEALTH = RULE_SETS.standard.health;
export const CELLS = MAX_HEALTH * MAX_HEALTH;

function describe({ openingWills, mustAttack, card, revealed }: SeenDuellist): string {
  const played = card ? 'ABDEWI'.charAt(CARD_IDS.indexOf(card)) : '';
  return `${openingWills.join('')}${mustAttack ? '!' : ''}${played}${revealed ? '*' : ''}`;
}

/** All that the master goes by, but for health. It recalls this turn whole, and earlier ones by the Will lists alone. */
export function situationOf({ side, attacker, sides, will }: BluffView): string {
  const role = side === attacker ? 'a' : 'd';
  return `${role}${describe(sides[side])}/${describe(sides[otherSide(side)])}/${will}`;
}

export function cellOf({ side, sides }: BluffView): number {
  const place = ({ health }: SeenDuellist): number => Math.min(health, MAX_HEALTH) - 1;
  return place(sides[side]) * MAX_HEALTH + place(sides[otherSide(side)]);
}

/** Skipping a defence is never better than the free Weak Defend. It is the last move listed, so the rest keep place. */
export function candidateMoves({ step }: BluffView, moves: readonly BluffMove[]): readonly BluffMove[] {
  return step === 'defend' ? moves.filter(({ type }) => type !== 'skip') : moves;
}

export function makeCell(shares: readonly number[]): string {
  return shares
    .slice(0, -1)
    .map((share) => share.toString(SHARES + 1))
    .join('');
}

function parseCell(cell: string): number[] {
  const shares = [...cell].map((digit) => Number.parseInt(digit, SHARES + 1));
  return [...shares, shares.reduce((left, share) => left - share, SHARES)];
}

export function masterMix(table: MasterTable): Mix {
  return (view, moves) => {
    const cell = table[situationOf(view)]?.split(',')[cellOf(view)];
    // The table leaves out forced moves, and positions that are set up by hand but that no match reaches.
    if (!cell) return classic(view, moves);
    const shares = parseCell(cell);
    return moves.map((_move, index) => shares[index] ?? 0);
  };
}

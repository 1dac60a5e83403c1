import { otherSide } from '../../../play/rules.ts';
import { CARD_IDS } from '../rules/cards.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import { type BluffMove, type BluffView, type SeenDuellist, TURN_LIMIT } from '../rules/types.ts';
import type { Mix } from './mixed.ts';
import { classic } from './simple.ts';

/**
 * For each situation, one cell for each pair of healths, joined by commas. A cell has one digit for each
 * candidate move but the last: its chance in 64ths. The last takes what is left. More such lists may follow, each
 * after a bar: for the last turn, the last but one, and so on. Where they have no cell, the first list holds.
 */
export type MasterTable = Readonly<Record<string, string>>;

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+=_';
export const SHARES = DIGITS.length - 1;

function describe({ openingWills, mustAttack, card, revealed }: SeenDuellist): string {
  const played = card ? 'ABDEWI'.charAt(CARD_IDS.indexOf(card)) : '';
  return `${openingWills.join('')}${mustAttack ? '!' : ''}${played}${revealed ? '*' : ''}`;
}

/** All that the master goes by, but for health and time. It recalls this turn whole, and earlier ones by the Will lists alone. */
export function situationOf({ side, attacker, sides, will }: BluffView): string {
  const role = side === attacker ? 'a' : 'd';
  return `${role}${describe(sides[side])}/${describe(sides[otherSide(side)])}/${will}`;
}

/** An extra heart is played as if it were not there. */
export function cellOf({ rules, side, sides }: BluffView): number {
  const full = RULE_SETS[rules].health;
  const place = ({ health }: SeenDuellist): number => Math.min(health, full) - 1;
  return place(sides[side]) * full + place(sides[otherSide(side)]);
}

/** Skipping a defence is never better than the free Weak Defend. It is the last move listed, so the rest keep place. */
export function candidateMoves({ step }: BluffView, moves: readonly BluffMove[]): readonly BluffMove[] {
  return step === 'defend' ? moves.filter(({ type }) => type !== 'skip') : moves;
}

export function makeCell(shares: readonly number[]): string {
  return shares
    .slice(0, -1)
    .map((share) => DIGITS.charAt(share))
    .join('');
}

function parseCell(cell: string): number[] {
  const shares = [...cell].map((digit) => DIGITS.indexOf(digit));
  return [...shares, shares.reduce((left, share) => left - share, SHARES)];
}

/** A scenario can pair a situation with healths that no ordinary match gives it. The nearest that one does stand in. */
function nearestCell(cells: readonly string[], view: BluffView): string | undefined {
  const [wanted, full] = [cellOf(view), RULE_SETS[view.rules].health];
  if (cells[wanted]) return cells[wanted];
  const distance = (cell: number): number =>
    Math.hypot(Math.floor(cell / full) - Math.floor(wanted / full), (cell % full) - (wanted % full));
  const [nearest] = [...cells.keys()].filter((cell) => cells[cell]).sort((a, b) => distance(a) - distance(b));
  return nearest === undefined ? undefined : cells[nearest];
}

/** The chance of each of `moves` in 64ths, or nothing if the table has no word on this situation. */
export function sharesIn(table: MasterTable, view: BluffView, moves: readonly BluffMove[]): number[] | undefined {
  const [usual = [], ...closing] = table[situationOf(view)]?.split('|').map((cells) => cells.split(',')) ?? [];
  const cell = closing[TURN_LIMIT - view.turn]?.[cellOf(view)] || nearestCell(usual, view);
  if (!cell) return undefined;
  const shares = parseCell(cell);
  return moves.map((_move, index) => shares[index] ?? 0);
}

/** The table leaves out forced moves, and the first turns of a few positions that can only be set up by hand. */
export function masterMix(table: MasterTable): Mix {
  return (view, moves) => sharesIn(table, view, moves) ?? classic(view, moves);
}

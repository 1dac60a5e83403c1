import type { Foe } from '../content/foes/foe.ts';
import { FOES, foeIn } from '../content/foes.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { READS } from '../content/numbers.ts';
import { hits } from '../poker/hands.ts';
import type { Fight, Notes } from './types.ts';

/** How an enemy's bets and its tell follow from its cards. */

export const BLANK_NOTES: Notes = {
  strike: { strong: 0, weak: 0 },
  guard: { strong: 0, weak: 0 },
  tell: { strong: 0, weak: 0 },
};

/** A secret until a showdown: whether the enemy has a pair or better of its own on the flop. Lowball turns it round. */
export function isStrong(fight: Readonly<Fight>): boolean {
  return hits(fight.hand.enemyHole, fight.hand.board.slice(0, 3)) !== Boolean(foeIn(fight).lowball);
}

export function enemyEdgeFrom(odds: number, strong: boolean): number {
  return strong ? Math.min(100, odds + READS.enemyEdge) : Math.max(0, odds - READS.enemyEdge);
}

/** How often the enemy is dealt such a hand. */
export function shareOf({ lowball }: Foe, strong: boolean): number {
  return strong === Boolean(lowball) ? 1 - READS.strongShare : READS.strongShare;
}

/**
 * The chances of STRIKE, GUARD and DODGE with a strong or a weak hand. Over all hands they come to its Aggression and
 * Cowardice: only a weak hand DODGEs, and a little more often, to make up for never doing so twice running.
 */
export function intentChances(foe: Foe, strong: boolean, mayDodge: boolean): number[] {
  const share = shareOf(foe, strong);
  const strike = (foe.aggression * (strong ? 100 - foe.bluff : foe.bluff)) / 10_000 / share;
  const dodge = strong || !mayDodge ? 0 : foe.cowardice / (100 - foe.cowardice) / share;
  return [strike, 1 - strike - dodge, dodge];
}

export function tellChance(foe: Foe, strong: boolean, isAlwaysTrue: boolean): number {
  const isTrue = strong === (foe.tell.means === 'strong');
  if (isAlwaysTrue) return Number(isTrue);
  if (isTrue) return READS.tellShown;
  return (READS.tellShown * shareOf(foe, !strong) * (1 - READS.tellTrue)) / READS.tellTrue / shareOf(foe, strong);
}

/** Whether the bet was the enemy's own, and not made for it by a Stun, a copied skill or a boss's rule. */
function betsFreely(fight: Readonly<Fight>): boolean {
  const { hand, statuses } = fight;
  const foe = foeIn(fight);
  const isRuled = (hand.trick ? foe.trick : foe)?.intent || hand.copies.some((skill) => MIRROR_COPIES[skill].intent);
  return !isRuled && !statuses.opponent.stun && foe.bluff === FOES[fight.enemy].bluff;
}

/** The notebook is a record of habits, so it leaves out whatever would give a false picture of them. */
export function withShowdown(notes: Notes, fight: Readonly<Fight>, strong: boolean): Notes {
  const { intent, tell, betStrong = strong } = fight.hand;
  if (betStrong !== strong) return notes;
  const added = (seen: Notes['tell'], counts: boolean): Notes['tell'] =>
    counts ? { strong: seen.strong + Number(strong), weak: seen.weak + Number(!strong) } : seen;
  return {
    strike: added(notes.strike, intent === 'strike' && betsFreely(fight)),
    guard: added(notes.guard, intent === 'guard' && betsFreely(fight)),
    tell: added(notes.tell, tell && foeIn(fight).tell.means === FOES[fight.enemy].tell.means),
  };
}

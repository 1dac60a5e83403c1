import { CARDS } from '../rules/cards.ts';
import type { BluffView } from '../rules/types.ts';
import { firstOf, type Mix, mixOf, type Odds } from './mixed.ts';

/** A baseline for measuring others: always its costliest plain card, and never Insight. */
export const alwaysAttack: Mix = mixOf((view) =>
  firstOf(view, 'attack', 'bluff-attack', 'defend', 'bluff-defend', 'weak-defend'),
);

// Odds on an action that is not legal are dropped, and the rest keep their proportions.

function attacking({ obstacles }: BluffView): Odds {
  return obstacles.skip ? { attack: 1, 'bluff-attack': 1 } : { attack: 2, 'bluff-attack': 1, skip: 1 };
}

function defending(view: BluffView): Odds {
  const { card, revealed, openingWills } = view.sides[view.attacker];
  if (revealed) {
    return card === 'bluff-attack' ? { 'weak-defend': 1 } : firstOf(view, 'defend', 'bluff-defend', 'weak-defend');
  }
  if (view.will < CARDS.defend.cost) return { 'bluff-defend': 1, 'weak-defend': 1 };
  const expectedWill = openingWills.reduce((sum, will) => sum + will, 0) / openingWills.length;
  if (expectedWill >= CARDS.attack.cost) return { insight: 1, defend: 1 };
  return { 'bluff-defend': 2, 'insight-card': 1, 'weak-defend': 1 };
}

function challenging({ sides, side }: BluffView): Odds {
  // An exposed bluff cannot get past even an exposed Bluff Defend.
  const isExposed = sides[side].revealed && sides[side].card === 'bluff-attack';
  return isExposed ? { skip: 1 } : { insight: 1, skip: 1 };
}

/** Coin flips, steered by the mean of the other side's Will list. */
export const classic: Mix = mixOf((view) => {
  if (view.step === 'attack') return attacking(view);
  return view.step === 'defend' ? defending(view) : challenging(view);
});

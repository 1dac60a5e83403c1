import { firstOf, type Mix, mixOf } from './mixed.ts';

/** A yardstick: always its dearest plain card, and never Insight. */
export const alwaysAttack: Mix = mixOf((view) =>
  firstOf(view, 'attack', 'bluff-attack', 'defend', 'bluff-defend', 'weak-defend'),
);

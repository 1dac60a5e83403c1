import { CARDS, type CardId } from './cards.ts';

export const RULE_SET_IDS = ['standard', 'bare-steel'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

export interface RuleSet {
  /** What each side starts with. */
  readonly health: number;
  /** The Will that the attacker gains as a turn begins. */
  readonly income: number;
  /** What an attack deals. */
  readonly damage: number;
}

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  standard: { health: 3, income: 2, damage: 2 },
  'bare-steel': { health: 7, income: 3, damage: 3 },
};

/** A scenario may give a side one heart more than the rule set does. */
export const mostHealthUnder = (rules: RuleSetId): number => RULE_SETS[rules].health + 1;

/** A side's hearts, whole and broken. */
export function fullHealthOf(rules: RuleSetId, { hasExtraHeart }: { readonly hasExtraHeart?: boolean }): number {
  return hasExtraHeart ? mostHealthUnder(rules) : RULE_SETS[rules].health;
}

export const MOST_HEALTH = Math.max(...RULE_SET_IDS.map(mostHealthUnder));

/** The damage that an attack deals, or that a defence blocks. A bluff is one weaker once the button has exposed it. */
export function strengthOf(rules: RuleSetId, card: CardId, isExposed = false): number {
  const { blocks, bluff } = CARDS[card];
  return (blocks ?? RULE_SETS[rules].damage) - Number(isExposed && !!bluff);
}

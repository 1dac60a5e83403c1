/** The numbers of the base rules. Content keeps its own beside its text. */
export const FIGHT = {
  blind: 5,
  raise: 10,
  raisePerTempo: 3,
  enemyRaise: 10,
  guardShield: 4,
  /** A GUARD against a DODGE gives this much instead, and Pressure, so that a STRIKE is not the only answer. */
  bracedShield: 8,
  shieldCap: 8,
  dodgeCost: 2,
  bleed: 2,
  /** Nobody falls before this hand. */
  minHands: 3,
  maxHands: 7,
  /** Percent of the enemy's remaining HP. */
  collection: 200,
  skillsPerHand: 1,
} as const;

export const RESOURCES = {
  focus: { name: 'Focus', start: 2, cap: 5 },
  grit: { name: 'Grit', start: 1, cap: 5 },
  tempo: { name: 'Tempo', start: 0, cap: 3 },
} as const;
export type Resource = keyof typeof RESOURCES;

export const RUN = {
  hp: 200,
  gold: 30,
  skillSlots: 4,
  restBeforeBoss: 30,
  /** Added to the HP of any enemy but a boss, and then more in each act after the first. */
  enemyHp: 10,
  enemyHpPerAct: 36,
  eliteHp: 12,
  eliteTrickery: 20,
  spoils: { fight: 20, elite: 30, boss: 45 },
  rewardHeal: 30,
  rewardGold: 35,
  shopHeal: 40,
} as const;

export const PRICES = { skill: 40, upgrade: 40, heal: 30, common: 50, uncommon: 65, rare: 85 } as const;
export const RARITY_WEIGHTS = { common: 5, uncommon: 4, rare: 2 } as const;
export type Rarity = keyof typeof RARITY_WEIGHTS;

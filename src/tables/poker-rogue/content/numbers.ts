/** The numbers of the base rules. Content keeps its own beside its text. */
export const FIGHT = {
  blind: 5,
  /** Added to the Blind and to both sides' Raises in each act after the first. */
  stakesPerAct: 5,
  raise: 10,
  raisePerTempo: 3,
  enemyRaise: 10,
  guardShield: 4,
  /** A GUARD against a DODGE gives this much instead, and Pressure, so that a STRIKE is not the only answer. */
  bracedShield: 10,
  shieldCap: 10,
  dodgeCost: 2,
  /** The share of a win that a STRIKE deals to a dodging enemy. */
  chase: 0.4,
  bleed: 2,
  /** In percent of its max HP, so that Bleed keeps up with the acts. */
  enemyBleed: 4,
  /** Nobody falls before this hand. */
  minHands: 3,
  maxHands: 7,
  /** The Rake on an enemy that is barely standing, and on one that is unhurt. */
  rake: { least: 10, most: 50 },
  /** The gold for damage that an enemy cannot take: for any at all, and for as much again as its max HP or more. */
  gold: { credit: { least: 10, most: 50 }, overkill: { least: 0, most: 15 } },
  skillsPerHand: 1,
} as const;

/** Past this, whole numbers would stop being exact. */
export const LARGEST = 1e15;

export const READS = {
  /** How often two cards make a pair or better of their own on the flop. */
  strongShare: 0.37,
  /** How often an enemy makes its gesture when it would be true, and how often one that it makes is true. */
  tellShown: 0.8,
  tellTrue: 0.9,
  /** A STRIKE that beats a weak hand is multiplied by this. Without it a read could only save HP, and GUARD would do for most wins. */
  exposed: 2,
  /** The enemy's Edge is its Odds, with this added if it is strong and taken off if not. So it is the foreseeable losses that hurt. */
  enemyEdge: 40,
} as const;

/** By rank, weakest first: what it multiplies a win by, and what each level of it adds to it and to every better rank. */
export const LADDER = [
  { pays: 1, step: 0.25 },
  { pays: 1, step: 0.25 },
  { pays: 1.5, step: 0.5 },
  { pays: 2, step: 1 },
  { pays: 3, step: 1.5 },
  { pays: 3, step: 2 },
  { pays: 4, step: 3 },
  { pays: 6, step: 5 },
  { pays: 10, step: 10 },
] as const;

export const RESOURCES = {
  focus: { name: 'Focus', start: 2, cap: 5 },
  grit: { name: 'Grit', start: 1, cap: 5 },
  tempo: { name: 'Tempo', start: 0, cap: 3 },
} as const;
export type Resource = keyof typeof RESOURCES;

export const RUN = {
  hp: 140,
  gold: 30,
  skillSlots: 4,
  leastDeck: 10,
  /** Small, so that HP saved in one act still counts in the last. */
  restBeforeBoss: 10,
  restAfterBoss: 20,
  eliteTrickery: 20,
  spoils: { fight: 20, elite: 30, boss: 45 },
  rewardHeal: 25,
  rewardGold: 45,
  shopHeal: 25,
} as const;

/** Each foe has its own percentage of these. */
export const ENEMY_HP = {
  /** By act: on its first floor, and for its boss. */
  acts: [
    { first: 100, boss: 280 },
    { first: 950, boss: 2700 },
    { first: 9500, boss: 28000 },
  ],
  percentPerFloor: 25,
  elitePercent: 125,
  /** After a win, HP starts from the last boss's and doubles this often. */
  floorsToDouble: 2,
} as const;

export const PRICES = {
  skill: 35,
  upgrade: 30,
  heal: 25,
  level: 35,
  cards: 35,
  edit: 35,
  common: 45,
  uncommon: 60,
  rare: 85,
} as const;
export const RARITY_WEIGHTS = { common: 5, uncommon: 4, rare: 2 } as const;
export type Rarity = keyof typeof RARITY_WEIGHTS;
/** A relic is offered this many times as often, by how many of its build are held. Else a build would seldom come together. */
export const BUILD_PULL = [1, 2, 5, 8] as const;

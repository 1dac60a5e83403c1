// Saves and profiles name content by these ids, so an id is never renamed or removed.

export const ACTIONS = ['strike', 'guard', 'dodge'] as const;
export const STATUS_IDS = ['pressure', 'shield', 'bleed', 'stun', 'lucky', 'cursed'] as const;
export const NODE_KINDS = ['fight', 'elite', 'event', 'shop', 'boss'] as const;
export const LOADOUT_IDS = ['drifter', 'brawler', 'tactician', 'cutthroat', 'cardsharp'] as const;
export const DIFFICULTY_IDS = ['thick-skins', 'house-prices', 'short-nights', 'heavy-hands', 'bad-blood'] as const;

export const SKILL_IDS = [
  'reroll',
  'power-raise',
  'clean-fold',
  'time-stop',
  'all-in-slam',
  'burn-card',
  'forgery',
  'paper-cut',
  'twist-the-knife',
  'check-raise',
  'stare-down',
  'shakedown',
  'second-wind',
  'stone-bluff',
  'insurance',
  'dead-read',
] as const;

export const GRIT_RELIC_IDS = [
  'brass-knuckles',
  'hip-flask',
  'old-grudge',
  'war-drum',
  'red-mask',
  'leech-ring',
  'anvil',
] as const;
export const FOCUS_RELIC_IDS = [
  'monocle',
  'cold-tea',
  'prayer-beads',
  'third-hand',
  'pocket-watch',
  'spiked-buckler',
  'iron-corset',
] as const;
export const BLEED_RELIC_IDS = [
  'razor',
  'salt-cellar',
  'crimson-cup',
  'thorned-rose',
  'bloodhound',
  'martyrs-crown',
] as const;
export const CARD_RELIC_IDS = [
  'sleeved-ace',
  'horseshoe',
  'marked-deck',
  'shaved-deck',
  'suit-dye',
  'twin-locket',
  'ashtray',
  'pity-coin',
  'royal-favour',
] as const;
export const HOUSE_RELIC_IDS = [
  'bear-trap',
  'underdog',
  'metronome',
  'matador-cape',
  'members-card',
  'gold-tooth',
  'cooked-books',
  'phoenix-feather',
  'closing-bell',
  'lead-pipe',
  'trophy',
] as const;
export const RELIC_IDS = [
  ...GRIT_RELIC_IDS,
  ...FOCUS_RELIC_IDS,
  ...BLEED_RELIC_IDS,
  ...CARD_RELIC_IDS,
  ...HOUSE_RELIC_IDS,
] as const;

export const ENEMY_IDS = [
  'goblin-maniac',
  'vampire-caller',
  'witch',
  'knight-nit',
  'loan-shark',
  'rat-pickpocket',
  'golem-bouncer',
  'railbird-ghost',
  'silent-monk',
  'rattlesnake-kid',
] as const;
export const BOSS_IDS = [
  'tax-collector',
  'pit-boss',
  'oracle',
  'fool-king',
  'mirror-dealer',
  'long-shot-countess',
] as const;
export const FOE_IDS = [...ENEMY_IDS, ...BOSS_IDS] as const;

export const EVENT_IDS = [
  'coin-toss',
  'barber',
  'pawnbroker',
  'old-hand',
  'cloakroom',
  'wishing-well',
  'back-room',
  'pianist',
  'fortune-teller',
  'free-lunch',
  'black-cat',
  'bare-knuckles',
  'insurance-man',
  'locked-safe',
  'own-portrait',
] as const;

export type Action = (typeof ACTIONS)[number];
export type StatusId = (typeof STATUS_IDS)[number];
export type NodeKind = (typeof NODE_KINDS)[number];
export type LoadoutId = (typeof LOADOUT_IDS)[number];
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];
export type SkillId = (typeof SKILL_IDS)[number];
export type RelicId = (typeof RELIC_IDS)[number];
export type EnemyId = (typeof ENEMY_IDS)[number];
export type BossId = (typeof BOSS_IDS)[number];
export type FoeId = EnemyId | BossId;
export type EventId = (typeof EVENT_IDS)[number];

export const UNLOCK_IDS = [...SKILL_IDS, ...RELIC_IDS, ...ENEMY_IDS, ...LOADOUT_IDS] as const;
export type UnlockId = (typeof UNLOCK_IDS)[number];

export const RULE_CAUSES = [
  'pot',
  'edge',
  'blind',
  'dodge',
  'guard',
  'collection',
  'bonus',
  'rest',
  'last-stand',
  'spoils',
] as const;
/** Whatever can change a number: a rule, or an entry of content. */
export const CAUSES = [
  ...RULE_CAUSES,
  ...STATUS_IDS,
  ...SKILL_IDS,
  ...RELIC_IDS,
  ...FOE_IDS,
  ...EVENT_IDS,
  ...DIFFICULTY_IDS,
] as const;
export type Cause = (typeof CAUSES)[number];

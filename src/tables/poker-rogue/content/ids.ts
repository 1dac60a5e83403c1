// Saves and profiles name content by these ids, so an id is never renamed or removed.

export const ACTIONS = ['strike', 'guard', 'dodge'] as const;
export const STATUS_IDS = ['pressure', 'shield', 'bleed', 'stun', 'lucky', 'cursed'] as const;
export const NODE_KINDS = ['fight', 'elite', 'event', 'shop', 'boss'] as const;
export const LOADOUT_IDS = ['drifter', 'brawler', 'tactician', 'cutthroat', 'cardsharp', 'mourner'] as const;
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
  'ink-blot',
  'nudge',
  'inside-job',
  'shiner',
  'mulligan',
  'called-shot',
  'hero-call',
  'tear-up',
] as const;

/** Each build is a way to win. `house` relics suit any. */
export const RELIC_IDS_BY_BUILD = {
  grit: ['brass-knuckles', 'hip-flask', 'old-grudge', 'war-drum', 'red-mask', 'leech-ring', 'anvil', 'lead-pipe'],
  guard: [
    'monocle',
    'cold-tea',
    'prayer-beads',
    'third-hand',
    'pocket-watch',
    'spiked-buckler',
    'iron-corset',
    'tortoise-shell',
  ],
  bleed: [
    'razor',
    'salt-cellar',
    'crimson-cup',
    'thorned-rose',
    'bloodhound',
    'martyrs-crown',
    'leech-jar',
    'bleeding-heart',
  ],
  cheat: ['horseshoe', 'marked-deck', 'shaved-deck', 'ashtray', 'pity-coin', 'waste-basket', 'sticky-fingers'],
  flush: [
    'suit-dye',
    'short-measure',
    'lodestone',
    'club-tie',
    'ruby-pin',
    'diamond-stud',
    'sextons-spade',
    'policemans-club',
    'dye-vat',
    'matching-luggage',
  ],
  straight: ['stepladder', 'rope-bridge', 'missing-rung', 'milestone', 'tape-measure', 'piano-roll'],
  pairs: [
    'twin-locket',
    'cufflinks',
    'third-wheel',
    'wedding-ring',
    'carbon-paper',
    'open-house',
    'odd-sock',
    'family-album',
  ],
  court: ['sleeved-ace', 'royal-favour', 'signet-ring', 'spearhead', 'ermine-robe', 'guillotine', 'calling-card'],
  rags: ['underdog', 'begging-bowl', 'bent-penny', 'paper-crown', 'soapbox', 'alley-cat'],
  marks: ['jewellers-loupe', 'inkwell', 'stamp-album', 'branding-iron', 'glaziers-putty', 'wax-seal', 'dowsing-rod'],
  gold: ['members-card', 'gold-tooth', 'cooked-books', 'piggy-bank', 'receipt-spike', 'golden-goose'],
  reads: [
    'bear-trap',
    'matador-cape',
    'smelling-salts',
    'ear-trumpet',
    'pencil-stub',
    'sling',
    'cigarette-case',
    'white-flag',
  ],
  house: [
    'metronome',
    'phoenix-feather',
    'closing-bell',
    'trophy',
    'tracing-paper',
    'parrot',
    'curio-cabinet',
    'bookends',
    'pocket-edition',
    'doorstop',
    'mortarboard',
  ],
} as const;
export type BuildId = keyof typeof RELIC_IDS_BY_BUILD;
export const BUILD_IDS = Object.keys(RELIC_IDS_BY_BUILD) as readonly BuildId[];
export const RELIC_IDS = Object.values(RELIC_IDS_BY_BUILD).flat();

export const MARK_IDS = [
  'inked',
  'loaded',
  'glass',
  'gilded',
  'steel',
  'barbed',
  'clover',
  'magnetic',
  'twinned',
  'annotated',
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
  'clockwork-mechanic',
  'merry-widow',
  'toad-banker',
  'magpie-fence',
  'plague-doctor',
  'drowned-sailor',
] as const;
export const BOSS_IDS = [
  'tax-collector',
  'pit-boss',
  'oracle',
  'fool-king',
  'mirror-dealer',
  'long-shot-countess',
  'landlady',
  'twins',
  'censor',
  'red-duchess',
  'auditor',
  'undertaker',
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
  'engraver',
  'furnace',
  'dyer',
  'night-school',
  'lost-and-found',
  'social-climber',
  'glassblower',
  'card-trick',
  'confessional',
] as const;

export type Action = (typeof ACTIONS)[number];
export type StatusId = (typeof STATUS_IDS)[number];
export type NodeKind = (typeof NODE_KINDS)[number];
export type LoadoutId = (typeof LOADOUT_IDS)[number];
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];
export type SkillId = (typeof SKILL_IDS)[number];
export type RelicId = (typeof RELIC_IDS)[number];
export type MarkId = (typeof MARK_IDS)[number];
export type EnemyId = (typeof ENEMY_IDS)[number];
export type BossId = (typeof BOSS_IDS)[number];
export type FoeId = EnemyId | BossId;
export type EventId = (typeof EVENT_IDS)[number];

export const UNLOCK_IDS = [...SKILL_IDS, ...RELIC_IDS, ...ENEMY_IDS, ...LOADOUT_IDS] as const;
export type UnlockId = (typeof UNLOCK_IDS)[number];

export const RULE_CAUSES = [
  'pot',
  'rank',
  'edge',
  'exposed',
  'blind',
  'dodge',
  'guard',
  'no-showdown',
  'rake',
  'credit',
  'overkill',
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
  ...MARK_IDS,
  ...FOE_IDS,
  ...EVENT_IDS,
  ...DIFFICULTY_IDS,
] as const;
export type Cause = (typeof CAUSES)[number];

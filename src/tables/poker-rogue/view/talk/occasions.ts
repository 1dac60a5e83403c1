import { EVENT_IDS, type EventId } from '../../content/ids.ts';

/** Named as the foe sees them. None is about its cards until they are shown, so the talk never blurs a tell. */
const IN_A_FIGHT = {
  greeting: 1,
  again: 0.9,
  trick: 0.5,
  /** A boss's, as a hand is dealt. */
  rule: 0.35,
  phase: 1,
  secondRule: 0.35,
  skill: 0.2,
  keepsDodging: 0.8,
  riverMine: 0.85,
  riverYours: 0.85,
  bluffCalled: 0.85,
  /** After the showdown, and without a word on what the tell means. */
  tellShown: 0.35,
  bigHand: 0.7,
  hugeHit: 0.95,
  tinyHit: 0.6,
  low: 0.5,
  youLow: 0.7,
  iWon: 0.35,
  youWon: 0.25,
  credit: 0.9,
  beaten: 1,
  victory: 1,
  timeUp: 1,
} as const;

const BETWEEN_FIGHTS = {
  map: 0.2,
  bossAhead: 0.95,
  secondAct: 1,
  thirdAct: 1,
  reward: 0.25,
  bossReward: 0.95,
  noReward: 0.8,
  runWon: 1,
  shop: 1,
  boughtRelic: 0.8,
  boughtSkill: 0.8,
  boughtCards: 0.8,
  boughtHealing: 0.8,
  bought: 0.6,
  spree: 0.95,
  event: 0.5,
  eventHurt: 0.7,
  eventPaid: 0.6,
  eventEarned: 0.6,
  eventOver: 0.5,
} as const;

/** Arriving at each event is an occasion of its own. */
const AT_EVENTS = Object.fromEntries(EVENT_IDS.map((id) => [id, 0.9])) as Record<EventId, number>;

export const EAGERNESS = { ...IN_A_FIGHT, ...BETWEEN_FIGHTS, ...AT_EVENTS };
export type Occasion = keyof typeof EAGERNESS;

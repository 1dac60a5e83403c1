import * as v from 'valibot';
import type { WinRecord } from '../../../play/record.ts';
import { FRIEND, SIDES, type Side } from '../../../play/rules.ts';
import { between } from '../../../play/schemas.ts';
import { allLoads, type Load, SLOTS, sameLoad } from './drum.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from './rule-sets.ts';

export const CARD_IDS = ['read-tell', 'steel-nerve', 'wild-spin', 'stack-odds', 'blood-wager', 'cold-read'] as const;
export type CardId = (typeof CARD_IDS)[number];
/** The dealers with a habit to find. */
export const HABIT_IDS = ['abbess', 'showman', 'magistrate'] as const;
export type HabitId = (typeof HABIT_IDS)[number];
export const DEALER_IDS = ['house', 'sharp', 'perfect', ...HABIT_IDS] as const;
/** Only a scenario or a level seats the proprietor. */
export const ALL_DEALER_IDS = [...DEALER_IDS, 'proprietor'] as const;
export type DealerId = (typeof ALL_DEALER_IDS)[number];
export const STARTING_HEALTH = 3;
/** A scenario or a level may give one heart more than a match starts with. */
export const MAX_HEALTH = 4;
export const HAND_SIZE = 3;

// The stored shapes are written once, as schemas, and the types follow from them.
const side = v.picklist(SIDES);
const card = v.picklist(CARD_IDS);
const slot = between(1, SLOTS);
const round = between(1, Number.MAX_SAFE_INTEGER);
const load = v.pipe(v.array(slot), v.readonly());
const hand = v.pipe(
  v.array(card),
  v.length(HAND_SIZE),
  v.check((cards) => new Set(cards).size === cards.length, 'A hand holds distinct cards'),
  v.readonly(),
);
const duellist = v.object({
  health: between(0, MAX_HEALTH),
  guard: v.boolean(),
  hand,
  /** Face up. Null while it is empty, and absent for a side that has no pocket. */
  pocket: v.optional(v.nullable(card)),
});

export const setupSchema = v.object({
  rules: v.picklist(RULE_SET_IDS),
  opponent: v.picklist([...ALL_DEALER_IDS, FRIEND]),
  first: v.optional(side),
});

export const stateSchema = v.pipe(
  v.object({
    rules: v.picklist(RULE_SET_IDS),
    round,
    /** The slot about to fire. */
    slot,
    /** The secret: which slots are live. */
    load,
    /** The equally likely loads that fit all that both sides have seen. */
    possibleLoads: v.pipe(v.array(load), v.readonly()),
    turn: side,
    /** This turn's card. A peek and a wager last exactly as long as it does, so neither is stored. */
    played: v.nullable(card),
    /** The card played from the pocket, ahead of this turn's. */
    fromPocket: v.optional(card),
    sides: v.object({ player: duellist, opponent: duellist }),
  }),
  v.check(({ rules, possibleLoads }) => {
    const loads = allLoads(RULE_SETS[rules].liveRounds);
    return possibleLoads.every((possible) => loads.some((valid) => sameLoad(valid, possible)));
  }, 'A possible load does not fit the rule set'),
  v.check(
    (state) => state.possibleLoads.some((possible) => sameLoad(possible, state.load)),
    'The load is not among the possible loads',
  ),
  v.check(({ played, sides, turn }) => !played || sides[turn].hand.includes(played), 'The played card is not in hand'),
  v.check(({ sides }) => sides.player.health + sides.opponent.health > 0, 'Both sides have fallen'),
);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('play'), card }),
  v.object({ type: v.literal('pocket'), card }),
  v.object({ type: v.literal('playPocket') }),
  v.object({ type: v.literal('shoot'), target: side }),
]);

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('dealt'), side, hand }),
  v.object({
    type: v.literal('played'),
    side,
    card,
    /** Read Tell's finding, for its player alone. */
    foundLive: v.optional(v.boolean()),
    /** Whether Cold Read found a guard to take. */
    stole: v.optional(v.boolean()),
    fromPocket: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal('pocketed'), side, card }),
  v.object({ type: v.literal('aimed'), side, target: side }),
  v.object({
    type: v.literal('fired'),
    side,
    target: side,
    slot,
    live: v.boolean(),
    effect: v.picklist(['none', 'blocked', 'hit']),
    keepsTurn: v.boolean(),
  }),
  /** What Read Tell found in a chamber that then did not fire. */
  v.object({ type: v.literal('disclosed'), slot, live: v.boolean() }),
  v.object({ type: v.literal('reloaded'), round }),
  v.object({ type: v.literal('ended'), winner: side }),
]);

export type ChamberSetup = v.InferOutput<typeof setupSchema>;
export type ChamberState = v.InferOutput<typeof stateSchema>;
export type ChamberMove = v.InferOutput<typeof moveSchema>;
export type ChamberEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends ChamberEvent['type']> = Extract<ChamberEvent, { type: Type }>;
export type Duellist = v.InferOutput<typeof duellist>;

export interface ChamberView {
  readonly side: Side;
  readonly rules: RuleSetId;
  readonly round: number;
  readonly slot: number;
  /** Narrowed further by this side's own peek. */
  readonly possibleLoads: readonly Load[];
  readonly peek: 'live' | 'blank' | null;
  readonly turn: Side;
  readonly played: CardId | null;
  readonly fromPocket?: CardId;
  readonly hand: readonly CardId[];
  readonly sides: Readonly<Record<Side, Omit<Duellist, 'hand'>>>;
  readonly winner: Side | null;
}

export interface Chamber {
  setup: ChamberSetup;
  state: ChamberState;
  move: ChamberMove;
  event: ChamberEvent;
  view: ChamberView;
  tag: 'pickingCard' | 'pickingTarget' | 'opponentsTurn' | 'resolving' | 'aiming' | 'fired';
  profile: WinRecord;
}

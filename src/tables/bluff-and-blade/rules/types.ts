import * as v from 'valibot';
import type { WinRecord } from '../../../play/record.ts';
import { FRIEND, type Result, SIDES, type Side } from '../../../play/rules.ts';
import { between } from '../../../play/schemas.ts';
import { CARD_IDS, type CardId } from './cards.ts';
import { MOST_HEALTH, RULE_SET_IDS, type RuleSetId } from './rule-sets.ts';

/** The duellists with a habit to find. */
export const HABIT_IDS = ['cadet', 'colonel', 'harlequin', 'inquisitor', 'miser'] as const;
export type HabitId = (typeof HABIT_IDS)[number];
export const OPPONENT_IDS = ['classic', 'master', ...HABIT_IDS] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];
export const STARTING_WILL = 3;
export const MAX_WILL = 5;
export const TURN_LIMIT = 40;

/**
 * The decisions of a turn. The defender's button belongs to `defend`, where playing a card declines it; `challenge` is
 * the attacker's button.
 */
const DECISIONS = ['attack', 'defend', 'challenge'] as const;

const side = v.picklist(SIDES);
const card = v.picklist(CARD_IDS);
const turn = between(1, TURN_LIMIT);
const will = between(0, MAX_WILL);
const damage = between(0, MOST_HEALTH);
/** Saves and links from before there was a choice name none. */
const rules = v.optional(v.picklist(RULE_SET_IDS), 'standard');

const duellist = v.object({
  health: between(0, MOST_HEALTH),
  /** Began with one heart more than the rule set gives. */
  hasExtraHeart: v.optional(v.boolean()),
  /** Secret. Will as this turn opened, after income; what is left follows from `card` and `pressed`. */
  openingWill: will,
  /** The Will list at that same moment, ascending. */
  openingWills: v.pipe(v.array(will), v.readonly()),
  /** Skipped their last attack. */
  mustAttack: v.boolean(),
  /** This turn's card. Whether it is a bluff is secret until `revealed`. */
  card: v.nullable(card),
  revealed: v.boolean(),
  /** Has pressed the Insight button this turn. */
  pressed: v.boolean(),
});
const exchange = v.object({ turn, attacker: side, sides: v.object({ player: duellist, opponent: duellist }) });

export const setupSchema = v.object({
  rules,
  opponent: v.picklist([...OPPONENT_IDS, FRIEND]),
  first: v.optional(side),
});

/** The shape alone: `stateSchema` adds what makes a position playable. */
export const stateShape = v.object({
  rules,
  ...exchange.entries,
  /** `resolve` lies between two events of one move: it is shown, but never stored. */
  step: v.picklist([...DECISIONS, 'resolve', 'over']),
  /** Earlier turns, each as it ended. */
  past: v.pipe(v.array(exchange), v.maxLength(TURN_LIMIT), v.readonly()),
});

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('play'), card }),
  v.object({ type: v.literal('insight') }),
  v.object({ type: v.literal('skip') }),
]);

const clash = v.object({ power: damage, block: damage, reflected: v.boolean(), hurt: v.nullable(side), damage });

export const eventSchema = v.variant('type', [
  // Income is not stated: how much of it fitted under the cap would give Will away.
  v.object({ type: v.literal('turnBegan'), turn, attacker: side }),
  v.object({ type: v.literal('played'), side, card }),
  v.object({ type: v.literal('skipped'), side, step: v.picklist(DECISIONS) }),
  v.object({ type: v.literal('challenged'), side, by: v.picklist(['button', 'card']) }),
  /** `side` owns the card. */
  v.object({ type: v.literal('revealed'), side, card }),
  v.object({ type: v.literal('clashed'), attacker: side, ...clash.entries }),
  v.object({ type: v.literal('ended'), result: v.picklist([...SIDES, 'draw']), by: v.picklist(['knockout', 'time']) }),
]);

export type BluffSetup = v.InferOutput<typeof setupSchema>;
export type BluffState = v.InferOutput<typeof stateShape>;
export type BluffMove = v.InferOutput<typeof moveSchema>;
export type BluffEvent = v.InferOutput<typeof eventSchema>;
export type Duellist = v.InferOutput<typeof duellist>;
export type Exchange = v.InferOutput<typeof exchange>;
export type Clash = v.InferOutput<typeof clash>;
export type Decision = (typeof DECISIONS)[number];

/** The six cards and the two buttons. */
export type ActionId = CardId | 'insight' | 'skip';

export type Obstacle =
  | 'not-your-move'
  | 'attacker-only'
  | 'defender-only'
  | 'card-played'
  | 'must-attack'
  | 'nothing-to-challenge'
  | 'insight-used'
  | 'too-little-will';

/** One side as the viewer knows it. The other side's unrevealed bluff has its disguise for a `card`. */
export interface SeenDuellist extends Omit<Duellist, 'openingWill'> {
  /** The Will list now: what anyone can work out from public facts. */
  readonly possibleWills: readonly number[];
}

/** One turn with nothing hidden. `will` and `health` are as it ended; a null `card` is a skip, or no call to defend. */
export interface TurnReview {
  readonly turn: number;
  readonly attacker: Side;
  readonly sides: Readonly<Record<Side, Duellist & { readonly will: number }>>;
  /** Null when the attack was skipped. */
  readonly clash: Clash | null;
}

export interface BluffView {
  readonly rules: RuleSetId;
  readonly side: Side;
  readonly turn: number;
  readonly attacker: Side;
  readonly step: BluffState['step'];
  /** The viewer's own. */
  readonly will: number;
  readonly sides: Readonly<Record<Side, SeenDuellist>>;
  /** Why the viewer cannot take each action, or null where they can. */
  readonly obstacles: Readonly<Record<ActionId, Obstacle | null>>;
  readonly result: Result | null;
  /** The whole match, once it is over. */
  readonly review: readonly TurnReview[] | null;
}

export interface Bluff {
  setup: BluffSetup;
  state: BluffState;
  move: BluffMove;
  event: BluffEvent;
  view: BluffView;
  profile: WinRecord;
  tag:
    | 'picking'
    | 'attacking'
    | 'defending'
    | 'challenging'
    | 'forced'
    | 'opponentsTurn'
    | 'showingMove'
    | 'insight'
    | 'peering'
    | 'exposed'
    | 'swinging'
    | 'clashing';
}

import type { Side } from '../../../play/rules.ts';
import type { Strength, Tell } from '../content/foes/foe.ts';
import type { Action, Cause, EventId, FoeId, RelicId, SkillId, StatusId } from '../content/ids.ts';
import type { Card } from '../poker/cards.ts';
import type {
  DamageLine,
  Edit,
  EventOf,
  Fight,
  MoveOf,
  Offer,
  Play,
  RogueEvent,
  Run,
  SceneOf,
  Winner,
} from './types.ts';

/** Why something cannot be done now, as a sentence for the player. Null when it can. */
export type Refusal = string | null;

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** All that follows from one side winning: the blow, relics, tricks, Bleed and the Rake. A win is given at its least. */
export interface Prospect {
  /** The HP that each side ends the hand down by. Healing is negative. */
  readonly dealt: number;
  readonly lost: Range;
  /** The part of `lost` that is the Rake. */
  readonly rake: Range;
  readonly gold: number;
  readonly enemyFalls: 'knockout' | 'broken' | false;
  readonly runEnds: 'surely' | 'maybe' | false;
  /** As they would happen at the worst. */
  readonly events: readonly RogueEvent[];
}

/** One rank that the hand can be paid as. */
export interface Payout {
  /** Indexes `HAND_RANKING`. */
  readonly rank: number;
  /** From 0 to 1: the exact share of run-outs that end so, whoever wins them. */
  readonly chance: number;
  /** What a win with it deals. Marks and relics that care which cards play make it a range. */
  readonly deals: Range;
}

/** What a button says that its move would do. */
export interface Preview {
  readonly action: Action;
  /** Without one, every prospect is the same. */
  readonly showdown: boolean;
  readonly pot: number;
  /** After the skill's cost is paid, which can move a modifier. */
  readonly edge: number;
  /** The blow alone: the least that a win deals, or what is dealt for certain without a showdown. */
  readonly win: number;
  /** The same against a strong hand and a weak one. They differ for a STRIKE, and under a relic or skill that pays for a read. */
  readonly against: Readonly<Record<Strength, number>>;
  /** Weakest first. Empty without a showdown. */
  readonly payouts: readonly Payout[];
  /** The enemy's blow alone: from EnemyEdge 0 to 100, after Shield. */
  readonly loss: Range;
  /** The Shield that counts in this hand. */
  readonly shield: number;
  /** A GUARD against a DODGE. */
  readonly gainsPressure: boolean;
  /** The gold for a DODGE against a DODGE. */
  readonly pocketed: number;
  /** By who wins the showdown. */
  readonly prospects: Readonly<Record<Winner, Prospect>>;
  /** Time Stop's first action: the turn and a second action will change these figures. */
  readonly provisional: boolean;
}

export interface PlayView {
  readonly move: Play;
  readonly refusal: Refusal;
  /** Null for a refused play, and for one that only changes cards. */
  readonly preview: Preview | null;
}

export interface SkillView {
  readonly id: SkillId;
  readonly upgraded: boolean;
  /** Hands until its cooldown ends. */
  readonly wait: number;
  readonly refusal: Refusal;
  /** One for each card or action that it names, or just one if it names neither, refused or not; none while the skill itself is refused. */
  readonly plays: readonly PlayView[];
}

export interface StatusView {
  readonly id: StatusId;
  /** This one included. */
  readonly hands: number;
}

export interface ShownHand {
  readonly name: string;
  /** The cards that count. */
  readonly five: readonly Card[];
}

export interface ShowdownView {
  readonly winner: Winner;
  readonly enemyHole: readonly Card[];
  readonly enemyEdge: number;
  /** Whether the enemy was strong on the flop. */
  readonly strong: boolean;
  /** The rank that the player's five are paid as. */
  readonly rank: number;
  readonly hands: Readonly<Record<Side, ShownHand>>;
}

export interface FightView
  extends Pick<
    Fight,
    'kind' | 'rank' | 'enemyHp' | 'enemyMaxHp' | 'phase' | 'focus' | 'grit' | 'tempo' | 'shield' | 'end'
  > {
  readonly enemy: FoeId;
  readonly statuses: Readonly<Record<Side, readonly StatusView[]>>;
  readonly hand: number;
  /** This one included: a boss's countdown. */
  readonly handsLeft: number;
  /** What the Rake would take if the enemy kept its HP. Null against a boss. */
  readonly rake: number | null;
  /** The enemy is already knocked out: the player's damage is paid in gold. */
  readonly onCredit: boolean;
  readonly intent: Action;
  /** The gesture, if the enemy has made it in this hand. */
  readonly tell: Tell | null;
  /** What a skill or relic has shown for certain. */
  readonly known: Strength | null;
  readonly seized: readonly RelicId[];
  readonly marksAreOff: boolean;
  /** This hand's trick or Mirror copy, as a sentence. */
  readonly trick: string | null;
  readonly hole: readonly Card[];
  /** The face-up cards. */
  readonly board: readonly Card[];
  readonly discards: readonly Card[];
  readonly handName: string;
  /** Indexes `HAND_RANKING`. */
  readonly category: number;
  /** Against any hand. They stay as they were once the player commits. */
  readonly odds: number;
  /** The same from the cards on show, so that they move with the turn and the river. */
  readonly liveOdds: number;
  /** The Odds and the modifiers, held to 0-100. */
  readonly edge: number;
  /** Empty once the player has committed. */
  readonly modifiers: readonly { readonly cause: Cause; readonly amount: number }[];
  /** Before the player adds to it; after the commit, the final Pot. */
  readonly pot: number;
  /** Time Stop's first action, while the second is awaited. */
  readonly banked: Action | null;
  readonly actions: Readonly<Record<Action, PlayView>>;
  readonly skills: readonly SkillView[];
  /** Lucky's free Reroll of each hole card, while it can be used. */
  readonly lucky: readonly PlayView[];
  /** The action taken, from the commit on. */
  readonly committed: Action | null;
  readonly showdown: ShowdownView | null;
  /** This hand's damage as counted so far, a line for each cause. */
  readonly tally: readonly DamageLine[];
}

export interface OfferView {
  readonly offer: Offer;
  /** 0 for a reward. */
  readonly price: number;
  readonly sold: boolean;
  readonly refusal: Refusal;
  /** One move; or one for each skill that it could replace; or none while refused. */
  readonly moves: readonly MoveOf<'take'>[];
}

export interface ChoiceView {
  readonly move: MoveOf<'choose'>;
  readonly label: string;
  /** What it costs and gives, with the chances. */
  readonly text: string;
  readonly refusal: Refusal;
}

export interface EditView {
  readonly kind: 'edit';
  /** Its `count` is the picks that are left. Going on gives up the rest. */
  readonly edit: Edit;
  readonly isAtShop: boolean;
  /** One for each card of the deck. `becomes.to` is null for a card that would leave. */
  readonly cards: readonly {
    readonly move: MoveOf<'edit'>;
    readonly refusal: Refusal;
    readonly becomes: Pick<EventOf<'edited'>, 'to' | 'mark'> | null;
  }[];
}

export type SceneView =
  | { readonly kind: 'map'; readonly lanes: readonly number[] }
  | FightView
  | EditView
  /** `hasMore`: a second choice, for the deck, follows this one. */
  | (Omit<SceneOf<'reward'>, 'offers' | 'later'> & { readonly offers: readonly OfferView[]; readonly hasMore: boolean })
  | { readonly kind: 'shop'; readonly offers: readonly OfferView[] }
  /** `choices` until one is made, then `result`. */
  | {
      readonly kind: 'event';
      readonly id: EventId;
      readonly choices: readonly ChoiceView[];
      readonly result: string | null;
    }
  | SceneOf<'victory' | 'over'>;

/** Names, icons and rules text are looked up by id: see `describe.ts`. */
export interface RogueView extends Omit<Run, 'scene' | 'unlocked' | 'seenEvents' | 'edit'> {
  /** Counts from 1. On the map, it is the act of the floor ahead. */
  readonly act: number;
  /** What each rank multiplies a win by, with its levels. */
  readonly ladder: readonly number[];
  readonly scene: SceneView;
}

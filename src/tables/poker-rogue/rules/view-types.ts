import type { Side } from '../../../play/rules.ts';
import type { Action, Cause, EventId, FoeId, SkillId, StatusId } from '../content/ids.ts';
import type { Card } from '../poker/cards.ts';
import type { DamageLine, Fight, MoveOf, Offer, Play, RogueEvent, Run, SceneOf, Winner } from './types.ts';

/** Why something cannot be done now, as a sentence for the player. Null when it can. */
export type Refusal = string | null;

/** All that follows from one way that a hand can go: the blow, relics, tricks, Bleed and Collection. */
export interface Prospect {
  /** The HP that each side ends the hand down by. Healing is negative. */
  readonly dealt: number;
  readonly lost: { readonly min: number; readonly max: number };
  readonly enemyFalls: 'knockout' | 'broken' | false;
  readonly runEnds: 'surely' | 'maybe' | false;
  /** As they would happen at the worst. */
  readonly events: readonly RogueEvent[];
}

/** What a button says that its move would do. */
export interface Preview {
  readonly action: Action;
  /** Without one, every prospect is the same. */
  readonly showdown: boolean;
  readonly pot: number;
  /** After the skill's cost is paid, which can move a modifier. */
  readonly edge: number;
  /** The blow alone, on a win or without a showdown. */
  readonly win: number;
  /** The enemy's blow alone: from EnemyEdge 0 to 100, after Shield. */
  readonly loss: { readonly min: number; readonly max: number };
  /** The Shield that counts in this hand. */
  readonly shield: number;
  /** A GUARD against a DODGE. */
  readonly gainsPressure: boolean;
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
  /** One for each card or action that it names, refused or not; none while the skill itself is refused. */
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
  readonly hands: Readonly<Record<Side, ShownHand>>;
}

export interface FightView
  extends Pick<Fight, 'kind' | 'rank' | 'enemyHp' | 'enemyMaxHp' | 'focus' | 'grit' | 'tempo' | 'shield' | 'end'> {
  readonly enemy: FoeId;
  readonly statuses: Readonly<Record<Side, readonly StatusView[]>>;
  readonly hand: number;
  /** This one included: a boss's countdown. */
  readonly handsLeft: number;
  /** What Collection would take if the enemy kept its HP. Null against a boss. */
  readonly collection: number | null;
  /** A hand against a Broken enemy: a win pays the Pot in gold. */
  readonly bonus: boolean;
  readonly intent: Action;
  /** This hand's trick or Mirror copy, as a sentence. */
  readonly trick: string | null;
  readonly hole: readonly Card[];
  /** The face-up cards. */
  readonly board: readonly Card[];
  readonly discards: readonly Card[];
  readonly handName: string;
  /** Indexes `HAND_RANKING`. */
  readonly category: number;
  readonly odds: number;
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

export type SceneView =
  | { readonly kind: 'map'; readonly lanes: readonly number[] }
  | FightView
  | (Omit<SceneOf<'reward'>, 'offers'> & { readonly offers: readonly OfferView[] })
  | { readonly kind: 'shop'; readonly offers: readonly OfferView[] }
  /** `choices` until one is made, then `result`. */
  | {
      readonly kind: 'event';
      readonly id: EventId;
      readonly choices: readonly ChoiceView[];
      readonly result: string | null;
    }
  | SceneOf<'over'>;

/** Names, icons and rules text are looked up by id: see `describe.ts`. */
export interface RogueView extends Omit<Run, 'scene' | 'unlocked' | 'seenEvents'> {
  /** Counts from 1. On the map, it is the act of the floor ahead. */
  readonly act: number;
  readonly scene: SceneView;
}

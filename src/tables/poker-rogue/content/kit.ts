import type { Side } from '../../../play/rules.ts';
import type { Card } from '../poker/cards.ts';
import type { Finish } from '../poker/finishes.ts';
import type { Edit, Fight, Hand, Holdings, Run, Winner } from '../rules/types.ts';
import type { Action, BuildId, RELIC_IDS_BY_BUILD, RelicId, StatusId } from './ids.ts';
import type { Rarity, Resource } from './numbers.ts';

/** What content is written with: the hooks that it may have, and the effects that they may return. */

export interface Entry {
  readonly name: string;
  /** A glyph of game-icons.net. */
  readonly icon: string;
  readonly text: string;
}

export interface Redraw {
  readonly kind: 'redraw';
  readonly place: 'hole' | 'board' | 'enemyHole';
  readonly index: number;
  /** Without it, a hole card comes from the player's deck. With it, from any that fits. */
  readonly fits?: (card: Card) => boolean;
}

export type Effect =
  | { readonly kind: Resource | 'hp' | 'gold' | 'maxHp' | 'shield'; readonly amount: number }
  /** Of its max HP. */
  | { readonly kind: 'enemyHp'; readonly percent: number }
  /** Outside a fight, the next one starts with it. */
  | { readonly kind: 'status'; readonly side: Side; readonly status: StatusId }
  | Redraw
  | { readonly kind: 'relic'; readonly rarity: Rarity }
  | { readonly kind: 'level'; readonly rank: number }
  /** Changes the deck without asking: this card, or as many as the edit says from one end or at random. */
  | { readonly kind: 'edit'; readonly edit: Edit; readonly cards: Card | 'lowest' | 'highest' | 'random' }
  /** Only for a relic: adds to its own growth. */
  | { readonly kind: 'grow'; readonly times: number }
  | { readonly kind: 'showTurn' | 'read' | 'readySkills' | 'upgrade' | 'loseRelic' };

/** Hooks feed previews, so they read no card that the player cannot see. */
export interface Moment {
  readonly run: Readonly<Run>;
  readonly fight: Readonly<Fight>;
  readonly hand: Readonly<Hand>;
  odds(): number;
}

/** What a hook may change about a clash. Numbers add up, but only the largest `multiplier` and `share` count. */
export interface Terms {
  blind: number;
  /** Of the Pot for both sides, in percent. */
  multiplier: number;
  dodgeCost: number;
  /** The part of a win that is dealt when there is no showdown. */
  share: number;
  halvesRaise: boolean;
  raisesOnGuard: boolean;
  ignoresShield: boolean;
  skipsShowdown: boolean;
  cleanDodge: boolean;
  cleanEnemyDodge: boolean;
}

export interface Clash extends Moment {
  readonly action: Action;
  readonly pot: number;
  readonly shield: number;
  readonly multiplied: boolean;
}

/** One way that a hand can be won. */
export interface Made {
  /** The rank that it is paid as. */
  readonly rank: number;
  /** The hole cards that play in the best five. */
  readonly scored: readonly Card[];
  /** Whether the enemy showed down a strong hand; null without a showdown. A hook that reads it sets `readsStrength`. */
  readonly strong: boolean | null;
}

export type Win = Clash & Made;

export interface Resolved extends Clash {
  /** Null without a showdown. */
  readonly winner: Winner | null;
}

/** Standing changes to the base numbers. They add up; `price`, `rake`, `creditGold` and `enemyHp` are in percent. */
export type Tweak =
  | 'skillsPerHand'
  | 'shieldCap'
  | 'shieldKept'
  | 'enemyBleed'
  | 'price'
  | 'rake'
  | 'creditGold'
  | 'rest'
  | 'enemyHp'
  | 'markRepeats'
  | 'marksOff'
  | 'marksKept'
  | 'trueTells'
  | 'pairingRedraws';

/** A win deals Pot x Mult. Every `pot` is added first, then every `mult`, and then the rank, Edge and every `times` multiply. */
export interface Scoring {
  readonly readsStrength?: boolean;
  pot?(win: Win): number;
  mult?(win: Win): number;
  times?(win: Win): number;
}

/**
 * Listed in the order they run, with `Scoring` after `paysAs`. Within one hook the order is: the difficulty, statuses, this
 * hand's skills, relics from first to last, then the enemy.
 */
export interface Hooks extends Scoring {
  readonly tweaks?: Readonly<Partial<Record<Tweak, number>>>;
  onPurchase?(): Effect[];
  onFightStart?(now: Moment): Effect[];
  onDeal?(now: Moment): Effect[];
  /** Why the player may not do this now. */
  forbids?(now: Moment, play: Action | 'skill'): string | null;
  onSkill?(now: Moment, paidWith: Resource): Effect[];
  edge?(now: Moment): number;
  terms?(now: Moment, action: Action): Partial<Terms>;
  /** The rank that a hand is paid as. It never changes who wins. */
  paysAs?(finish: Finish, soFar: number): number;
  /** Added to the damage of a lost showdown, before Shield. */
  harm?(clash: Clash, soFar: number): number;
  /** The most that a lost showdown costs, once every `harm` is in. */
  readonly harmCap?: number;
  /** After a won showdown. */
  onWin?(win: Win): Effect[];
  onResolve?(resolved: Resolved): Effect[];
  onKnockout?(now: Moment): Effect[];
}

export interface Relic extends Entry, Hooks {
  readonly rarity: Rarity;
  /** It is destroyed to bring the fallen player back with this much HP. */
  readonly revives?: number;
  /** From its own place among the relics, the place of the one whose `Scoring` it repeats. */
  repeats?(place: number): number;
  /** What it is worth at present, for one that grows or counts something. */
  standing?(holdings: Holdings): string;
}
export type Relics<Build extends BuildId> = Readonly<Record<(typeof RELIC_IDS_BY_BUILD)[Build][number], Relic>>;

/** Lets a record name its numbers once, for both its text and its hooks. */
export function tuned<const Numbers, Made>(numbers: Numbers, make: (numbers: Numbers) => Made): Made {
  return make(numbers);
}

export const gain = (kind: Resource | 'hp' | 'gold' | 'maxHp' | 'shield', amount: number): Effect => ({ kind, amount });
export const heal = (amount: number): Effect => gain('hp', amount);
export const hurt = (amount: number): Effect => heal(-amount);
export const healEnemy = (percent: number): Effect => ({ kind: 'enemyHp', percent });
export const become = (status: StatusId): Effect => ({ kind: 'status', side: 'player', status });
export const inflict = (status: StatusId): Effect => ({ kind: 'status', side: 'opponent', status });
export const GROW: Effect = { kind: 'grow', times: 1 };
export const when = (condition: unknown, ...effects: Effect[]): Effect[] => (condition ? effects : []);
export const percentOf = (amount: number, percent: number): number => Math.floor((amount * percent) / 100);
export const enemyBleeds = ({ fight }: Moment): boolean => Boolean(fight.statuses.opponent.bleed);
export const countOf = (cards: readonly Card[], fits: (card: Card) => unknown): number => cards.filter(fits).length;
/** Without the dust that adding tenths leaves. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** For a relic that adds to the Mult by something that the run holds. */
export function addsBy(worth: (holdings: Holdings) => number): Pick<Relic, 'mult' | 'standing'> {
  return { mult: ({ run }) => worth(run), standing: (holdings) => `+${rounded(worth(holdings))} Mult` };
}

/** For a relic that multiplies by 1 and something that the run holds. */
export function multipliesBy(extra: (holdings: Holdings) => number): Pick<Relic, 'times' | 'standing'> {
  return { times: ({ run }) => 1 + extra(run), standing: (holdings) => `x${rounded(1 + extra(holdings))} Mult` };
}

export const grown =
  (id: RelicId, step: number) =>
  ({ growth }: Holdings): number =>
    step * (growth[id] ?? 0);

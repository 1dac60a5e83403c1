import { at } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import { type Card, rankOf } from '../poker/cards.ts';
import type { Fight, Hand, Run, Winner } from '../rules/types.ts';
import type { Action, RelicId, StatusId } from './ids.ts';
import type { Rarity, Resource } from './numbers.ts';

/** What content is written with: the hooks that it may have, and the effects that they may return. */

export interface Entry {
  readonly name: string;
  /** A glyph of game-icons.net. */
  readonly icon: string;
  readonly text: string;
}

export type Effect =
  | { readonly kind: 'hp'; readonly side: Side; readonly amount: number }
  | { readonly kind: Resource | 'gold' | 'maxHp' | 'shield'; readonly amount: number }
  /** Outside a fight, the next one starts with it. */
  | { readonly kind: 'status'; readonly side: Side; readonly status: StatusId }
  | {
      readonly kind: 'redraw';
      readonly place: 'hole' | 'board' | 'enemyHole';
      readonly index: number;
      readonly fits?: (card: Card) => boolean;
    }
  | { readonly kind: 'relic'; readonly rarity: Rarity }
  | { readonly kind: 'showTurn' | 'readySkills' | 'upgrade' | 'loseRelic' };

/** Hooks feed previews, so they read no card that the player cannot see. */
export interface Moment {
  readonly run: Readonly<Run>;
  readonly fight: Readonly<Fight>;
  readonly hand: Readonly<Hand>;
  odds(): number;
}

/** What a hook may change about a clash. Numbers add up, but only the largest `multiplier` counts. */
export interface Terms {
  blind: number;
  /** In percent. */
  multiplier: number;
  dodgeCost: number;
  halvesRaise: boolean;
  raisesOnGuard: boolean;
  ignoresShield: boolean;
  /** No showdown: the enemy gives up the Pot. */
  stealsPot: boolean;
  cleanDodge: boolean;
  cleanEnemyDodge: boolean;
}

export interface Clash extends Moment {
  readonly action: Action;
  readonly pot: number;
  readonly shield: number;
  readonly multiplied: boolean;
}

export interface Resolved extends Clash {
  /** Null without a showdown. */
  readonly winner: Winner | null;
}

/** Standing changes to the base numbers. They add up; `price`, `collection` and `enemyHp` are in percent. */
export type Tweak =
  'skillsPerHand' | 'shieldCap' | 'shieldKept' | 'enemyBleed' | 'price' | 'collection' | 'rest' | 'enemyHp';

/**
 * Listed in the order they run. Within one hook the order is: the difficulty, statuses, this hand's skills, relics as
 * they were found, then the enemy.
 */
export interface Hooks {
  readonly tweaks?: Readonly<Partial<Record<Tweak, number>>>;
  onFightStart?(now: Moment): Effect[];
  onDeal?(now: Moment): Effect[];
  /** Why the player may not do this now. */
  forbids?(now: Moment, play: Action | 'skill'): string | null;
  onSkill?(now: Moment, paidWith: Resource): Effect[];
  edge?(now: Moment): number;
  terms?(now: Moment, action: Action): Partial<Terms>;
  /** Added to the damage of a won showdown. */
  damage?(clash: Clash, soFar: number): number;
  /** Added to the enemy's damage when there is no showdown. */
  uncontested?(clash: Clash, soFar: number): number;
  /** Added to the damage of a lost showdown, before Shield. */
  harm?(clash: Clash, soFar: number): number;
  onResolve?(resolved: Resolved): Effect[];
  onKnockout?(now: Moment): Effect[];
}

export interface Relic extends Entry, Hooks {
  readonly rarity: Rarity;
  /** It is destroyed to bring the fallen player back with this much HP. */
  readonly revives?: number;
}
export type Relics<Ids extends readonly RelicId[]> = Readonly<Record<Ids[number], Relic>>;

/** Lets a record name its numbers once, for both its text and its hooks. */
export function tuned<const Numbers, Made>(numbers: Numbers, make: (numbers: Numbers) => Made): Made {
  return make(numbers);
}

export const heal = (amount: number): Effect => ({ kind: 'hp', side: 'player', amount });
export const hurt = (amount: number): Effect => heal(-amount);
export const healEnemy = (amount: number): Effect => ({ kind: 'hp', side: 'opponent', amount });
export const gain = (kind: Resource | 'gold' | 'maxHp' | 'shield', amount: number): Effect => ({ kind, amount });
export const become = (status: StatusId): Effect => ({ kind: 'status', side: 'player', status });
export const inflict = (status: StatusId): Effect => ({ kind: 'status', side: 'opponent', status });
export const redraw = (index: number, fits?: (card: Card) => boolean): Effect => ({
  kind: 'redraw',
  place: 'hole',
  index,
  fits,
});
export const when = (condition: unknown, ...effects: Effect[]): Effect[] => (condition ? effects : []);
export const percentOf = (amount: number, percent: number): number => Math.floor((amount * percent) / 100);
export const enemyBleeds = ({ fight }: Moment): boolean => Boolean(fight.statuses.opponent.bleed);

/** The hole cards by rank. Of a pair, the left one counts as higher. */
export function sortHole({ hole }: Pick<Hand, 'hole'>): { high: number; low: number; highCard: Card; lowCard: Card } {
  const high = rankOf(at(hole, 1)) > rankOf(at(hole, 0)) ? 1 : 0;
  return { high, low: 1 - high, highCard: at(hole, high), lowCard: at(hole, 1 - high) };
}

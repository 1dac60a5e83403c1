import type { Edit } from '../../rules/types.ts';
import { type Effect, type Entry, gain } from '../kit.ts';
import type { Rarity } from '../numbers.ts';

export interface Outcome {
  readonly effects: readonly Effect[];
  readonly result: string;
  /** What follows: a choice of three of a kind, or a fight. */
  readonly leadsTo?: 'skill' | 'relic' | 'upgrade' | 'level' | 'cards' | 'elite';
  /** Or a change to the deck, on cards that the player picks. */
  readonly edit?: Edit;
}

export interface Choice extends Outcome {
  readonly label: string;
  /** Paid first, and the choice is closed to a player who cannot pay. */
  readonly cost?: readonly Effect[];
  /** Happens instead, this often. */
  readonly risk?: Outcome & { readonly percent: number };
}

/** Every event has a choice that costs nothing and names no relic, upgrade or change to the deck, so none can trap the player. */
export interface RunEvent extends Entry {
  readonly choices: readonly Choice[];
}

export const pay = (gold: number): Effect => gain('gold', -gold);
export const earn = (gold: number): Effect => gain('gold', gold);
export const relic = (rarity: Rarity): Effect => ({ kind: 'relic', rarity });
export const UPGRADE: Effect = { kind: 'upgrade' };
export const LAST_RELIC: Effect = { kind: 'loseRelic' };

// A level is a game like any other: its moves are the choices between matches, and each match's result is the other side's move.
import type { CharacterId } from '../cast/ids.ts';
import type { Result, Setup } from '../play/rules.ts';

export const LEVEL_PHASES = ['opening', 'doors', 'threshold', 'playing', 'settling', 'ending'] as const;
export type LevelPhase = (typeof LEVEL_PHASES)[number];

export const EDGE_KINDS = ['heart', 'guard', 'pocket', 'will', 'relic'] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** A match that has been played. */
export interface Visit {
  readonly step: number;
  readonly stop: string;
  readonly isDouble: boolean;
  readonly result: Result;
  /** What it did to the purse, edges aside. A lost double gives back the stake that had been won. */
  readonly paid: number;
}

export interface LevelState {
  readonly phase: LevelPhase;
  /** Counts from 0. */
  readonly step: number;
  readonly lives: number;
  readonly purse: number;
  /** The ids of the stops that were dealt for this step. */
  readonly doors: readonly string[];
  /** The door that was opened, until the next step begins. */
  readonly stop: string | null;
  readonly isDouble: boolean;
  /** The ids of the edges that were bought for the next match. */
  readonly edges: readonly string[];
  readonly past: readonly Visit[];
}

export type LevelMove =
  /** Leaves the opening, or a result. After a win, it declines the double. */
  | { readonly type: 'goOn' | 'sit' | 'double' }
  | { readonly type: 'open'; readonly stop: string }
  | { readonly type: 'buy' | 'giveBack'; readonly edge: string }
  /** Made for the opponent's side, by whatever ran the match. */
  | { readonly type: 'finish'; readonly result: Result };

export type LevelEvent =
  | { readonly type: 'doorsDealt'; readonly step: number; readonly stops: readonly string[] }
  | { readonly type: 'opened' | 'sat' | 'doubled'; readonly stop: string }
  | { readonly type: 'bought' | 'gaveBack'; readonly edge: string; readonly price: number }
  | ({ readonly type: 'settled'; readonly lostLife: boolean } & Visit)
  | { readonly type: 'ended'; readonly isWin: boolean };

export interface Speaker {
  readonly id: CharacterId;
  readonly name: string;
}

export interface Line {
  readonly who: Speaker;
  readonly says: string;
}

export interface Door {
  readonly stop: string;
  readonly title: string;
  /** The rules behind it, in a sentence or two. */
  readonly terms?: string;
  readonly tableId: string;
  readonly host: Speaker;
  /** What a win pays. */
  readonly stake: number;
}

export interface EdgeOffer {
  readonly id: string;
  readonly gives: EdgeKind;
  readonly title: string;
  readonly text: string;
  readonly price: number;
  /** The name of a relic's picture. */
  readonly icon?: string;
  readonly isBought: boolean;
}

export interface LevelView extends Pick<LevelState, 'phase' | 'step' | 'lives' | 'purse' | 'isDouble'> {
  readonly title: string;
  /** Each step's title, such as its hour. */
  readonly steps: readonly string[];
  /** A loss here costs a life, as any loss does, and the step is then played again. */
  readonly mustWin: boolean;
  readonly mostLives: number;
  /** 0 in a level that has none. */
  readonly debt: number;
  /** A built-in room, or an address from the level's file. Left out, the room on show stays. */
  readonly room?: string;
  /** Which of that room's tables, counting from 0. A room with fewer goes round its own. */
  readonly tableIndex: number;
  /** Who sits across the table when nobody is speaking. */
  readonly host: Speaker;
  /** What is said in this phase, in order. */
  readonly lines: readonly Line[];
  /** One or two, while a door is to be chosen. */
  readonly doors: readonly Door[];
  /** From the threshold to the result. In a double, it has the double's terms and pays twice the stake. */
  readonly door?: Door;
  /** On sale at the threshold. */
  readonly edges: readonly EdgeOffer[];
  /** On offer after a win. */
  readonly double?: Door;
  readonly past: readonly (Visit & { readonly door: Door })[];
  readonly ending?: { readonly title: string; readonly isWin: boolean; readonly score: number };
}

export interface LevelGame {
  setup: Setup;
  state: LevelState;
  move: LevelMove;
  event: LevelEvent;
  view: LevelView;
  /** The moments that the hall dwells on: going through a door, a result, and the end. */
  tag: 'passing' | 'counting' | 'closing';
}

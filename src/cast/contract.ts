import type { AssetContainer, TransformNode } from '@babylonjs/core/pure.js';
import type { Direction, Gesture, Hand } from './direction.ts';
import type { CharacterId } from './ids.ts';

// What the figure, which loads with a table, shares with the code that moves it, which loads later.

export type Anchors = Readonly<Record<Hand | 'head', TransformNode>>;

/** The character who arrives with a table, and who stands in for any whose model fails to load. */
export interface Host {
  readonly id: CharacterId;
  readonly model: AssetContainer;
}

/** The half of a figure that loads later. */
export interface Performer {
  play(gesture: Gesture, delayMs?: number): void;
  speaking(seconds: number): void;
  prepare(ids: readonly CharacterId[]): void;
  follow(direction: Direction): void;
  pose(seconds: number): void;
  dispose(): void;
}

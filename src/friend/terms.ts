// What two friends may choose, on one device or by link.
import type { CharacterId } from '../cast/ids.ts';

export const DUEL_TABLES = ['chamber-deck', 'bluff-and-blade'] as const;
export type DuelTable = (typeof DUEL_TABLES)[number];

/** A friend is seen across the table as one of these characters. */
export const MASKS = [
  'harlequin',
  'plague-doctor',
  'red-duchess',
  'toad-banker',
  'witch',
  'knight-nit',
  'magpie-fence',
  'railbird-ghost',
] as const satisfies readonly CharacterId[];
export type Mask = (typeof MASKS)[number];

export const GESTURES = ['greet', 'laugh', 'think', 'taunt', 'applaud'] as const;
export type Gesture = (typeof GESTURES)[number];

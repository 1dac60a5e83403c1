import type { Side } from '../../../play/rules.ts';
import type { Triple } from '../../../stage/light-rig.ts';

// The sizes and places that the models are built to and the staging works from, in table units.

/** `orbit` is from the drum's axis to a bore's. */
export const DRUM = { radius: 0.385, base: 0.035, top: 0.185, orbit: 0.245 } as const;

export const STATIONS: Readonly<Record<Side, Readonly<Record<'ring' | 'wager' | 'card', Triple>>>> = {
  player: { ring: [0, 0.007, 0.66], wager: [-0.3, 0.007, 0.6], card: [0.44, 0.014, 0.52] },
  opponent: { ring: [0, 0.007, -0.79], wager: [-0.3, 0.007, -0.62], card: [0.42, 0.014, -0.52] },
};

/** The rounds that stand beside the drum, one for each that is live. */
export const TALLIES: readonly Triple[] = [
  [-0.61, 0, 0.06],
  [-0.7, 0, -0.04],
  [-0.74, 0, 0.11],
];
export const DEALERS_FACE: Triple = [0, 0.62, -1.2];

export const CHIP_COUNT = 6;
export const SHARD_COUNT = 7;

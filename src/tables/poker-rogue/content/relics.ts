import { CATEGORY } from '../poker/hands.ts';
import { BUILD_IDS, type BuildId, RELIC_IDS_BY_BUILD, type RelicId } from './ids.ts';
import type { Relic } from './kit.ts';
import { BLEED_RELICS } from './relics/bleed.ts';
import { CHEAT_RELICS } from './relics/cheat.ts';
import { COURT_RELICS } from './relics/court.ts';
import { FLUSH_RELICS } from './relics/flush.ts';
import { GOLD_RELICS } from './relics/gold.ts';
import { GRIT_RELICS } from './relics/grit.ts';
import { GUARD_RELICS } from './relics/guard.ts';
import { HOUSE_RELICS } from './relics/house.ts';
import { MARKS_RELICS } from './relics/marks.ts';
import { PAIRS_RELICS } from './relics/pairs.ts';
import { RAGS_RELICS } from './relics/rags.ts';
import { READS_RELICS } from './relics/reads.ts';
import { STRAIGHT_RELICS } from './relics/straight.ts';

export const RELICS: Readonly<Record<RelicId, Relic>> = {
  ...BLEED_RELICS,
  ...CHEAT_RELICS,
  ...COURT_RELICS,
  ...FLUSH_RELICS,
  ...GOLD_RELICS,
  ...GRIT_RELICS,
  ...GUARD_RELICS,
  ...HOUSE_RELICS,
  ...MARKS_RELICS,
  ...PAIRS_RELICS,
  ...RAGS_RELICS,
  ...READS_RELICS,
  ...STRAIGHT_RELICS,
};

export const BUILD_OF = Object.fromEntries(
  BUILD_IDS.flatMap((build) => RELIC_IDS_BY_BUILD[build].map((id) => [id, build])),
) as Readonly<Record<RelicId, BuildId>>;

/** The rank that a build plays for, where it has one. */
export const RANK_OF_BUILD: Readonly<Partial<Record<BuildId, number>>> = {
  pairs: CATEGORY.trips,
  straight: CATEGORY.straight,
  flush: CATEGORY.flush,
};

export const BUILD_NAMES: Readonly<Record<BuildId, string>> = {
  grit: 'Grit',
  guard: 'Guard',
  bleed: 'Bleed',
  cheat: 'Cheating',
  flush: 'Flushes',
  straight: 'Straights',
  pairs: 'Pairs',
  court: 'Court Cards',
  rags: 'Rags',
  marks: 'Marks',
  gold: 'Gold',
  reads: 'Reads',
  house: 'Any Build',
};

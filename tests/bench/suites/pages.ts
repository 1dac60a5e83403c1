import { advance, newGame } from '../../../src/play/game.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { builtBaseline, builtGame } from '../builds.ts';
import { type Comparison, compareSites, type Site } from '../meter/compare.ts';
import { METRIC_LABELS, type Metric, referenceFor } from '../meter/metrics.ts';
import { SLOW_PHONE } from '../meter/phone.ts';
import { saving } from '../saves.ts';
import type { Suite } from '../suite.ts';
import type { Table } from '../table.ts';
import { atLeast, atMost, type Target } from '../verdict.ts';

/** The ratios to print, each with its target if it has one. */
type Targets = Partial<Record<Metric, Target | null>>;

/** On the slow phone there are only these, without targets: its CPU time is mostly the slowing itself. */
const START_UP: Targets = { coldPictureMs: null, coldPlayableMs: null, warmPlayableMs: null, bytes: null };
const EVERY_TABLE: Targets = { cpuPerFrame: atMost(0.33), ...START_UP, coldPictureMs: atMost(0.25) };
const MOST_POKER_BYTES = 552_000;

export const FIRST_VISIT: Targets = {
  ...EVERY_TABLE,
  coldPlayableMs: atMost(0.8),
  warmPlayableMs: atMost(0.7),
  bytes: atMost(2.8),
  cpuPerS: atMost(0.5),
  idleFrames: atLeast(1),
};

function faultsOf({ samples, errors, otherOrigins }: Comparison['game']): string[] {
  // Any run counts, because a median would hide an occasional upload.
  const uploads = samples.some((sample) => sample.textureBytesPerS) ? ['a texture upload while idle'] : [];
  return [...uploads, ...otherOrigins, ...errors];
}

export function comparisonTable({ baseline, game, ratios }: Comparison, targets: Targets): Table {
  return [
    [game.name, 'Baseline', 'Game', 'Ratio'],
    ...(Object.keys(targets) as Metric[]).map((metric) => [
      METRIC_LABELS[metric],
      baseline.medians[referenceFor(metric)],
      game.medians[metric],
      targets[metric]?.(ratios[metric]) ?? ratios[metric],
    ]),
    ['faults', '', atMost(0)(faultsOf(game).length)],
  ];
}

/** A suite that holds one page of the game, at rest, against the baseline. */
function pageSuite(site: Omit<Site, 'folder'>, targets: Targets, mostBytes?: number): Suite {
  return async (options) => {
    const baseline = { name: 'baseline', folder: await builtBaseline() };
    const comparison = await compareSites(baseline, { ...site, isStaged: true, folder: await builtGame() }, options);
    for (const { name, shots, warnings } of [comparison.baseline, comparison.game])
      console.error([`Screenshot of ${name}: ${shots[0]}`, ...warnings].join('\n  '));
    for (const fault of faultsOf(comparison.game)) console.error(`Fault: ${fault}`);
    const table = comparisonTable(comparison, options.speed === SLOW_PHONE ? START_UP : targets);
    const download = mostBytes
      ? [['bytes of its first screen', '', atMost(mostBytes)(comparison.game.medians.bytes)]]
      : [];
    return { figures: comparison, table: [...table, ...download] };
  };
}

const { rules, defaultSetup } = pokerRogue;
/** The first hand opens with the enemy's entrance, which is not rest. */
const TO_SECOND_HAND = [{ type: 'travel', lane: 0 }, { type: 'act', action: 'dodge' }, { type: 'continue' }] as const;
const midFight = TO_SECOND_HAND.reduce(
  (game, move) => advance(rules, game, move),
  newGame(rules, defaultSetup, 'bench', 1),
);

export const page = pageSuite({ name: 'chamber-deck' }, FIRST_VISIT);
/** The seed gives the player the first move, so that nothing but ambient motion is measured. */
export const bluffAndBlade = pageSuite(
  { name: 'bluff-and-blade', query: '?table=bluff-and-blade&seed=a' },
  EVERY_TABLE,
);
export const pokerMap = pageSuite({ name: 'poker-map', query: '?table=poker-rogue' }, EVERY_TABLE, MOST_POKER_BYTES);
export const pokerFight = pageSuite(
  { name: 'poker-fight', query: '?table=poker-rogue', prelude: saving(pokerRogue, midFight) },
  EVERY_TABLE,
);

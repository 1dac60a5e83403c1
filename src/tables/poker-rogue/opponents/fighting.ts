import { at } from '../../../play/lists.ts';
import { leastHpOf } from '../content/foes.ts';
import type { SkillId } from '../content/ids.ts';
import { FIGHT, RESOURCES } from '../content/numbers.ts';
import { skillOf } from '../content/skills.ts';
import { goldFor } from '../rules/damage.ts';
import type { RogueMove } from '../rules/types.ts';
import type { FightView, PlayView, Preview, RogueView } from '../rules/view-types.ts';
import { bendCards } from './bending.ts';
import { best } from './best.ts';
import { costToFinish, LOST_RUN, TYPICAL_POT } from './outlook.ts';
import { type Read, readOf } from './reading.ts';
import { type Style, shunnedBy } from './style.ts';

interface Spot {
  readonly view: RogueView;
  readonly fight: FightView;
  readonly read: Read;
  readonly typicalHit: number;
}

/** What a skill is worth beyond its preview, in HP. */
const SIDE_BENEFIT: Partial<Record<SkillId, (spot: Spot) => number>> = {
  'paper-cut': ({ fight }) => (fight.handsLeft > 1 && !bleeds(fight, 2) ? 5 : 0),
  'twist-the-knife': ({ fight, read }) => (fight.handsLeft > 1 ? 4 * read.wins : 0),
  'second-wind': ({ view: { hp, maxHp } }) => (maxHp - hp > 15 ? 14 : 0),
  'time-stop': ({ read }) => (read.wins > 0.35 ? 5 : 0),
  'clean-fold': ({ fight: { tempo, handsLeft } }) => tempo * TEMPO_WORTH + (handsLeft > 1 ? 5 : 0),
  shakedown: () => 2,
};
const TEMPO_WORTH = 0.6;
const PRESSURE_WORTH = 2;
const GOLD_WORTH = 0.5;
/** About how often the next hand lands a hit. */
const SHIELD_WORTH = 0.3;
/** By rank: how its share of the losses compares with High Card's. */
const LOSES_WITH = [1, 0.55, 0.3, 0.2, 0.1, 0.08, 0.03, 0, 0];
/** A build's typical hit, as a part of its best so far. */
const TYPICAL_OF_BEST = 0.45;

function bleeds({ statuses }: FightView, hands = 1): boolean {
  return statuses.opponent.some((status) => status.id === 'bleed' && status.hands >= hands);
}

/** What a won showdown may deal, with shares that add up to 1. */
function winsOf({ payouts, against }: Preview, { wins, weakIfWon }: Read): { share: number; deals: number }[] {
  const exposure = payouts.reduce((sum, { rank, chance }) => sum + chance * at(LOSES_WITH, rank), 0) || 1;
  const towardsMost =
    against.weak === against.strong ? 0.65 : against.weak > against.strong ? weakIfWon : 1 - weakIfWon;
  const ways = payouts.map(({ rank, chance, deals }) => ({
    share: chance * Math.max(0.02, 1 - ((1 - wins) * at(LOSES_WITH, rank)) / exposure),
    deals: deals.min + (deals.max - deals.min) * towardsMost,
  }));
  const all = ways.reduce((sum, { share }) => sum + share, 0);
  return ways.map(({ share, deals }) => ({ share: share / all, deals }));
}

/** Halfway, as a ratio, between what this hand promises and what the build has done before. */
function typicalHitOf({ stats }: RogueView, { actions, enemyMaxHp }: FightView, read: Read): number {
  const preview = [actions.strike, actions.guard].find((play) => play.preview?.showdown)?.preview;
  const now =
    preview &&
    (winsOf(preview, read).reduce((sum, { share, deals }) => sum + share * deals, 0) * TYPICAL_POT) / preview.pot;
  const before = TYPICAL_OF_BEST * stats.bestHit;
  return Math.max(1, now && before ? Math.sqrt(now * before) : now || before || enemyMaxHp / 3);
}

/** The expected cost of a play in HP: this hand's losses, and what the enemy's remaining HP will cost after it. */
function expectedCost({ view, fight, read, typicalHit }: Spot, preview: Preview): number {
  const { showdown, win, loss, pocketed } = preview;
  const isBoss = fight.rank === 'boss';
  const bleed = bleeds(fight) ? (fight.enemyMaxHp * FIGHT.enemyBleed) / 100 : 0;
  const later = (dealt: number): number => {
    const taken = Math.min(dealt, fight.enemyHp - leastHpOf(fight));
    const gold = goldFor(fight.onCredit ? 'credit' : 'overkill', dealt - taken, fight.enemyMaxHp);
    const left = fight.enemyHp - taken - bleed;
    const kept = leastHpOf({ ...fight, enemyHp: left });
    // A boss's first phase takes a win of its own, however little of it is left.
    const hits =
      kept > 0 ? Math.max(1, (left - kept) / typicalHit) + Math.max(0.5, kept / typicalHit) : left / typicalHit;
    return costToFinish(hits, fight.handsLeft - 1, isBoss) - GOLD_WORTH * gold;
  };
  const typical = loss.min + ((loss.max - loss.min) * read.edgeIfLost) / 100;
  const canFall = fight.hand >= FIGHT.minHands && !fight.onCredit;
  const fatalShare = canFall ? Math.max(0, Math.min(1, (loss.max - view.hp + 1) / (loss.max - loss.min + 1))) : 0;
  // HP counts for more as it runs out, and for less in the last fight.
  const scarcity =
    (isBoss && view.path.length === view.floors.length ? 0.45 : 0.8) + 20 / Math.max(15, view.hp - typical);
  const harmed = (dealt: number): number => {
    const survived = later(dealt) + Math.min(typical, view.hp) * scarcity;
    return survived + fatalShare * Math.max(0, LOST_RUN * 1.2 - survived);
  };
  if (!showdown) return harmed(win) - GOLD_WORTH * pocketed;
  const won = winsOf(preview, read).reduce((sum, { share, deals }) => sum + share * later(deals), 0);
  return read.wins * won + (1 - read.wins) * harmed(0);
}

function worthOf(spot: Spot, { move, preview }: PlayView): number {
  if (!preview) return Number.NEGATIVE_INFINITY;
  const { view, fight } = spot;
  let worth = -expectedCost(spot, preview);
  const goesOn = fight.onCredit ? 0 : Math.min(1, (fight.handsLeft - 1) / 2);
  if (preview.action === 'dodge') worth -= goesOn * (fight.tempo + 1) * TEMPO_WORTH;
  if (preview.gainsPressure) worth += goesOn * (PRESSURE_WORTH + SHIELD_WORTH * preview.shield);
  if (move.type !== 'skill') return worth;
  const upgraded = view.skills.some((owned) => owned.id === move.skill && owned.upgraded);
  const [cost, resource] = skillOf({ id: move.skill, upgraded }).cost;
  const price = fight[resource] === RESOURCES[resource].cap ? 0.3 : 0.8;
  return worth + (SIDE_BENEFIT[move.skill]?.(spot) ?? 0) - goesOn * cost * price;
}

export function fightWell(view: RogueView, fight: FightView, style: Style): RogueMove {
  const read = readOf(view, fight, style.readsBets);
  const bent = bendCards(view, fight, read, shunnedBy(style));
  if (bent) return bent;
  const spot = { view, fight, read, typicalHit: typicalHitOf(view, fight, read) };
  const plays = [...Object.values(fight.actions), ...fight.skills.flatMap((skill) => skill.plays)];
  return best(plays, (play) => worthOf(spot, play)).move;
}

import { at, times } from '../../../play/lists.ts';
import { FIGHT } from '../content/numbers.ts';

/**
 * A rough model of a fight, solved once: what finishing an enemy will cost the player, in HP. The enemy's HP is counted in
 * typical hits, so that one model serves every build and act.
 */

export const TYPICAL_POT = 28;
/** An enemy that wins usually had the better Edge. */
const WINNERS_EDGE = 58;
export const LOST_RUN = 260;
const MISSED_REWARD = 45;
const [STEPS_A_HIT, MOST_HITS] = [10, 12];
const TYPICAL_CHANCES = [0.2, 0.4, 0.55, 0.7, 0.82, 0.92];
/** Hits vary with the rank. */
const HIT_SIZES = [0.5, 0.8, 1.7];
const TYPICAL_BLIND = FIGHT.blind + FIGHT.stakesPerAct;
const TYPICAL_RAISE = FIGHT.raise + FIGHT.stakesPerAct + FIGHT.raisePerTempo;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function handCost(later: (hits: number) => number, hits: number, wins: number): number {
  const showdown = (pot: number, shield: number): number =>
    wins * mean(HIT_SIZES.map((size) => later(hits - (size * pot) / TYPICAL_POT))) +
    (1 - wins) * (later(hits) + Math.max(0, pot * (1 + WINNERS_EDGE / 100) - shield));
  const facing = (pot: number): number =>
    Math.min(showdown(pot + TYPICAL_RAISE, 0), showdown(pot, FIGHT.guardShield), later(hits) + FIGHT.dodgeCost);
  return (
    0.42 * facing(TYPICAL_BLIND + FIGHT.enemyRaise) + 0.5 * facing(TYPICAL_BLIND) + 0.08 * later(hits - FIGHT.chase / 2)
  );
}

function lookUp(costs: readonly number[], hits: number): number {
  if (hits <= 0) return 0;
  const step = Math.min(MOST_HITS * STEPS_A_HIT - 1, hits * STEPS_A_HIT);
  const below = Math.floor(step);
  return at(costs, below) + (at(costs, below + 1) - at(costs, below)) * (step - below);
}

function solve(atTheEnd: (hits: number) => number): number[][] {
  const table = (costOf: (hits: number) => number): number[] =>
    times(MOST_HITS * STEPS_A_HIT + 1, (step) => costOf(Math.max(step, 0.01) / STEPS_A_HIT));
  const byHandsLeft = [table(atTheEnd)];
  for (let hands = 0; hands < FIGHT.maxHands; hands++) {
    const later = (hits: number): number => lookUp(at(byHandsLeft, hands), hits);
    byHandsLeft.push(table((hits) => mean(TYPICAL_CHANCES.map((wins) => handCost(later, hits, wins)))));
  }
  return byHandsLeft;
}

const ORDINARY = solve((hits) => MISSED_REWARD + Math.min(FIGHT.rake.most, FIGHT.rake.least + 10 * hits));
const BOSS = solve(() => LOST_RUN);

export function costToFinish(hits: number, handsLeft: number, isBoss: boolean): number {
  return lookUp(at(isBoss ? BOSS : ORDINARY, Math.max(0, handsLeft)), hits);
}

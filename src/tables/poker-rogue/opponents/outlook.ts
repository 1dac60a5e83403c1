import { at, times } from '../../../play/lists.ts';
import { FIGHT } from '../content/numbers.ts';

/** A rough model of a bare fight, solved once: what an enemy's remaining HP will cost the player, in HP. */

const MOST_HP = 200;
const TYPICAL_ODDS = [22, 34, 44, 54, 68, 86];
const TYPICAL_RAISE = FIGHT.raise + FIGHT.raisePerTempo;
/** An enemy that wins usually had the better Edge. */
export const WINNERS_EDGE = 58;
const MISSED_REWARD = 25;
export const LOST_RUN = 220;

function handCost(later: (hp: number) => number, hp: number, odds: number): number {
  const showdown = (pot: number, shield: number): number =>
    (odds * later(hp - pot * (1 + odds / 100)) +
      (100 - odds) * (later(hp) + Math.max(0, pot * (1 + WINNERS_EDGE / 100) - shield))) /
    100;
  const facing = (pot: number): number =>
    Math.min(showdown(pot + TYPICAL_RAISE, 0), showdown(pot, FIGHT.guardShield), later(hp) + FIGHT.dodgeCost);
  return 0.43 * facing(FIGHT.blind + FIGHT.enemyRaise) + 0.43 * facing(FIGHT.blind) + 0.14 * later(hp - FIGHT.blind);
}

function lookUp(costs: readonly number[], hp: number): number {
  return hp <= 0 ? 0 : at(costs, Math.min(MOST_HP, Math.ceil(hp)));
}

function solve(atTheEnd: (hp: number) => number): number[][] {
  const byHandsLeft = [times(MOST_HP + 1, atTheEnd)];
  for (let hands = 0; hands < FIGHT.maxHands; hands++) {
    const later = (hp: number): number => lookUp(at(byHandsLeft, hands), hp);
    byHandsLeft.push(
      times(
        MOST_HP + 1,
        (hp) => TYPICAL_ODDS.reduce((sum, odds) => sum + handCost(later, hp, odds), 0) / TYPICAL_ODDS.length,
      ),
    );
  }
  return byHandsLeft;
}

const ORDINARY = solve((hp) => MISSED_REWARD + hp);
const BOSS = solve(() => LOST_RUN);

export function costToFinish(enemyHp: number, handsLeft: number, isBoss: boolean): number {
  return lookUp(at(isBoss ? BOSS : ORDINARY, Math.max(0, handsLeft)), enemyHp);
}

import { total } from './rules/clash.ts';
import type { DamageLine, Fight, RogueEvent } from './rules/types.ts';

/** Milliseconds at normal speed. None depends on a secret. */
export const BEATS = {
  deal: 900,
  commit: 300,
  turn: 650,
  river: 650,
  showdown: 1150,
  blow: { least: 520, most: 1500 },
  /** Any other change of HP. */
  wound: 420,
  /** Gold, a status, a relic that grows. */
  aside: 260,
  broken: 600,
  secondPhase: 1800,
  bossFall: 3000,
} as const;

/** How long an enemy has to sit down before the first deal. */
const ENTRANCES: Readonly<Record<Fight['rank'], number>> = { fight: 900, elite: 1100, boss: 2500 };
/** Each cause of a count takes this share of the time of the one before. */
const COUNT = { first: 360, quickening: 0.84, least: 110 };
/** A hit of this size or less is a tap, and the treatment is at its fullest from the other. */
const HEAT = { from: 15, to: 100_000 };

export const entranceOf = (rank: Fight['rank'], hand: number): number => (hand === 1 ? ENTRANCES[rank] : 0);

/** From 0 to 1: how much is made of a hit. Each tenfold adds as much. */
export function heatOf(damage: number): number {
  return Math.min(1, Math.log(Math.max(1, damage / HEAT.from)) / Math.log(HEAT.to / HEAT.from));
}

/** The causes that are worth a beat: multiplying by 1 is not. */
export const isTold = ({ times }: DamageLine): boolean => times !== 1;

/** The pause on the latest line of a count. */
export function countBeat(tally: readonly DamageLine[]): number {
  return Math.round(Math.max(COUNT.least, COUNT.first * COUNT.quickening ** (tally.filter(isTold).length - 1)));
}

/** Whether the enemy goes down at this event: at the hit that empties its HP, and not again when its credit runs out. */
export function isFelling(event: RogueEvent | undefined, onCredit: boolean): boolean {
  return event?.type === 'broken' || (event?.type === 'fightEnded' && event.end === 'knockout' && !onCredit);
}

/** The pause on whatever follows the count. */
export function effectBeat(event: RogueEvent | undefined, { rank, hand }: Fight): number {
  if (rank === 'boss' && isFelling(event, hand.onCredit)) return BEATS.bossFall;
  switch (event?.type) {
    case 'hp': {
      if (event.cause !== 'pot') return BEATS.wound;
      const { least, most } = BEATS.blow;
      return Math.round(least + (most - least) * heatOf(total(hand.outcome?.tally ?? [])));
    }
    case 'changed':
      return event.cause === 'credit' || event.cause === 'overkill' ? BEATS.blow.least : BEATS.aside;
    case 'broken':
    case 'secondPhase':
      return BEATS[event.type];
    default:
      return BEATS.aside;
  }
}

import { otherSide } from '../../../play/rules.ts';
import { type Load, loadsGiven } from '../rules/drum.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { CARD_IDS, type CardId, type ChamberState, type ChamberView } from '../rules/types.ts';

/** All that bears on a decision, as the side to move knows it. Pairs list that side first. */
export interface Position {
  readonly health: readonly [number, number];
  readonly guard: readonly [boolean, boolean];
  readonly slot: number;
  /** Equally likely. */
  readonly loads: readonly Load[];
  /** Null before the hand is drawn. */
  readonly played: CardId | null;
}

export function positionOf({ sides, turn, slot, possibleLoads, played }: ChamberView): Position {
  const [mover, rival] = [sides[turn], sides[otherSide(turn)]];
  return {
    health: [mover.health, rival.health],
    guard: [mover.guard, rival.guard],
    slot,
    loads: possibleLoads,
    played,
  };
}

export function liveChance(loads: readonly Load[], slot: number): number {
  return loadsGiven(loads, slot, true).length / loads.length;
}

/** One state that the position could be. The mover sits in the player's seat and holds every card. */
export function stateAt(rules: RuleSetId, { health, guard, slot, loads, played }: Position, load: Load): ChamberState {
  return {
    rules,
    round: 1,
    slot,
    load,
    possibleLoads: loads,
    turn: 'player',
    played,
    sides: {
      player: { health: health[0], guard: guard[0], hand: CARD_IDS },
      opponent: { health: health[1], guard: guard[1], hand: CARD_IDS },
    },
  };
}

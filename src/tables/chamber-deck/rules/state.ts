import type { Chance } from '../../../play/chance.ts';
import { combinations } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import { allLoads } from './drum.ts';
import { RULE_SETS, type RuleSetId } from './rule-sets.ts';
import { CARD_IDS, type CardId, type ChamberState, type Duellist, HAND_SIZE } from './types.ts';

const HANDS: readonly (readonly CardId[])[] = combinations(CARD_IDS, HAND_SIZE);

export function drawHand(chance: Chance): readonly CardId[] {
  return chance.pick('hand', HANDS);
}

/** A new load, of which neither side knows anything. */
export function drawLoad(rules: RuleSetId, chance: Chance): Pick<ChamberState, 'load' | 'possibleLoads'> {
  const possibleLoads = allLoads(RULE_SETS[rules].liveRounds);
  return { load: chance.pick('load', possibleLoads), possibleLoads };
}

export function isLive({ load, slot }: ChamberState): boolean {
  return load.includes(slot);
}

export function winnerOf({ sides }: ChamberState): Side | null {
  if (sides.opponent.health === 0) return 'player';
  return sides.player.health === 0 ? 'opponent' : null;
}

export function withSide(state: ChamberState, side: Side, change: Partial<Duellist>): ChamberState {
  return { ...state, sides: { ...state.sides, [side]: { ...state.sides[side], ...change } } };
}

/** The start of a turn, with a fresh draw of all that the player did not know. */
export function redraw(state: ChamberState, chance: Chance): ChamberState {
  return withSide({ ...state, load: chance.pick('load', state.possibleLoads) }, 'opponent', { hand: drawHand(chance) });
}

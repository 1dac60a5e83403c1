import type { Chance } from '../../../play/chance.ts';
import { drawHand, withSide } from './state.ts';
import type { ChamberState } from './types.ts';

/** The start of a turn, with a fresh draw of all that the player did not know. */
export function redraw(state: ChamberState, chance: Chance): ChamberState {
  return withSide({ ...state, load: chance.pick('load', state.possibleLoads) }, 'opponent', { hand: drawHand(chance) });
}

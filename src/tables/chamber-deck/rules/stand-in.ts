import { at } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import type { ChamberState, ChamberView, Duellist } from './types.ts';

/** A state that looks like this to the view's side. What that side does not know is made up. */
export function standIn(view: ChamberView): ChamberState {
  const { side, hand, sides, peek: _peek, winner: _winner, ...inTheOpen } = view;
  const duellist = (each: Side): Duellist => ({ ...sides[each], hand: each === side ? hand : [] });
  return {
    ...inTheOpen,
    load: at(view.possibleLoads, 0),
    sides: { player: duellist('player'), opponent: duellist('opponent') },
  };
}

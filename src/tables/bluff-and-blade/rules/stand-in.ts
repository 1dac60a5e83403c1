import type { Side } from '../../../play/rules.ts';
import type { BluffState, BluffView, Duellist } from './types.ts';
import { willOf } from './will.ts';

/** A state that looks like this to the view's side. What that side does not know is made up. */
export function standIn({ rules, side, turn, attacker, step, will, sides, review }: BluffView): BluffState {
  function duellist(each: Side): Duellist {
    const { possibleWills: _wills, ...seen } = sides[each];
    const spent = -willOf({ ...seen, openingWill: 0 });
    return { ...seen, openingWill: each === side ? will + spent : Math.max(...seen.openingWills) };
  }

  // Once the match is over, nothing is hidden.
  const shown = review?.at(-1)?.sides ?? { player: duellist('player'), opponent: duellist('opponent') };
  return { rules, turn, attacker, step, sides: shown, past: review?.slice(0, -1) ?? [] };
}

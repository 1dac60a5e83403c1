import { at } from '../../../play/lists.ts';
import type { FairStrategy } from '../../../play/seats.ts';
import type { Action } from '../content/ids.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { RogueMove } from '../rules/types.ts';
import type { FightView, RogueView } from '../rules/view-types.ts';
import { fightWell } from './fighting.ts';
import { travelWell } from './travelling.ts';

/** All these players make the same choices outside fights, so they differ only in how they fight. */
function player(fight: (view: RogueView, scene: FightView) => RogueMove | undefined): FairStrategy<Rogue> {
  return {
    sees: 'view',
    choose(view, moves) {
      if (moves.length === 1) return at(moves, 0);
      if (view.scene.kind === 'fight') return fight(view, view.scene) ?? at(moves, 0);
      return travelWell(view) ?? { type: 'continue' };
    },
  };
}

export const skilled = player(fightWell);

/** Takes one action and no skill. Where a rule bars that action, it takes the first that is allowed. */
export function always(action: Action): FairStrategy<Rogue> {
  return player((_view, { actions }) => (actions[action].refusal ? undefined : actions[action].move));
}

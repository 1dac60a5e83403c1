import { at } from '../../../play/lists.ts';
import type { FairStrategy } from '../../../play/seats.ts';
import type { Action, BuildId } from '../content/ids.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { RogueMove } from '../rules/types.ts';
import type { FightView, RogueView } from '../rules/view-types.ts';
import { fightWell } from './fighting.ts';
import type { Style } from './style.ts';
import { travelWell } from './travelling.ts';

type Fighting = (view: RogueView, scene: FightView, style: Style) => RogueMove | undefined;

function player(changes: Partial<Style>, fight: Fighting = fightWell): FairStrategy<Rogue> {
  const style: Style = { readsBets: true, editsDeck: true, ...changes };
  return {
    sees: 'view',
    choose(view, moves) {
      if (moves.length === 1) return at(moves, 0);
      if (view.scene.kind === 'fight') return fight(view, view.scene, style) ?? at(moves, 0);
      return travelWell(view, style) ?? { type: 'continue' };
    },
  };
}

export const skilled = player({});
export const noReads = player({ readsBets: false });
export const noDeckEdits = player({ editsDeck: false });
export const building = (build: BuildId): FairStrategy<Rogue> => player({ build });

/** Takes one action and no skill. Where a rule bars that action, it takes the first that is allowed. */
export function always(action: Action): FairStrategy<Rogue> {
  return player({}, (_view, { actions }) => (actions[action].refusal ? undefined : actions[action].move));
}

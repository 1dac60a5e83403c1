import type { FairStrategy } from '../../../play/seats.ts';
import { actionOf } from '../rules/actions.ts';
import type { ActionId, Bluff, BluffMove, BluffView } from '../rules/types.ts';

/** How likely each of `moves` is, in proportion. An opponent in this form can be both played and solved against. */
export type Mix = (view: BluffView, moves: readonly BluffMove[]) => readonly number[];

export type Odds = Partial<Record<ActionId, number>>;

export function mixOf(odds: (view: BluffView) => Odds): Mix {
  return (view, moves) => {
    const byAction = odds(view);
    return moves.map((move) => byAction[actionOf(move)] ?? 0);
  };
}

export function playing(mix: Mix): FairStrategy<Bluff> {
  return { sees: 'view', choose: (view, moves, chance) => chance.pick('move', moves, mix(view, moves)) };
}

/** The first of `actions` that is legal, for certain. */
export function firstOf({ obstacles }: BluffView, ...actions: ActionId[]): Odds {
  return { [actions.find((action) => !obstacles[action]) ?? 'skip']: 1 };
}

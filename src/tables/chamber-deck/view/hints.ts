import { type ByTag, byTag, type ViewState } from '../../../play/view-state.ts';
import type { Shape } from '../../../ui/shape.ts';
import { gesturesFor } from '../../../ui/shape.ts';
import type { Chamber } from '../rules/types.ts';
import { named } from './words.ts';

/** Advice for a newcomer's first turns, by how many shots they have taken. */
export function hintFor(viewState: ViewState<Chamber>, shape: Shape): string | undefined {
  const { press, read } = gesturesFor(shape);
  const hints: readonly ByTag<Chamber, string>[] = [
    {
      pickingCard: `${press} a card to play it. ${read} one to read more.`,
      pickingTarget: 'The gold pointer marks the chamber that fires.',
    },
    {
      pickingCard: 'On the drum, struck out is blank and red is live.',
      opponentsTurn: named(viewState, `${press} anywhere to hurry the dealer.`),
    },
  ];
  const shots = viewState.events.filter((event) => event.type === 'fired' && event.side === 'player');
  return byTag(viewState, hints[shots.length]);
}

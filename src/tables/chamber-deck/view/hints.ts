import type { ViewState } from '../../../play/view-state.ts';
import type { Shape } from '../../../ui/shape.ts';
import { gesturesFor } from '../../../ui/shape.ts';
import type { Chamber } from '../rules/types.ts';

/** Advice for a newcomer's first turns, by how many shots they have taken and the phase. */
export function hintFor({ events, phase }: ViewState<Chamber>, shape: Shape): string | undefined {
  const { press, read } = gesturesFor(shape);
  const hints: readonly Readonly<Record<string, string>>[] = [
    {
      cardPick: `${press} a card to play it. ${read} one to read more.`,
      targetPick: 'The gold pointer marks the chamber that fires.',
    },
    {
      cardPick: 'On the drum, struck out is blank and red is live.',
      dealerThink: `${press} anywhere to hurry the dealer.`,
    },
  ];
  return hints[events.filter((event) => event.type === 'fired' && event.side === 'player').length]?.[phase];
}

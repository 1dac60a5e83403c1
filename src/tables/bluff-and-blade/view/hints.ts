import { type ByTag, byTag, type ViewState } from '../../../play/view-state.ts';
import type { Shape } from '../../../ui/shape.ts';
import { gesturesFor } from '../../../ui/shape.ts';
import { CARDS } from '../rules/cards.ts';
import type { Bluff } from '../rules/types.ts';

/** Advice for a newcomer: at the first of each decision, and at the second. */
export function hintFor(viewState: ViewState<Bluff>, shape: Shape): string | undefined {
  const { view } = viewState;
  const { press, read } = gesturesFor(shape);
  const hints: readonly ByTag<Bluff, string>[] = [
    {
      attacking: `${press} a card. A bluff looks real and costs less.`,
      defending: view.sides.opponent.revealed
        ? 'Now you know. Pick a defence.'
        : 'It may be a bluff. Block it, or use Insight.',
      challenging: 'Is it real? Insight finds out. Skip saves Will.',
    },
    {
      attacking: `${read} a card to read it. Keep Will to defend.`,
      defending: `Count their Will: a real Attack costs ${CARDS.attack.cost}.`,
      opponentsTurn: `${press} anywhere to hurry a pause.`,
    },
  ];
  return byTag(viewState, hints[Math.floor((view.turn - 1) / 2)]);
}

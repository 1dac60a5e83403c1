import type { ViewState } from '../../../play/view-state.ts';
import type { Shape } from '../../../ui/shape.ts';
import { gesturesFor } from '../../../ui/shape.ts';
import { CARDS } from '../rules/cards.ts';
import type { Bluff } from '../rules/types.ts';

/** Advice for a newcomer: at the first of each decision, and at the second. */
export function hintFor({ view, phase }: ViewState<Bluff>, shape: Shape): string | undefined {
  const { press, read } = gesturesFor(shape);
  const hints: readonly Readonly<Record<string, string>>[] = [
    {
      attackPick: `${press} a card. A bluff looks real and costs less.`,
      defencePick: view.sides.opponent.revealed
        ? 'Now you know. Pick a defence.'
        : 'It may be a bluff. Block it, or use Insight.',
      challengePick: 'Is it real? Insight finds out. Skip saves Will.',
    },
    {
      attackPick: `${read} a card to read it. Keep Will to defend.`,
      defencePick: `Count their Will: a real Attack costs ${CARDS.attack.cost}.`,
      opponentThink: `${press} anywhere to hurry a pause.`,
    },
  ];
  return hints[Math.floor((view.turn - 1) / 2)]?.[phase];
}

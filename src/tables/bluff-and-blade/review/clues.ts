import { otherSide } from '../../../play/rules.ts';
import { CARDS, INSIGHT_BUTTON_COST, lookalikes } from '../rules/cards.ts';
import { clashOf } from '../rules/clash.ts';
import type { ActionId, BluffView } from '../rules/types.ts';

export type Fact = 'attack-is-bluff' | 'defend-is-bluff' | 'cannot-challenge' | 'cannot-reflect';

/** Something that the other side's Will list proved at a decision. */
export interface Clue {
  readonly fact: Fact;
  /** The most Will that they could have had for it. */
  readonly most: number;
  /** The action that makes use of it. */
  readonly answer: ActionId;
}

/** It reads only the view, so it is what the player could have known. */
export function clueIn({ side, step, sides }: BluffView): Clue | undefined {
  const { openingWills, possibleWills, revealed, pressed } = sides[otherSide(side)];
  const left = Math.max(...possibleWills);
  const forCard = Math.max(...openingWills) - (pressed ? INSIGHT_BUTTON_COST : 0);
  if (step === 'attack')
    return left < CARDS['insight-card'].cost
      ? { fact: 'cannot-reflect', most: left, answer: 'bluff-attack' }
      : undefined;
  if (step === 'challenge')
    return forCard < CARDS.defend.cost ? { fact: 'defend-is-bluff', most: forCard, answer: 'insight' } : undefined;
  if (!revealed && forCard < CARDS.attack.cost)
    return { fact: 'attack-is-bluff', most: forCard, answer: 'insight-card' };
  return left < INSIGHT_BUTTON_COST ? { fact: 'cannot-challenge', most: left, answer: 'bluff-defend' } : undefined;
}

/** Whether a defence was sure to lose the viewer's last heart, whichever card the attack really was. */
export function isFatal(view: BluffView, action: ActionId): boolean {
  const { side, attacker, step, sides } = view;
  const { card, revealed } = sides[attacker];
  if (step !== 'defend' || action === 'insight' || !card) return false;
  const defence = { ...sides[side], card: action === 'skip' ? null : action };
  return (revealed ? [card] : lookalikes(card)).every((each) => {
    const bout = { ...sides, [side]: defence, [attacker]: { ...sides[attacker], card: each } };
    const clash = clashOf({ ...view, sides: bout });
    return clash?.hurt === side && clash.damage >= defence.health;
  });
}

import { skillOf } from '../../content/skills.ts';
import { STATUSES } from '../../content/statuses.ts';
import type { FightView, PlayView } from '../../rules/view-types.ts';
import type { RogueUi } from '../rogue-ui.ts';

/** A skill that the player has picked up. It is played by the card or the action that they press next. */
export interface Armed {
  readonly name: string;
  readonly text: string;
  readonly picks?: 'hole' | 'flop';
  readonly plays: readonly PlayView[];
}

export function armedOf({ ui }: RogueUi, fight: FightView): Armed | undefined {
  const { armed } = ui.selection;
  if (armed === 'lucky' && fight.lucky.length > 0) return { ...STATUSES.lucky, picks: 'hole', plays: fight.lucky };
  const skill = fight.skills.find(({ id, refusal }) => id === armed && !refusal);
  return skill && { ...skillOf(skill), plays: skill.plays };
}

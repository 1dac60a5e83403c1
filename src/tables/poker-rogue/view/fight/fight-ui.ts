import type { FightView } from '../../rules/view-types.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { KNOWS_ALL, type Teaching, teachingIn } from './lessons.ts';

/** All that a part of the fight's screen is made from. */
export interface FightUi extends RogueUi, Teaching {
  readonly fight: FightView;
}

export function fightUiOf(rogue: RogueUi, fight: FightView): FightUi {
  const { isNewcomer, caption, aside } = rogue.ui;
  // A scenario teaches its own lesson, and a replay teaches none.
  return {
    ...rogue,
    fight,
    ...(isNewcomer && (aside ? aside.isLevel : !caption) ? teachingIn(rogue.viewState) : KNOWS_ALL),
  };
}

import { setupFor } from '../../meta/profile.ts';
import type { RogueSetup } from '../../rules/types.ts';
import type { RogueUi } from '../rogue-ui.ts';

/** After a run from a link, the next run follows from the same seed, so it is the same for everyone. The player's own runs each get a fresh seed. */
export function start({ ui }: RogueUi, setup: RogueSetup): void {
  if (ui.origin.isLinked) ui.newMatch();
  else ui.newMatch(setup, null);
}

export function playAgain(rogue: RogueUi): void {
  start(rogue, setupFor(rogue.profile, rogue.view.loadout, rogue.view.difficulty));
}

import { advance, newGame } from '../../../../../play/game.ts';
import { at } from '../../../../../play/lists.ts';
import { pokerRogue } from '../../../table.ts';

/** Enough moves to open a door, deal a hand and settle it. */
const STEPS = 4;

/**
 * Plays a hand that nobody sees, a move to a task. The first in a page also compiles the rules and builds the tables
 * for the odds, which a slow phone would otherwise do while it answers a tap.
 */
export async function warmUpRules(): Promise<void> {
  const { rules, defaultSetup } = pokerRogue;
  let game = newGame(rules, defaultSetup, 'warm-up', 1);
  for (let step = 0; step < STEPS; step++) {
    await new Promise((wake) => setTimeout(wake));
    game = advance(rules, game, at(rules.legalMoves(game.state), 0));
    rules.view(game.state, 'player');
  }
}

import { advance, newGame } from '../../../../../play/game.ts';
import { at } from '../../../../../play/lists.ts';
import { pokerRogue } from '../../../table.ts';

/**
 * Deals a hand that nobody sees. The first in a page also compiles the rules and builds the tables for the odds, which
 * a slow phone would otherwise do while it answers the tap on a door.
 */
export function warmUpRules(): void {
  const { rules, defaultSetup } = pokerRogue;
  const start = newGame(rules, defaultSetup, 'warm-up', 1);
  rules.view(advance(rules, start, at(rules.legalMoves(start.state), 0)).state, 'player');
}

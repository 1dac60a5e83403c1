import { advance, chanceFor, newGame } from '../../../src/play/game.ts';

/** A whole game of random moves. */
export function playedOut({ rules }, setup, seed) {
  let game = newGame(rules, setup, seed, 1);
  while (!rules.result(game.state))
    game = advance(rules, game, chanceFor(game, 'seats').pick('move', rules.legalMoves(game.state)));
  return game;
}

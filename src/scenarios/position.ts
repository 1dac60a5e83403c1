// Use This Position: a game in progress, as the `start` of a scenario.
import type { Chance } from '../play/chance.ts';
import { FileProblem } from '../play/file-problem.ts';
import { advance, type Game, newGame } from '../play/game.ts';
import type { GameTypes, Rules } from '../play/rules.ts';
import type { Position, ScenarioPart } from '../play/table.ts';

export interface PositionOptions {
  /** How many of the game's events have been shown. Later moves are left out. */
  readonly shown?: number;
  /** Draws stand-ins for all that the player does not know. Left out, the secrets are written as they are. */
  readonly standIns?: Chance;
}

/** The game after each of its moves. One that was saved under other rules does not replay, and gives only itself. */
function pastOf(rules: Rules<GameTypes>, game: Game<GameTypes>): Game<GameTypes>[] {
  let last = newGame(rules, game.setup, game.seed, game.match);
  const earlier = game.moves.map((move) => {
    const before = last;
    last = advance(rules, last, move);
    return before;
  });
  return last.moves.length === game.moves.length && last.events.length === game.events.length
    ? [...earlier, game]
    : [game];
}

/** `rules` are those that the game runs by. Throws a message for the designer. */
export function positionIn(
  part: ScenarioPart<GameTypes>,
  rules: Rules<GameTypes>,
  game: Game<GameTypes>,
  { shown = game.events.length, standIns }: PositionOptions = {},
): Position {
  const canStart = ({ state, events, moves }: Game<GameTypes>): boolean =>
    (events.length <= shown || moves.length === 0) && part.canStartAt(state);
  const taken = canStart(game) ? game : pastOf(rules, game).findLast(canStart);
  if (!taken) throw new FileProblem('A scenario cannot start here. Play on to the next turn, and try again.');
  const { start, notes } = part.unstage(standIns ? part.redraw(taken.state, standIns) : taken.state, game.setup);
  const back = game.moves.length - taken.moves.length;
  const rewound = `It was taken from the start of the turn, ${back} ${back === 1 ? 'move' : 'moves'} back, since a scenario cannot start ${rules.result(game.state) ? 'after the end' : 'part-way through one'}.`;
  return {
    // As a file has it, without the fields that are undefined.
    start: JSON.parse(JSON.stringify(start)),
    notes: [
      ...(back > 0 ? [rewound] : []),
      ...(standIns ? ['This game is your own, so whatever you cannot see in it was drawn afresh.'] : []),
      ...notes,
    ],
  };
}

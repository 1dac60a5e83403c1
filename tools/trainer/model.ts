import type { Side } from '../../src/play/rules.ts';

/** The side whose policy is being trained, and the side that knows that policy and plays against it. */
export const LEARNER: Side = 'player';
export const RESPONDER: Side = 'opponent';

/** A two-sided game with secrets, as the solver needs it. Chance acts only in the choice of an opening. */
export interface Model<State> {
  /** Equally likely. Each begins a turn. */
  readonly openings: readonly State[];
  /** Other starts that the policy must be able to play from. They do not count in a score. */
  readonly otherOpenings?: readonly State[];
  /** Null once the game is over. */
  mover(state: State): Side | null;
  /** One for each move: where it leads, and all that the responder witnesses of it. */
  branches(state: State): readonly { readonly state: State; readonly signal: string }[];
  /** What one side knows of the position itself. The two sides' keys together must settle all that can follow. */
  key(state: State, side: Side): string;
  beginsTurn(state: State): boolean;
  /** The responder's score if the game ends here. */
  score(state: State): number;
}

import { type History, joined } from '../../inspector/history.ts';
import type { Premises } from './door.ts';
import { type Line, lineOf, resumePoint, wholeLine } from './lines.ts';

/** Keeps the line of whichever game is on the table. */
export interface Follower {
  line(): Line | undefined;
  /** For a line that no game is running. */
  adopt(line: Line | undefined): void;
  /** The next game to open plays on from this step, which becomes the last of its line so far. */
  expectBranch(from: Line, index: number): void;
  /** Goes back to the line that the sandbox covered, whose game then opens in the state that it was left in. */
  uncover(): void;
}

/** `onLine` is told of each new line, and `onStep` of each step of a running one. */
export function createFollower({ session }: Premises, onLine: () => void, onStep: () => void): Follower {
  let line: Line | undefined;
  let covered: Line | undefined;
  let fork: { readonly past: History; readonly count: number; readonly note?: string } | undefined;

  function followGame(): void {
    const [seating, open] = [session.seating(), session.game()];
    if (!seating || !open) return;
    const isSandbox = seating.standIn?.kind === 'sandbox';
    if (fork && isSandbox && !seating.isNew) {
      const branch = lineOf(seating.view, open);
      // The copy's own start would only repeat the step that it starts from.
      line = { ...branch, note: fork.note, history: joined(fork.past, fork.count, branch.history, 1) };
    } else line = wholeLine(seating.view, open, line);
    if (!isSandbox) covered = line;
    fork = undefined;
    open.recorder.listeners.add(onStep);
  }

  followGame();
  session.listeners.add(() => {
    followGame();
    onLine();
  });
  return {
    line: () => line,
    adopt(next: Line | undefined): void {
      [line, fork] = [next, undefined];
    },
    expectBranch({ history, note }: Line, index: number): void {
      fork = { past: history, count: index + 1, note };
    },
    uncover(): void {
      [line, fork] = [covered, undefined];
      session.resumeAt((game) => covered && resumePoint(covered, game));
    },
  };
}

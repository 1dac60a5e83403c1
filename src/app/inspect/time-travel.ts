import type { GameTypes } from '../../play/rules.ts';
import type { Premises } from './door.ts';
import { frameAt, type Line } from './lines.ts';

/** Holds the game's clock while it is paused or a past step is on screen. */
export interface TimeTravel {
  isPaused(): boolean;
  setPaused(paused: boolean): void;
  visiting(): number | undefined;
  /** Shows a step, or the present. The present of a line that is not running is its last step. */
  visit(line: Line | undefined, index: number | undefined): void;
  /** Motion runs on the held clock, and would stop halfway. */
  settle(): void;
}

/** `send` takes the moves made on a step that is being shown. */
export function createTimeTravel(
  { clock, session, skipMotion }: Premises,
  send: (move: GameTypes['move']) => void,
): TimeTravel {
  let isPaused = false;
  let visiting: number | undefined;
  let isHolding = false;
  let release: (() => void) | undefined;

  function holdClock(): void {
    const before = release;
    release = isPaused || visiting !== undefined ? clock.hold() : undefined;
    before?.();
  }

  function show(line: Line | undefined, index: number | undefined): void {
    const step = index ?? (line && !line.open ? line.history.length() - 1 : undefined);
    const frame = line && step !== undefined ? frameAt(line, step) : undefined;
    if (!frame && !isHolding) return;
    isHolding = true;
    session.hold(frame && { frame, send });
    isHolding = !!frame;
    skipMotion();
  }

  return {
    isPaused: () => isPaused,
    visiting: () => visiting,
    settle: () => release && skipMotion(),
    setPaused(paused: boolean): void {
      isPaused = paused;
      holdClock();
    },
    visit(line: Line | undefined, index: number | undefined): void {
      visiting = index;
      holdClock();
      try {
        show(line, index);
      } catch {
        show(undefined, undefined);
        throw new Error('The table cannot draw that step. Its state may be from other rules.');
      }
    },
  };
}

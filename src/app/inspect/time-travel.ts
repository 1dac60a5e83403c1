import type { Still } from '../session.ts';
import { blankPicture } from './blank-picture.ts';
import type { Premises } from './door.ts';
import { type Line, pictureAt } from './lines.ts';

/** Holds the game's clock while it is paused or a past step is on screen. */
export interface TimeTravel {
  isPaused(): boolean;
  setPaused(paused: boolean): void;
  visiting(): number | undefined;
  /** Shows a step, or the present. The present of a line that is not running is its last step. */
  visit(line: Line | undefined, index: number | undefined): void;
  /** Clears the table, and says why. */
  showBlank(why: string): void;
  /** Motion runs on the held clock, and would stop halfway. */
  settle(): void;
}

/** `controls` take whatever is done on a step that is being shown. */
export function createTimeTravel(
  { clock, session, skipMotion }: Premises,
  controls: Pick<Still, 'send' | 'tell' | 'enterSandbox'>,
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

  function show(picture: Pick<Still, 'viewState' | 'origin' | 'screen'> | undefined): void {
    if (!picture && !isHolding) return;
    isHolding = !!picture;
    session.hold(picture && { ...picture, ...controls });
    skipMotion();
  }

  function showBlank(why: string): void {
    const view = session.seating()?.view;
    show(view && blankPicture(view.table, why));
  }

  return {
    isPaused: () => isPaused,
    visiting: () => visiting,
    showBlank,
    settle: () => release && skipMotion(),
    setPaused(paused: boolean): void {
      isPaused = paused;
      holdClock();
    },
    visit(line: Line | undefined, index: number | undefined): void {
      visiting = index;
      holdClock();
      const step = index ?? (line && !line.open ? line.history.length() - 1 : undefined);
      try {
        show(line && step !== undefined ? pictureAt(line, step) : undefined);
      } catch {
        const why = line?.view ? undefined : line?.refusal;
        showBlank(why ?? 'The table cannot draw this step. Its state may be from other rules.');
      }
    },
  };
}

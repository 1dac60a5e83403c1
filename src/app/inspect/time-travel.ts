import { initialTransition } from 'xstate';
import type { Clock } from '../../play/clock.ts';
import { newGame } from '../../play/game.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import { viewStateOf } from '../../play/view-state.ts';
import { centred, dialog } from '../../ui/kit.ts';
import { TYPE } from '../../ui/theme.ts';
import { column, text } from '../../ui/widget.ts';
import type { FrozenView, Presenter } from '../presenter.ts';
import { machineOf } from './past.ts';
import { type Picture, pictureAt, type Timeline } from './timeline.ts';

const BLANK_TITLE = 'Nothing to Show';

export interface TimeTravelDeps {
  readonly clock: Clock;
  readonly presenter: Pick<Presenter, 'game' | 'freeze'>;
  skipMotion(): void;
}

/** Holds the game's clock while it is paused or a past step is on screen. */
export interface TimeTravel {
  isPaused(): boolean;
  setPaused(paused: boolean): void;
  visiting(): number | undefined;
  /** Shows a step, or the present. The present of a timeline that is not running is its last step. */
  visit(timeline: Timeline | undefined, index: number | undefined): void;
  /** Clears the table, and says why. */
  showBlank(why: string): void;
  /** Motion runs on the held clock, and would stop halfway. */
  settle(): void;
}

/** The props are set as for a new game, so that they show nobody's position. */
function blankPicture(table: Table<GameTypes>, why: string): Picture {
  const game = newGame(table.rules, table.defaultSetup, '', 1);
  const [start] = initialTransition(machineOf(table), { game, side: 'player' });
  return {
    viewState: { ...viewStateOf(table, start), moves: [] },
    screen: (shape) => ({
      base: column({}),
      dialog: dialog(shape, BLANK_TITLE, [
        text(BLANK_TITLE, centred(TYPE.title), { semantics: { role: 'heading' } }),
        text(why, centred(TYPE.body), { semantics: { role: 'alert' } }),
      ]),
    }),
  };
}

/** `controls` take whatever is done on a step that is being shown. */
export function createTimeTravel(
  { clock, presenter, skipMotion }: TimeTravelDeps,
  controls: Omit<FrozenView, keyof Picture>,
): TimeTravel {
  let isPaused = false;
  let visiting: number | undefined;
  let isFrozen = false;
  let release: (() => void) | undefined;

  function holdClock(): void {
    const before = release;
    release = isPaused || visiting !== undefined ? clock.hold() : undefined;
    before?.();
  }

  function show(picture: Picture | undefined): void {
    if (!picture && !isFrozen) return;
    isFrozen = !!picture;
    presenter.freeze(picture && { ...picture, ...controls });
    skipMotion();
  }

  function showBlank(why: string): void {
    const view = presenter.game()?.view;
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
    visit(timeline: Timeline | undefined, index: number | undefined): void {
      visiting = index;
      holdClock();
      const step = index ?? (timeline && !timeline.running ? timeline.history.length() - 1 : undefined);
      try {
        show(timeline && step !== undefined ? pictureAt(timeline, step) : undefined);
      } catch {
        const why = timeline?.view ? undefined : timeline?.refusal;
        showBlank(why ?? 'The table cannot draw this step. Its state may be from other rules.');
      }
    },
  };
}

import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Figure } from '../stage/figure.ts';
import type { Pose, Stage } from '../stage/stage.ts';
import type { Director } from '../stage/staging/director.ts';
import type { Effects } from '../stage/staging/effects.ts';
import type { Schedule } from '../stage/staging/schedule.ts';
import type { Props, TableUi } from './table-view.ts';
import type { Screen } from './widget.ts';

/** What a staging works with. All the stagings of a table share the camera and the effects. */
export interface StagingKit<G extends GameTypes> {
  readonly stage: Stage;
  /** The table's own model, and what moves it until the staging has loaded. */
  readonly model: AssetContainer;
  readonly props: Props<G>;
  readonly figure: Figure;
  readonly camera: Director;
  readonly effects: Effects;
  readonly after: Schedule['after'];
  /** Downloads a model and hangs it from the table anchor, until the staging ends. */
  loadModel(url: string): Promise<AssetContainer>;
  /** Builds the screen again, and so calls `dress`. */
  redraw(): void;
}

/** A part of a table's show that the game can do without. It loads once play can begin, and is dropped if it throws. */
export interface Staging<G extends GameTypes> {
  /** `news` is the events that this view state adds to the one before. The first call has none. */
  show(viewState: ViewState<G>, news: readonly G['event'][]): void;
  /** Runs after the props' own, and so has the last word on a joint. */
  readonly pose?: Pose;
  /** Adds to the table's screen, or changes it. */
  dress?(screen: Screen, viewState: ViewState<G>, ui: TableUi<G>): Screen;
  /** Another game is about to be shown. */
  reset?(): void;
  dispose?(): void;
}

export interface StagingModule<G extends GameTypes> {
  createStaging(kit: StagingKit<G>): Staging<G> | Promise<Staging<G>>;
}

/** Makes one staging of parts that have no widgets. They run in order, and fail together. */
export function combine<G extends GameTypes>(parts: readonly Omit<Staging<G>, 'dress'>[]): Staging<G> {
  function each(action: (part: (typeof parts)[number]) => void): void {
    for (const part of parts) action(part);
  }
  return {
    show: (viewState, news) => each((part) => part.show(viewState, news)),
    pose: (seconds) => each((part) => part.pose?.(seconds)),
    reset: () => each((part) => part.reset?.()),
    dispose: () => each((part) => part.dispose?.()),
  };
}

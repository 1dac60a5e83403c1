import type { Level } from '../../../levels/level.ts';
import type { LevelGame, LevelMove, LevelView } from '../../../levels/types.ts';
import { includesMove } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { type ButtonOptions, button } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import type { Child, Control, Widget } from '../../../ui/widget.ts';
import type { Plan } from './plan.ts';

/** What the hall can ask of whatever runs the level. */
export interface HallActions {
  leave(): void;
  playAgain(): void;
  /** The best score so far, and the titles of the endings that have been seen. */
  record(): { readonly best?: number; readonly endings: readonly string[] };
}

/** What each of the hall's screens is made from. */
export interface HallUi {
  readonly level: Level;
  readonly viewState: ViewState<LevelGame>;
  readonly view: LevelView;
  readonly ui: TableUi<LevelGame>;
  readonly plan: Plan;
  readonly actions: HallActions;
}

/** A phase's share of the screen. */
export interface Parts {
  /** Each is pinned over something that stands on the table. */
  readonly onFelt?: readonly Child[];
  /** Left of the table where there is room, and otherwise under it. */
  readonly first?: Child;
  /** Right of the table, or else after the first. */
  readonly second?: Child;
  /** Under the table, the two stand side by side. */
  readonly areEquals?: boolean;
  /** The second answers the first, so on a large screen they keep together. */
  readonly areTogether?: boolean;
}

/** The parts of a control that makes this move. */
export function moving({ viewState, ui }: HallUi, move: LevelMove): Pick<Control, 'move' | 'disabled' | 'onPress'> {
  const disabled = includesMove(viewState.moves, move) ? undefined : 'One moment.';
  return { move: true, disabled, onPress: () => ui.send(move) };
}

/** Keeps the place in a speech. Given no page, it closes the one that is open. */
export function pageOpener({ ui }: Pick<HallUi, 'ui'>, page: 'schedule' | 'startOver' | undefined): () => void {
  return () => ui.select({ ...ui.selection, page });
}

/** One of the buttons that share the foot of the screen. */
export function action({ ui, plan }: HallUi, options: ButtonOptions, props: Widget = {}): Widget {
  return button(ui.shape, options, { grow: 1, minHeight: plan.isRoomy ? 52 : ui.shape.touch, ...props });
}

/** Lets a finger press a thing on the table. Keys and screen readers use the control that describes it. */
export function handleFor({ label, disabled, onPress }: Control, area: Widget): Widget {
  return { ...area, control: { label, disabled, onPress }, semantics: { role: 'none' } };
}

import { includesMove } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import type { Control } from '../../../ui/widget.ts';
import { newProfile, type Profile } from '../meta/profile.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { RogueMove } from '../rules/types.ts';
import type { Refusal, RogueView } from '../rules/view-types.ts';

/** The pages about the run in hand, which are tabs of one dialog. */
export type RunPageId = 'build' | 'deck' | 'ladder' | 'notebook';
export type PageId = RunPageId | 'newRun' | 'collection' | 'history' | 'profile';

/** All that a part of the screen is made from. */
export interface RogueUi {
  readonly viewState: ViewState<Rogue>;
  readonly view: RogueView;
  readonly ui: TableUi<Rogue>;
  readonly shape: Shape;
  readonly profile: Profile;
  /** `stacked` is one column, `beside` has the controls next to the table, and `grand` has room on both sides of it. */
  readonly plan: 'stacked' | 'beside' | 'grand';
  readonly roomy: boolean;
  readonly gap: number;
}

export function rogueUiOf(viewState: ViewState<Rogue>, ui: TableUi<Rogue>): RogueUi {
  const { shape } = ui;
  const { form, width, height, tight } = shape;
  const plan = height >= width ? 'stacked' : form === 'wide' && width >= 1100 ? 'grand' : 'beside';
  const roomy = form === 'wide' && plan !== 'beside';
  const gap = roomy ? SPACE.m : tight || form === 'flat' ? SPACE.xs : SPACE.s;
  return {
    viewState,
    view: viewState.view,
    ui,
    shape,
    profile: ui.profile?.current() ?? newProfile(),
    plan,
    roomy,
    gap,
  };
}

/** The part of a control that makes a move, or says why it cannot. */
export function moveControl(
  { viewState, ui }: RogueUi,
  move: RogueMove | undefined,
  refusal?: Refusal,
): Omit<Control, 'label'> {
  const allowed = move && includesMove(viewState.moves, move);
  return {
    move: true,
    // Between fights, each choice is made once.
    needsFreshPress: viewState.view.scene.kind !== 'fight',
    disabled: allowed ? undefined : (refusal ?? 'Wait for the cards.'),
    onPress: () => move && ui.send(move),
  };
}

export function pageOpener({ ui }: RogueUi, page: PageId): () => void {
  return () => ui.select({ page });
}

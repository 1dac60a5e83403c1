import type { Frame } from '../../../play/frame.ts';
import { includesMove } from '../../../play/rules.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { Host } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import type { Control } from '../../../ui/widget.ts';
import { newProfile, type Profile } from '../meta/profile.ts';
import type { Rogue, RogueMove } from '../rules/types.ts';
import type { Refusal, RogueView } from '../rules/view-types.ts';

export type PageId = 'build' | 'enemy' | 'ranking' | 'newRun' | 'collection' | 'history' | 'profile';

/** All that a part of the screen is made from. */
export interface Seat {
  readonly frame: Frame<Rogue>;
  readonly view: RogueView;
  readonly host: Host<Rogue>;
  readonly shape: Shape;
  readonly profile: Profile;
  /** `stacked` is one column, `beside` has the controls next to the table, and `grand` has room on both sides of it. */
  readonly plan: 'stacked' | 'beside' | 'grand';
  readonly roomy: boolean;
  readonly gap: number;
}

export function seatOf(frame: Frame<Rogue>, host: Host<Rogue>): Seat {
  const { shape } = host;
  const { form, width, height, tight } = shape;
  const plan = height >= width ? 'stacked' : form === 'wide' && width >= 1100 ? 'grand' : 'beside';
  const roomy = form === 'wide' && plan !== 'beside';
  const gap = roomy ? SPACE.m : tight || form === 'flat' ? SPACE.xs : SPACE.s;
  return { frame, view: frame.view, host, shape, profile: host.profile?.current() ?? newProfile(), plan, roomy, gap };
}

/** The part of a control that makes a move, or says why it cannot. */
export function moving({ frame, host }: Seat, move: RogueMove | undefined, refusal?: Refusal): Omit<Control, 'label'> {
  const allowed = move && includesMove(frame.moves, move);
  return {
    move: true,
    disabled: allowed ? undefined : (refusal ?? 'Wait for the cards.'),
    onPress: () => move && host.send(move),
  };
}

export function opening({ host }: Seat, page: PageId): () => void {
  return () => host.select({ page });
}

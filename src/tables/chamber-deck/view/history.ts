import type { Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import type { Chamber } from '../rules/types.ts';

/** Counted back, since a scenario may start with more hearts than a match does, or fewer. */
export function healthAtStart({ events, view }: ViewState<Chamber>, side: Side): number {
  const hits = events.filter((event) => event.type === 'fired' && event.effect === 'hit' && event.target === side);
  return view.sides[side].health + hits.length;
}

import type { GameTypes } from '../play/rules.ts';
import type { TableUi } from './table-view.ts';

/** In a replay nobody has a move to make, so no words may ask for one. */
export function isWatching<G extends GameTypes>({ aside }: TableUi<G>): boolean {
  return !!aside && !aside.isRetry;
}

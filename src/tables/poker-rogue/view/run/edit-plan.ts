import type { Card } from '../../poker/cards.ts';
import { editOf } from '../../rules/deck.ts';
import type { Edit, EventOf, Holdings } from '../../rules/types.ts';

type Change = EventOf<'edited'> & { readonly from: Card };

/** Changes that the player has picked and not yet made. Each can bear on the next, as when two cards would become the same one. */
export interface EditPlan {
  readonly changes: readonly Change[];
  /** What picking one more card would do, or why it cannot be picked. */
  next(card: Card): Change | string;
}

export function planEdit(holdings: Holdings, edit: Edit, picks: readonly Card[]): EditPlan {
  const changes: Change[] = [];
  let { deck } = holdings;

  function next(from: Card): Change | string {
    if (changes.length >= edit.count) return `You have picked ${edit.count}. Put one back first.`;
    const edited = editOf({ ...holdings, deck }, edit, from);
    return typeof edited === 'string' ? edited : { type: 'edited', cause: 'spoils', from, ...edited };
  }

  for (const card of picks) {
    const change = next(card);
    if (typeof change === 'string') continue;
    changes.push(change);
    deck = deck.flatMap((each) => (each === card ? (change.to ?? []) : each));
  }
  return { changes, next };
}

import { otherSide } from '../../../../play/rules.ts';
import { slotKnowledge } from '../../rules/drum.ts';
import type { CardId, ChamberView, EventOf, HabitId } from '../../rules/types.ts';
import type { Plan } from './plan.ts';

/** How the other side's last turn ended. */
export interface LastShot extends EventOf<'fired'> {
  /** What was played for that shot, from the hand and from a pocket. */
  readonly cards: readonly CardId[];
}

interface Habit {
  /** It looks at the real chamber, unless the habit has turned the drum on it. The menu must say so. */
  readonly looks: boolean;
  /** Whom the habit makes it shoot, all turn long. Without an answer it plays its best. */
  aim(last: LastShot): Plan['aim'];
  /** What a person who has seen the habit does about it. */
  counter(view: ChamberView): Plan;
}

const isKnownLive = ({ possibleLoads, slot }: ChamberView): boolean => slotKnowledge(possibleLoads, slot) === 'live';

function isOneShotFromLosing({ sides, side }: ChamberView): boolean {
  return sides[side].health === 1 && !sides[side].guard;
}

function isOneShotFromWinning(view: ChamberView): boolean {
  return isOneShotFromLosing({ ...view, side: otherSide(view.side) });
}

export const HABITS: Readonly<Record<HabitId, Habit>> = {
  // Read her, and she turns the drum on herself.
  abbess: {
    looks: false,
    aim: ({ cards }) => (cards.includes('read-tell') ? 'self' : undefined),
    counter(view) {
      if (view.played) return view.played === 'read-tell' ? { aim: 'rival' } : {};
      return isOneShotFromWinning(view) && view.hand.includes('blood-wager') ? {} : { card: 'read-tell' };
    },
  },

  // Miss him, and he turns the drum on himself.
  showman: {
    looks: true,
    aim: ({ side, target, effect }) => (target !== side && effect === 'none' ? 'self' : undefined),
    counter: () => ({ aim: 'rival' }),
  },

  // He aims as you did: back at you, or at himself.
  magistrate: {
    looks: true,
    aim: ({ side, target }) => (target === side ? 'self' : 'rival'),
    counter: (view) =>
      isKnownLive(view) || isOneShotFromLosing(view) || view.played === 'blood-wager' ? {} : { aim: 'self' },
  },
};

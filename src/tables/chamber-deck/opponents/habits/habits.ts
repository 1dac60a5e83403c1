import { otherSide, type Side } from '../../../../play/rules.ts';
import { slotKnowledge } from '../../rules/drum.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import { isWagering } from '../../rules/turn.ts';
import type { CardId, ChamberEvent, ChamberMove, ChamberView, EventOf, HabitId } from '../../rules/types.ts';

/** The shot that ended the other side's turn. */
interface LastShot extends EventOf<'fired'> {
  /** What was played for it, from the hand and from a pocket. */
  readonly cards: readonly CardId[];
}

/** Each of these dealers can be made to turn the drum on itself, for a whole turn. They differ in what does it. */
interface Habit {
  /** On its other turns it looks at the real chamber. The menu must say so. */
  readonly looks: boolean;
  isSetOffBy(last: LastShot): boolean;
  /** Whether a person who knows the habit would want this move. They play their best of those, or else of all. */
  counters(view: ChamberView, move: ChamberMove): boolean;
}

const isAtBay = ({ sides }: ChamberView, side: Side): boolean => sides[side].health === 1 && !sides[side].guard;

/** Where a blank keeps the turn, a dealer that is set off goes on until a live round. Only a winning hit beats that. */
function isBetterThanAHit(view: ChamberView): boolean {
  return RULE_SETS[view.rules].blankAtSelfKeepsTurn && !isAtBay(view, otherSide(view.side));
}

export const HABITS: Readonly<Record<HabitId, Habit>> = {
  abbess: {
    looks: false,
    isSetOffBy: ({ cards }) => cards.includes('read-tell'),
    // Play Read Tell, and then fire on her, since a turn kept would end on another card.
    counters(view, move): boolean {
      if (move.type === 'shoot') return view.played === 'read-tell' && move.target !== view.side;
      if (move.type !== 'play') return false;
      return move.card === 'read-tell' || (move.card === 'blood-wager' && !isBetterThanAHit(view));
    },
  },

  showman: {
    looks: true,
    // With one live round, good play misses him after Steel Nerve so often that it would punish him by accident.
    isSetOffBy: ({ side, target, effect, cards }) =>
      target !== side && effect === 'none' && !cards.includes('steel-nerve'),
    // Always fire on him, never after Steel Nerve, and try to miss.
    counters(view, move): boolean {
      if (move.type === 'shoot') return move.target !== view.side;
      const card = move.type === 'play' ? move.card : view.sides[view.side].pocket;
      const seeksAHit = card === 'blood-wager' || card === 'stack-odds';
      return card !== 'steel-nerve' && !(seeksAHit && isBetterThanAHit(view));
    },
  },

  magistrate: {
    looks: true,
    isSetOffBy: ({ side, target }) => target === side,
    // Face the drum yourself, unless that is sure to cost a heart, or could cost the last.
    counters(view, move): boolean {
      const { side, sides, possibleLoads, slot } = view;
      const wouldHurt = isWagering(view) || (slotKnowledge(possibleLoads, slot) === 'live' && !sides[side].guard);
      return move.type === 'shoot' && move.target === side && !wouldHurt && !isAtBay(view, side);
    },
  },
};

function lastShotBefore(side: Side, events: readonly ChamberEvent[]): LastShot | undefined {
  const index = events.findLastIndex((event) => event.type === 'fired' && event.side !== side);
  const shot = events[index];
  if (shot?.type !== 'fired') return undefined;
  const before = events.slice(0, index);
  const since = before.slice(before.findLastIndex(({ type }) => type === 'fired') + 1);
  return { ...shot, cards: since.flatMap((event) => (event.type === 'played' ? event.card : [])) };
}

/** Whether a dealer's habit binds it on this turn. */
export function isSetOff(id: HabitId, side: Side, events: readonly ChamberEvent[]): boolean {
  const last = lastShotBefore(side, events);
  return !!last && HABITS[id].isSetOffBy(last);
}

/** Whether the dealer's shot after these events would be the first of a turn that its habit binds. Anyone can tell. */
export function isFirstShotOfHabit(id: HabitId, before: readonly ChamberEvent[]): boolean {
  return before.findLast((event) => event.type === 'fired')?.side === 'player' && isSetOff(id, 'opponent', before);
}

import { otherSide } from '../../../../play/rules.ts';
import type { ActionId, BluffEvent, BluffView, HabitId } from '../../rules/types.ts';

/** The actions that a side keeps to. If none is legal, or none is given, it plays as the master would. */
export type Rule = (view: BluffView, events: readonly BluffEvent[]) => readonly ActionId[] | undefined;

interface Habit {
  readonly habit: Rule;
  /** What a person who has seen the habit does about it. */
  readonly counter: Rule;
}

const attacksBy = (side: string, events: readonly BluffEvent[]): number =>
  events.filter((e) => e.type === 'played' && e.side === side && e.card.endsWith('attack')).length;
const wasCaught = (side: string, events: readonly BluffEvent[]): boolean => {
  const starts = events.flatMap((e, i) => (e.type === 'turnBegan' && e.attacker === side ? i : []));
  return events
    .slice(starts.at(-2) ?? events.length, starts.at(-1))
    .some((e) => e.type === 'revealed' && e.card === 'bluff-attack' && e.side === side);
};
const BLOCKS: readonly ActionId[] = ['defend', 'bluff-defend', 'weak-defend'];

export const HABITS: Readonly<Record<HabitId, Habit>> = {
  cadet: {
    habit: ({ step }) => (step === 'attack' ? ['attack'] : ['defend', 'weak-defend', 'insight-card', 'insight']),
    counter: ({ step }) => (step === 'defend' ? BLOCKS : step === 'challenge' ? ['skip'] : undefined),
  },
  colonel: {
    habit: ({ side }, events) => [attacksBy(side, events) % 2 ? 'bluff-attack' : 'attack'],
    counter: ({ side, step }, events) =>
      step === 'defend' ? (attacksBy(otherSide(side), events) % 2 ? BLOCKS : ['insight-card']) : undefined,
  },
  harlequin: {
    habit: ({ side }, events) => (wasCaught(side, events) ? undefined : ['bluff-attack']),
    counter: ({ side }, events) => (wasCaught(otherSide(side), events) ? undefined : ['insight-card']),
  },
  inquisitor: {
    habit: () => ['insight-card', 'insight'],
    counter: () => ['attack', 'defend', 'weak-defend'],
  },
  miser: {
    habit: ({ step }) => (step === 'defend' ? BLOCKS : step === 'challenge' ? ['skip'] : undefined),
    counter: () => ['bluff-attack', 'bluff-defend'],
  },
};

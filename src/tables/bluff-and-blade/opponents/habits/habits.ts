import { otherSide, type Side } from '../../../../play/rules.ts';
import type { Recall } from '../../../../play/seats.ts';
import { CARDS } from '../../rules/cards.ts';
import type { ActionId, Bluff, BluffView, Decision, HabitId } from '../../rules/types.ts';

/** The actions that a side keeps to at each decision. Where none is given or legal, it plays as the master would. */
export type Rule = (view: BluffView, recall: Recall<Bluff>) => Partial<Record<Decision, readonly ActionId[]>>;

interface Habit {
  readonly habit: Rule;
  /** What a person who has seen the habit does about it. */
  readonly counter: Rule;
}

const STEEL: readonly ActionId[] = ['attack', 'skip'];
const WOOD: readonly ActionId[] = ['bluff-attack', 'skip'];
const BLOCK: readonly ActionId[] = ['defend', 'bluff-defend', 'weak-defend'];
const REFLECT: readonly ActionId[] = ['insight-card'];

/** For each attack that `side` made before this turn, whether Insight showed it to be a bluff. */
function attacksCaught(side: Side, recall: Recall<Bluff>): boolean[] {
  const events = recall();
  const thisTurn = events.findLastIndex(({ type }) => type === 'turnBegan');
  const caught: boolean[] = [];
  for (const event of events.slice(0, thisTurn)) {
    if (!('card' in event) || event.side !== side || CARDS[event.card].role !== 'attacker') continue;
    if (event.type === 'played') caught.push(false);
    else caught[caught.length - 1] = event.card === 'bluff-attack';
  }
  return caught;
}

const isOnTheOffBeat = (side: Side, recall: Recall<Bluff>): boolean => attacksCaught(side, recall).length % 2 === 1;
const wasJustCaught = (side: Side, recall: Recall<Bluff>): boolean => !!attacksCaught(side, recall).at(-1);

export const HABITS: Readonly<Record<HabitId, Habit>> = {
  // Attacks with steel the moment that he can afford it, and never with wood.
  cadet: {
    habit: ({ obstacles }) => ({ attack: [obstacles.attack ? 'skip' : 'attack'] }),
    counter: () => ({ defend: BLOCK }),
  },

  // Steel, wood, steel, wood.
  colonel: {
    habit: ({ side }, recall) => ({ attack: isOnTheOffBeat(side, recall) ? WOOD : STEEL }),
    counter: ({ side }, recall) => ({ defend: isOnTheOffBeat(otherSide(side), recall) ? REFLECT : BLOCK }),
  },

  // Every attack is a bluff, unless the last was caught.
  harlequin: {
    habit: ({ side }, recall) => (wasJustCaught(side, recall) ? {} : { attack: WOOD }),
    counter: ({ side }, recall) => (wasJustCaught(otherSide(side), recall) ? {} : { defend: REFLECT }),
  },

  // Uses Insight whenever he can afford it.
  inquisitor: {
    habit: () => ({ defend: ['insight-card', 'insight'], challenge: ['insight'] }),
    counter: () => ({ attack: STEEL }),
  },

  // Never pays for Insight.
  miser: {
    habit: () => ({ defend: BLOCK, challenge: ['skip'] }),
    counter: () => ({ attack: ['bluff-attack'], defend: ['bluff-defend'] }),
  },
};

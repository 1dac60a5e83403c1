import type { StatusId } from './ids.ts';
import { type Entry, type Hooks, tuned } from './kit.ts';
import { FIGHT } from './numbers.ts';

/** The hooks are those of a status that the player holds. */
export interface Status extends Entry, Hooks {
  readonly hands: number;
}

export const PRESSURE = 5;

export const STATUSES: Readonly<Record<StatusId, Status>> = {
  pressure: {
    name: 'Pressure',
    icon: 'pressure-cooker',
    hands: 2,
    text: `The holder's next STRIKE adds ${PRESSURE} more to the Pot.`,
  },
  shield: {
    name: 'Shield',
    icon: 'round-shield',
    hands: 2,
    text: `Comes off the next hit, which spends all of it. Stacks up to ${FIGHT.shieldCap}.`,
  },
  bleed: {
    name: 'Bleed',
    icon: 'blood',
    hands: 3,
    text: `At the end of each hand you lose ${FIGHT.bleed} HP, ignoring Shield. An enemy loses ${FIGHT.enemyBleed}% of its max HP.`,
  },
  stun: {
    name: 'Stun',
    icon: 'knocked-out-stars',
    hands: 1,
    text: "The enemy's STRIKE becomes a GUARD, unless it copies a skill.",
  },
  lucky: { name: 'Lucky', icon: 'clover', hands: 3, text: 'One free Reroll, outside the skill limit.' },
  cursed: tuned(
    15,
    (edge): Status => ({
      name: 'Cursed',
      icon: 'cursed-star',
      hands: 3,
      text: `Edge -${edge} and no Focus income. Winning a showdown lifts it.`,
      edge: () => -edge,
    }),
  ),
};

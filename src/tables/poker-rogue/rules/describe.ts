import { at } from '../../../play/lists.ts';
import type { Choice, Outcome } from '../content/events/event.ts';
import { EVENTS } from '../content/events.ts';
import { FOES } from '../content/foes.ts';
import { type Cause, type RULE_CAUSES, SKILL_IDS } from '../content/ids.ts';
import { type Effect, type Entry, rounded } from '../content/kit.ts';
import { MARKS } from '../content/marks.ts';
import { LADDER, RESOURCES } from '../content/numbers.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { DIFFICULTIES } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import type { Card } from '../poker/cards.ts';
import { cardName, HAND_RANKING, SUIT_NAMES } from '../poker/hands.ts';
import { asItWouldBe } from './choices.ts';
import { PROMOTION } from './deck.ts';
import type { DamageLine, Edit, EventOf, Offer, OwnedSkill, Run } from './types.ts';

/** Names and numbers in words, and the texts of offers and choices. */

const RULE_NAMES: Readonly<Record<(typeof RULE_CAUSES)[number], string>> = {
  pot: 'Pot',
  rank: 'Rank',
  edge: 'Edge',
  exposed: 'Weak enemy',
  blind: 'Blind',
  dodge: 'DODGE',
  guard: 'GUARD',
  'no-showdown': 'No showdown',
  rake: 'The Rake',
  credit: 'On credit',
  overkill: 'Overkill',
  rest: 'Rest',
  'last-stand': 'Last stand',
  spoils: 'Spoils',
};
const NAMED: Readonly<Record<string, { readonly name: string }>> = {
  ...STATUSES,
  ...RELICS,
  ...MARKS,
  ...FOES,
  ...EVENTS,
  ...DIFFICULTIES,
  ...Object.fromEntries(SKILL_IDS.map((id) => [id, skillOf({ id, upgraded: false })])),
  ...Object.fromEntries(Object.entries(RULE_NAMES).map(([id, name]) => [id, { name }])),
};
export const UNITS: Readonly<Record<EventOf<'changed'>['what'] | 'hp', string>> = {
  hp: 'HP',
  maxHp: 'max HP',
  gold: 'gold',
  shield: 'Shield',
  focus: RESOURCES.focus.name,
  grit: RESOURCES.grit.name,
  tempo: RESOURCES.tempo.name,
};
const NEXT: Readonly<Record<NonNullable<Outcome['leadsTo']>, string>> = {
  skill: 'choose a skill',
  relic: 'choose a relic',
  upgrade: 'choose an upgrade',
  level: 'choose a rank to level',
  cards: 'choose marked cards to add',
  elite: 'fight an elite',
};

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3, roundingMode: 'trunc' });

/** A number of any size in at most six characters, and never more than it is: 9,999 and then 12.3K. */
export const figure = (amount: number): string =>
  Math.abs(amount) < 10_000 ? amount.toLocaleString('en') : SHORT.format(amount);
export const signed = (amount: number): string => `${amount < 0 ? '' : '+'}${amount.toLocaleString('en')}`;
export const rankName = (rank: number): string => at(HAND_RANKING, rank).name;
const cardCount = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;
export const spelled = (cards: readonly Card[]): string => cards.map(cardName).join(', ');

export function nameOf(cause: Cause): string {
  return NAMED[cause]?.name ?? cause;
}

/** Such as "2 Focus, cooldown 1". */
function describeCost(owned: OwnedSkill): string {
  const {
    cost: [amount, resource],
    cooldown,
  } = skillOf(owned);
  const wait = cooldown === 'fight' ? 'once a fight' : `cooldown ${cooldown}`;
  return `${amount} ${RESOURCES[resource].name}, ${wait}`;
}

/** Such as "+2 Mult", "x1.5" or "+20". */
export function describeStep({ amount, plus, times }: DamageLine): string {
  if (plus !== undefined) return `+${rounded(plus)} Mult`;
  return times === undefined ? signed(amount) : `x${rounded(times)}`;
}

/** `which` names the cards, as in "up to 3 cards". */
function describeEdit(edit: Edit, which = `up to ${cardCount(edit.count)}`): Entry {
  switch (edit.kind) {
    case 'remove':
      return {
        name: 'Thin the Deck',
        icon: 'shears',
        text: `Remove ${which} from your deck, so that the rest come up more often.`,
      };
    case 'promote':
      return { name: 'Promotion', icon: 'upgrade', text: `Raise ${which} by about ${PROMOTION} ranks.` };
    case 'dye':
      return {
        name: `Dye: ${at(SUIT_NAMES, edit.suit)}`,
        icon: 'paint-roller',
        text: `Turn ${which} into ${at(SUIT_NAMES, edit.suit)}.`,
      };
    case 'mark': {
      const { name, icon, text } = MARKS[edit.mark];
      return { name: `${name} Mark`, icon, text: `Mark ${which}. ${text}` };
    }
  }
}

export function describeOffer(offer: Offer): Entry {
  if (offer.kind === 'edit') return describeEdit(offer.edit);
  if (offer.kind === 'level') {
    const text = `${rankName(offer.rank)} and every better rank pay x${at(LADDER, offer.rank).step} more.`;
    return { name: `Level: ${rankName(offer.rank)}`, icon: 'progression', text };
  }
  if (offer.kind === 'cards') {
    const { name, text } = MARKS[offer.mark];
    return { name: `New ${name} Cards`, icon: 'poker-hand', text: `Add ${spelled(offer.cards)}. ${text}` };
  }
  if (offer.kind === 'relic') return RELICS[offer.id];
  if (offer.kind === 'heal') return { name: 'Stiff Drink', icon: 'health-potion', text: `Heal ${offer.amount} HP.` };
  if (offer.kind === 'gold') return { name: 'Purse', icon: 'shiny-purse', text: `Gain ${offer.amount} gold.` };
  const owned = { id: offer.id, upgraded: offer.kind === 'upgrade' };
  const { name, icon, text } = skillOf(owned);
  return { name, icon, text: `${text} ${describeCost(owned)}.` };
}

/** To follow a comma, so without its capital and its last full stop. */
const asClause = ({ text }: Entry): string => `${text.charAt(0).toLowerCase()}${text.slice(1, -1)}`;

function describeEffect(effect: Effect, { relics, marks }: Run): string {
  if (effect.kind === 'level') return `a level for ${rankName(effect.rank)}`;
  if (effect.kind === 'edit') {
    const spared = Object.keys(marks).length > 0 ? 'unmarked ' : '';
    const which = cardCount(effect.edit.count).replace(' ', ` ${effect.cards} ${spared}`);
    return effect.edit.kind === 'remove' ? `lose ${which}` : asClause(describeEdit(effect.edit, which));
  }
  if ('amount' in effect) return `${effect.amount ? signed(effect.amount) : 'no change in'} ${UNITS[effect.kind]}`;
  if (effect.kind === 'status') return `${nameOf(effect.status)} next fight`;
  if (effect.kind === 'relic') return `a random ${effect.rarity} relic`;
  if (effect.kind === 'upgrade') return 'a random upgrade';
  const last = relics.at(-1);
  return `give up ${last ? nameOf(last) : 'a relic'}`;
}

/** Such as "-25 gold. 50%: +80 gold. 50%: nothing." */
export function describeChoice(choice: Choice, run: Run): string {
  const listed = ({ effects, leadsTo, edit }: Omit<Outcome, 'result'>): string =>
    [
      ...effects.map((effect) => describeEffect(effect, run)),
      ...(leadsTo ? [NEXT[leadsTo]] : []),
      ...(edit ? [asClause(describeEdit(edit))] : []),
    ].join(', ') || 'nothing';
  const { cost, risk } = choice;
  const told = (outcome: Outcome): string => listed(asItWouldBe(run, choice, outcome));
  const results = risk
    ? [`${100 - risk.percent}%: ${told(choice)}`, `${risk.percent}%: ${told(risk)}`]
    : [told(choice)];
  return [...(cost ? [listed({ effects: cost })] : []), ...results]
    .map((part) => `${part.charAt(0).toUpperCase()}${part.slice(1)}.`)
    .join(' ');
}

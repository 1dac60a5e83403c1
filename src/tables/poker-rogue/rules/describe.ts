import { type Choice, EVENTS, type Outcome } from '../content/events.ts';
import { FOES } from '../content/foes.ts';
import { type Cause, type RULE_CAUSES, SKILL_IDS } from '../content/ids.ts';
import type { Effect, Entry } from '../content/kit.ts';
import { NODES } from '../content/nodes.ts';
import { RESOURCES } from '../content/numbers.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { DIFFICULTIES } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import type { Card } from '../poker/cards.ts';
import { cardName } from '../poker/hands.ts';
import { asItWouldBe } from './choices.ts';
import type { EventOf, Offer, OwnedSkill, RogueEvent, Run } from './types.ts';

/** Words for the screens and the log. */

const RULE_NAMES: Readonly<Record<(typeof RULE_CAUSES)[number], string>> = {
  pot: 'Pot',
  edge: 'Edge',
  blind: 'Blind',
  dodge: 'DODGE',
  guard: 'GUARD',
  collection: 'Collection',
  bonus: 'Bonus hand',
  rest: 'Rest',
  'last-stand': 'Last stand',
  spoils: 'Spoils',
};
const NAMED: Readonly<Record<string, { readonly name: string }>> = {
  ...STATUSES,
  ...RELICS,
  ...FOES,
  ...EVENTS,
  ...DIFFICULTIES,
  ...Object.fromEntries(SKILL_IDS.map((id) => [id, skillOf({ id, upgraded: false })])),
  ...Object.fromEntries(Object.entries(RULE_NAMES).map(([id, name]) => [id, { name }])),
};
const UNITS: Readonly<Record<EventOf<'changed'>['what'] | 'hp', string>> = {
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
  elite: 'fight an elite',
};
export const ENDINGS: Readonly<Record<EventOf<'fightEnded' | 'ended'>['end'], string>> = {
  knockout: 'Knock-out.',
  collected: 'You survive Collection.',
  fell: 'You fall.',
  outlasted: 'The boss still stands after the last hand.',
  won: 'You have beaten the house.',
};
export const VERDICTS = { player: 'You win.', opponent: 'You lose.', tie: 'A tie.' } as const;

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);
const spelled = (cards: readonly Card[]): string => cards.map(cardName).join(', ');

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

export function describeOffer(offer: Offer): Entry {
  if (offer.kind === 'relic') return RELICS[offer.id];
  if (offer.kind === 'heal') return { name: 'Stiff Drink', icon: 'health-potion', text: `Heal ${offer.amount} HP.` };
  if (offer.kind === 'gold') return { name: 'Purse', icon: 'shiny-purse', text: `Gain ${offer.amount} gold.` };
  const owned = { id: offer.id, upgraded: offer.kind === 'upgrade' };
  const { name, icon, text } = skillOf(owned);
  return { name, icon, text: `${text} ${describeCost(owned)}.` };
}

function describeEffect(effect: Effect, { relics }: Run): string {
  if ('amount' in effect) return `${effect.amount ? signed(effect.amount) : 'no change in'} ${UNITS[effect.kind]}`;
  if (effect.kind === 'status') return `${nameOf(effect.status)} next fight`;
  if (effect.kind === 'relic') return `a random ${effect.rarity} relic`;
  if (effect.kind === 'upgrade') return 'a random upgrade';
  const newest = relics.at(-1);
  return `give up ${newest ? nameOf(newest) : 'a relic'}`;
}

/** Such as "-25 gold. 50%: +80 gold. 50%: nothing." */
export function describeChoice(choice: Choice, run: Run): string {
  const listed = ({ effects, leadsTo }: Omit<Outcome, 'result'>): string =>
    [...effects.map((effect) => describeEffect(effect, run)), ...(leadsTo ? [NEXT[leadsTo]] : [])].join(', ') ||
    'nothing';
  const { cost, risk } = choice;
  const told = (outcome: Outcome): string => listed(asItWouldBe(run, choice, outcome));
  const results = risk
    ? [`${100 - risk.percent}%: ${told(choice)}`, `${risk.percent}%: ${told(risk)}`]
    : [told(choice)];
  return [...(cost ? [listed({ effects: cost })] : []), ...results]
    .map((part) => `${part.charAt(0).toUpperCase()}${part.slice(1)}.`)
    .join(' ');
}

/** One line of the log. */
export function describeEvent(event: RogueEvent): string {
  const who = 'side' in event && event.side === 'opponent' ? 'the enemy' : 'you';
  switch (event.type) {
    case 'entered':
      return event.enemy ? `${NODES[event.kind].name}: ${nameOf(event.enemy)}.` : `${NODES[event.kind].name}.`;
    case 'dealt':
      return `Hand ${event.hand}. You hold ${spelled(event.hole)}; the flop is ${spelled(event.flop)}.`;
    case 'intent':
      return `The enemy will ${event.action.toUpperCase()}${event.trick ? ', with its trick' : ''}.`;
    case 'skill':
      return `You use ${nameOf(event.skill)}.`;
    case 'swapped':
      return `${nameOf(event.cause)}: ${cardName(event.from)} becomes ${cardName(event.to)}.`;
    case 'acted':
      return `You ${event.action.toUpperCase()}. Pot ${event.pot}, Edge ${event.edge}.`;
    case 'turned':
      return `${cardName(event.card)} is turned up.`;
    case 'showdown':
      return `The enemy shows ${spelled(event.hole)}, with Edge ${event.enemyEdge}. ${VERDICTS[event.winner]}`;
    case 'counted':
      return `${nameOf(event.cause)}: ${signed(event.amount)} damage to ${who}.`;
    case 'hp':
      return `${event.cause === 'pot' ? 'In all' : nameOf(event.cause)}: ${signed(event.amount)} HP for ${who}.`;
    case 'changed':
      return `${nameOf(event.cause)}: ${signed(event.amount)} ${UNITS[event.what]}.`;
    case 'status':
      return `${event.cause === event.status ? '' : `${nameOf(event.cause)}: `}${nameOf(event.status)} on ${who}.`;
    case 'gained':
      return `You gain ${describeOffer(event.offer).name}.`;
    case 'lost':
      return `You lose ${nameOf(event.id)}.`;
    case 'broken':
      return 'The enemy is Broken: bonus hands pay gold.';
    case 'fightEnded':
      return ENDINGS[event.end];
    case 'ended':
      return event.end === 'won' ? ENDINGS.won : 'The run is over.';
  }
}

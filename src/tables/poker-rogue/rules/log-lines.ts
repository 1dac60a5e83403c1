import { NODES } from '../content/nodes.ts';
import { cardName } from '../poker/hands.ts';
import { describeOffer, describeStep, nameOf, rankName, signed, spelled, UNITS } from './describe.ts';
import type { EventOf, RogueEvent } from './types.ts';

export const ENDINGS: Readonly<Record<EventOf<'fightEnded' | 'ended'>['end'], string>> = {
  knockout: 'Knock-out.',
  raked: 'You pay the Rake, and walk away.',
  fell: 'You fall.',
  outlasted: 'The boss still stands after the last hand.',
  won: 'You have beaten the house.',
};
export const VERDICTS = { player: 'You win.', opponent: 'You lose.', tie: 'A tie.' } as const;

function describeEdited({ from, to, mark }: EventOf<'edited'>): string {
  if (!to) return `${spelled(from ? [from] : [])} leaves your deck.`;
  if (!from) return `${cardName(to)}${mark ? `, ${nameOf(mark)},` : ''} joins your deck.`;
  if (from !== to) return `${cardName(from)} becomes ${cardName(to)} for good.`;
  return mark ? `${cardName(to)} is now ${nameOf(mark)}.` : `The mark on ${cardName(to)} breaks.`;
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
      return `The enemy will ${event.action.toUpperCase()}${event.trick ? ', with its trick' : ''}.${event.tell ? ' It shows its tell.' : ''}`;
    case 'skill':
      return `You use ${nameOf(event.skill)}.`;
    case 'swapped':
      return `${nameOf(event.cause)}: ${cardName(event.from)} becomes ${cardName(event.to)}.`;
    case 'acted':
      return `You ${event.action.toUpperCase()}. Pot ${event.pot}, Edge ${event.edge}.`;
    case 'turned':
      return `${cardName(event.card)} is turned up.`;
    case 'showdown':
      return `The enemy shows ${spelled(event.hole)}: ${event.strong ? 'strong' : 'weak'} on the flop, with Edge ${event.enemyEdge}. ${VERDICTS[event.winner]}`;
    case 'counted': {
      const step = event.plus === undefined && event.times === undefined ? '' : `${describeStep(event)}, for `;
      return `${nameOf(event.cause)}: ${step}${signed(event.amount)} damage to ${who}.`;
    }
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
    case 'grew':
      return `${nameOf(event.relic)} grows.`;
    case 'levelled':
      return `${event.cause === 'spoils' ? '' : `${nameOf(event.cause)}: `}${rankName(event.rank)} gains a level.`;
    case 'edited':
      return describeEdited(event);
    case 'read':
      return `${nameOf(event.cause)}: you see whether the enemy is strong.`;
    case 'secondPhase':
      return 'The boss changes its rule.';
    case 'broken':
      return 'Knocked out early. It plays on credit: your damage is paid in gold, and its damage is real.';
    case 'fightEnded':
      return ENDINGS[event.end];
    case 'ended':
      return event.end === 'won' ? ENDINGS.won : 'The run is over.';
  }
}

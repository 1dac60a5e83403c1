import type { NodeKind } from './ids.ts';
import type { Entry } from './kit.ts';
import { ENEMY_HP, FIGHT } from './numbers.ts';

export const NODES: Readonly<Record<NodeKind, Entry>> = {
  fight: { name: 'Fight', icon: 'crossed-swords', text: 'A knock-out pays gold, a reward and a change to your deck.' },
  elite: {
    name: 'Elite',
    icon: 'horned-skull',
    text: `${ENEMY_HP.elitePercent - 100}% more HP and more tricks. Adds a relic to the reward.`,
  },
  event: { name: 'Event', icon: 'candle-holder', text: 'Somebody, or something, has an offer for you.' },
  shop: { name: 'Shop', icon: 'shop', text: 'Relics, skills, work on your deck and healing, for gold.' },
  boss: {
    name: 'Boss',
    icon: 'crowned-skull',
    text: `Changes a rule, and another at half HP. Knock it out in ${FIGHT.maxHands} hands, or the run is lost.`,
  },
};

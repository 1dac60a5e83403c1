import type { NodeKind } from './ids.ts';
import type { Entry } from './kit.ts';
import { FIGHT, RUN } from './numbers.ts';

export const NODES: Readonly<Record<NodeKind, Entry>> = {
  fight: { name: 'Fight', icon: 'crossed-swords', text: 'A knock-out pays gold and a choice of three rewards.' },
  elite: {
    name: 'Elite',
    icon: 'horned-skull',
    text: `${RUN.eliteHp} more HP and more tricks. Adds a relic to the reward.`,
  },
  event: { name: 'Event', icon: 'candle-holder', text: 'Somebody, or something, has an offer for you.' },
  shop: { name: 'Shop', icon: 'shop', text: 'Skills, relics, an upgrade and healing, for gold.' },
  boss: {
    name: 'Boss',
    icon: 'crowned-skull',
    text: `Changes a rule. Knock it out in ${FIGHT.maxHands} hands, or the run is lost.`,
  },
};

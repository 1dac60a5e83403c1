// What one entry of content does in a small position, written short enough to be checked against its text in a line.
import { seededChance } from '../../../../src/play/chance.ts';
import { answering } from '../../../../src/play/scenario.ts';
import { describeStep } from '../../../../src/tables/poker-rogue/rules/describe.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { act, CONTINUE, fight, split } from './position.ts';

/** Written as hole, enemy's hole and board. */
export function cards(text, changes) {
  const [hole, enemyHole, board] = text.split(' ').map(split);
  return { hole, enemyHole, board, ...changes };
}

const sign = (amount) => (amount < 0 ? amount : `+${amount}`);
const BRIEFS = {
  counted: (event) =>
    event.side === 'player' ? `harm ${sign(event.amount)}` : describeStep(event).replace(/^\+\d+$/, '$& Pot'),
  hp: ({ side, amount }) => `${side === 'player' ? 'HP' : 'enemy'} ${sign(amount)}`,
  changed: ({ what, amount }) => `${what} ${sign(amount)}`,
  status: ({ side, status }) => (side === 'player' ? status : `enemy ${status}`),
  swapped: ({ from, to }) => `${from}>${to}`,
  edited: ({ from, to, mark }) => `${from} is ${to === from ? (mark ?? 'plain') : (to ?? 'gone')}`,
  levelled: ({ rank }) => `level ${rank}`,
  grew: ({ amount }) => `grows ${amount}`,
  read: () => 'read',
};

/** A chance that deals these cards, and gives the first fitting card to a redraw. */
function dealing({ hole, enemyHole, board }, answers) {
  const order = [...hole, ...enemyHole, ...board];
  const rest = answering(seededChance('deeds'), { intent: 'guard', trick: false, tell: false, ...answers });
  return {
    pick(label, options, weights) {
      if (label === 'hole' || label === 'card') return order.shift();
      return label === 'fitting' ? options[0] : rest.pick(label, options, weights);
    },
  };
}

/**
 * Makes one move from a position of `fight`: `move`, or else a STRIKE. With `at: 'deal'` it deals the position's hand
 * instead, and with `at: 'start'` it starts the fight with it.
 */
export function step({ at, move = act('strike'), ...position }) {
  const state = fight(position);
  const { hand, enemy } = state.scene;
  const chance = dealing(hand, { intent: hand.intent, trick: hand.trick });
  if (at === 'start') {
    const floors = [{ act: 1, nodes: [{ kind: 'fight', enemy, next: [] }] }];
    return rules.apply({ ...state, floors, path: [], scene: { kind: 'map' } }, { type: 'travel', lane: 0 }, chance);
  }
  const outcome = { action: 'dodge', pot: 5, odds: 50, edge: 50, showdown: null, tally: [] };
  const settled = {
    ...state,
    stats: { ...state.stats, hands: hand.number - 1 },
    scene: { ...state.scene, hand: { ...hand, number: hand.number - 1, intent: 'guard', outcome } },
  };
  const result = at === 'deal' ? rules.apply(settled, CONTINUE, chance) : rules.apply(state, move, chance);
  if (result.events.length === 0) throw new Error('The move is illegal');
  return result;
}

export function deedsOf(id, position) {
  return step(position)
    .events.filter(({ cause, relic }) => (cause ?? relic) === id)
    .map((event) => BRIEFS[event.type](event))
    .join(', ');
}

/** Turns `{ id: [case, ...] }` into rows for `it.each`. */
export const rowsOf = (table) => Object.entries(table).flatMap(([id, cases]) => cases.map((each) => [id, ...each]));

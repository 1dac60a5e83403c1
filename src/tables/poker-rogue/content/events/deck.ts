import { SUIT } from '../../poker/cards.ts';
import { CATEGORY } from '../../poker/hands.ts';
import type { Edit } from '../../rules/types.ts';
import type { MarkId } from '../ids.ts';
import { become, type Effect, gain, heal, hurt } from '../kit.ts';
import { earn, LAST_RELIC, pay, type RunEvent } from './event.ts';

const marking = (mark: MarkId, count: number): Edit => ({ kind: 'mark', mark, count });
const removing = (count: number): Edit => ({ kind: 'remove', count });
const unasked = (cards: 'lowest' | 'highest' | 'random', edit: Edit): Effect => ({ kind: 'edit', edit, cards });
const level = (rank: number): Effect => ({ kind: 'level', rank });

/** Events that work on the deck and the ladder. */
export const DECK_EVENTS = {
  engraver: {
    name: 'The Engraver',
    icon: 'chisel',
    text: 'She did banknotes until the bank noticed that hers were better.',
    choices: [
      {
        label: 'Commission her',
        cost: [pay(25)],
        effects: [],
        edit: marking('inked', 4),
        result: 'She signs each one with the name of a rival.',
      },
      {
        label: 'Let her practise',
        effects: [unasked('random', marking('gilded', 3))],
        result: 'She apologises for the quality. You cannot see why.',
      },
      {
        label: 'Pass a sample',
        effects: [earn(20)],
        result: 'The barman holds it to the light, and asks for her card.',
      },
    ],
  },
  furnace: {
    name: 'The Furnace',
    icon: 'furnace',
    text: 'The house is heated entirely by evidence.',
    choices: [
      {
        label: 'Feed it by hand',
        cost: [hurt(8)],
        effects: [],
        edit: removing(5),
        result: 'It has had worse from better people.',
      },
      {
        label: 'Temper your worst',
        effects: [unasked('lowest', marking('steel', 4))],
        result: 'They come out harder, and no wiser.',
      },
      { label: 'Warm your hands', effects: [heal(20)], result: 'Somebody’s alibi is burning nicely.' },
    ],
  },
  dyer: {
    name: 'The Dyer',
    icon: 'large-paint-brush',
    text: 'He is red to one elbow and black to the other, and has never been asked to shake hands.',
    choices: [
      {
        label: 'The red vat',
        effects: [],
        edit: { kind: 'dye', suit: SUIT.hearts, count: 6 },
        result: 'He does not say what he makes it from.',
      },
      {
        label: 'The black vat',
        effects: [],
        edit: { kind: 'dye', suit: SUIT.spades, count: 6 },
        result: 'It is mostly old ledgers.',
      },
      {
        label: 'Shake his hand',
        effects: [level(CATEGORY.flush)],
        result: 'He weeps, in two colours, and tells you all he knows.',
      },
    ],
  },
  'night-school': {
    name: 'Night School',
    icon: 'open-book',
    text: 'A disgraced professor lectures on probability to a room of people who are living proof.',
    choices: [
      { label: 'Sit at the back', effects: [], leadsTo: 'level', result: 'You pick up one thing, and a cough.' },
      {
        label: 'Take notes',
        cost: [pay(30)],
        effects: [],
        edit: marking('annotated', 2),
        result: 'You have nothing to write on but your cards.',
      },
      { label: 'Sleep through it', effects: [heal(25)], result: 'He takes it as agreement.' },
    ],
  },
  'lost-and-found': {
    name: 'Lost and Found',
    icon: 'cardboard-box',
    text: 'A box of cards that fell out of sleeves. Nobody has come forward.',
    choices: [
      { label: 'Claim some', effects: [], leadsTo: 'cards', result: 'You describe them perfectly: small, and flat.' },
      {
        label: 'Hand in your worst',
        effects: [unasked('lowest', removing(3)), earn(15)],
        result: 'There is a reward for honesty. It is dusty.',
      },
      {
        label: 'Take the umbrella',
        effects: [become('shield'), become('lucky')],
        result: 'It has four Aces in the lining.',
      },
    ],
  },
  'social-climber': {
    name: 'The Social Climber',
    icon: 'stairs-goal',
    text: 'He was a Three himself once, and can get anyone into anything.',
    choices: [
      {
        label: 'Have them introduced',
        cost: [pay(15)],
        effects: [],
        edit: { kind: 'promote', count: 6 },
        result: 'They no longer know their old friends.',
      },
      {
        label: 'Sell him your best',
        cost: [unasked('highest', removing(2))],
        effects: [earn(80)],
        result: 'He will be seen everywhere with them.',
      },
      { label: 'Hold the ladder', effects: [earn(15)], result: 'He tips as he goes by.' },
    ],
  },
  glassblower: {
    name: 'The Glassblower',
    icon: 'glass-ball',
    text: 'Everything that she makes is perfect, briefly.',
    choices: [
      {
        label: 'Hold the pipe',
        cost: [hurt(12)],
        effects: [],
        edit: marking('glass', 4),
        result: 'She says to breathe out. You remember in time.',
      },
      {
        label: 'Take the seconds',
        effects: [unasked('random', marking('glass', 5))],
        result: 'Hardly a bubble among them.',
        risk: { percent: 35, effects: [hurt(10), become('bleed')], result: 'They were seconds from breaking.' },
      },
      { label: 'Sweep up', effects: [earn(15)], result: 'It is the steadiest job in the house.' },
    ],
  },
  'card-trick': {
    name: 'Pick a Card',
    icon: 'magic-hat',
    text: 'A conjuror wants to borrow your deck. He has a good feeling about it this time.',
    choices: [
      {
        label: 'The doubling trick',
        effects: [unasked('highest', marking('twinned', 2))],
        result: 'It works. He asks you how.',
        risk: { percent: 30, effects: [become('cursed'), earn(20)], result: 'It does not work. He pays for the dove.' },
      },
      {
        label: 'The vanishing trick',
        effects: [unasked('random', removing(4)), earn(30)],
        result: 'The second half, he admits, needs work.',
      },
      {
        label: 'Applaud',
        effects: [heal(10), become('lucky')],
        result: 'Nobody has before. He gives you the rabbit’s foot, and the rabbit glares.',
      },
    ],
  },
  confessional: {
    name: 'The Confessional',
    icon: 'church',
    text: 'The house keeps a priest. He has heard it all, and lays odds on it.',
    choices: [
      {
        label: 'Give up a relic',
        cost: [LAST_RELIC],
        effects: [level(CATEGORY.pair), level(CATEGORY.twoPair), level(CATEGORY.trips)],
        result: 'You feel lighter. He feels the weight, and names a price.',
      },
      {
        label: 'Do penance',
        cost: [gain('maxHp', -8)],
        effects: [],
        edit: marking('barbed', 5),
        result: 'He lends you the wire.',
      },
      { label: 'Deny everything', effects: [heal(15)], result: 'He says that it is the best he has heard all night.' },
    ],
  },
} satisfies Record<string, RunEvent>;

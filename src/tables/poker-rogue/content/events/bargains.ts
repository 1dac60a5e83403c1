import { become, gain, heal, hurt } from '../kit.ts';
import { earn, LAST_RELIC, pay, type RunEvent, relic, UPGRADE } from './event.ts';

/** Trades between gold, HP, relics and skills. */
export const BARGAINS = {
  'coin-toss': {
    name: 'The Honest Coin',
    icon: 'two-coins',
    text: 'A man offers you a toss of the only honest coin in the building. He seems ashamed of it.',
    choices: [
      {
        label: 'Call heads',
        cost: [pay(25)],
        effects: [earn(80)],
        result: 'Heads. He had hoped, just once, it would lie.',
        risk: { percent: 50, effects: [], result: 'Tails. It really is honest.' },
      },
      { label: 'Borrow the coin', effects: [earn(10), become('lucky')], result: 'He looks lighter without it.' },
    ],
  },
  barber: {
    name: 'The Barber',
    icon: 'scissors',
    text: 'He does hair, teeth and surgery, with the one razor.',
    choices: [
      {
        label: 'Get stitched',
        cost: [pay(20)],
        effects: [heal(55)],
        result: 'Neat work. He also takes a little off the sides.',
      },
      {
        label: 'Sell a pint',
        cost: [hurt(16)],
        effects: [earn(50)],
        result: 'The Vampire at table four raises his glass to you.',
      },
      { label: 'Just a hot towel', effects: [heal(12)], result: 'For a minute, nobody can read your face.' },
    ],
  },
  pawnbroker: {
    name: 'The Pawnbroker',
    icon: 'weight-scale',
    text: 'Everything on her shelves once belonged to someone with a system.',
    choices: [
      {
        label: 'Trade up',
        cost: [LAST_RELIC],
        effects: [relic('rare')],
        result: '“One careful owner,” she says. “The others were not.”',
      },
      {
        label: 'Pawn it',
        cost: [LAST_RELIC],
        effects: [earn(90)],
        result: 'She does not bother to write you a ticket.',
      },
      { label: 'Sweep the floor', effects: [earn(15)], result: 'People drop a lot on their way out of here.' },
    ],
  },
  'old-hand': {
    name: 'The Old Hand',
    icon: 'smoking-pipe',
    text: 'She has seven fingers, and a lesson for each of the other three.',
    choices: [
      { label: 'Learn something new', effects: [], leadsTo: 'skill', result: '“Watch closely. No, the other hand.”' },
      {
        label: 'Drill what you know',
        cost: [hurt(10)],
        effects: [],
        leadsTo: 'upgrade',
        result: 'She corrects your grip with a ruler.',
      },
    ],
  },
  cloakroom: {
    name: 'The Cloakroom',
    icon: 'hanger',
    text: 'Four hundred coats. You have seen nobody leave.',
    choices: [
      {
        label: 'Go through the pockets',
        effects: [relic('common')],
        result: 'Its owner has no more use for it.',
        risk: { percent: 40, effects: [hurt(20)], result: 'One of the coats is still occupied.' },
      },
      { label: 'Sleep on the furs', effects: [heal(25)], result: 'The best night anyone has had here.' },
    ],
  },
  'wishing-well': {
    name: 'The Wishing Well',
    icon: 'well',
    text: 'Indoors, on the third floor. A sign lists its prices.',
    choices: [
      { label: 'Wish for health', cost: [pay(30)], effects: [gain('maxHp', 22)], result: 'A receipt floats up.' },
      {
        label: 'Climb in',
        effects: [earn(55), become('cursed')],
        result: "You are now carrying other people's wishes. Some were about you.",
      },
    ],
  },
  'back-room': {
    name: 'The Back Room',
    icon: 'secret-door',
    text: 'A private game. The last guest is being carried out, in instalments.',
    choices: [
      {
        label: 'Take his seat',
        effects: [earn(20)],
        leadsTo: 'elite',
        result: 'It is still warm, and he left his chips.',
      },
      {
        label: 'Watch through the keyhole',
        effects: [become('pressure'), become('shield')],
        result: 'You learn a good deal about what not to do.',
      },
    ],
  },
  pianist: {
    name: 'The Pianist',
    icon: 'grand-piano',
    text: 'He takes requests. He has been trying to stop since March.',
    choices: [
      {
        label: 'A lullaby',
        effects: [heal(22)],
        result: 'You wake with all your belongings. It is a first for the house.',
      },
      {
        label: 'Scales, for the fingers',
        cost: [pay(20)],
        effects: [UPGRADE],
        result: 'Your hands have never been so well behaved.',
      },
      {
        label: 'Close the lid',
        effects: [earn(30), become('bleed')],
        result: 'He pays you, weeping. The piano bites.',
      },
    ],
  },
  'fortune-teller': {
    name: 'The Fortune Teller',
    icon: 'third-eye',
    text: '“You will choose the first one,” she sighs, “but do take your time.”',
    choices: [
      { label: 'Buy a future', cost: [pay(50)], effects: [], leadsTo: 'relic', result: 'She has already wrapped it.' },
      {
        label: 'Sell yours',
        cost: [gain('maxHp', -15)],
        effects: [earn(70)],
        result: '“Only the end of it. You would not have enjoyed that part.”',
      },
      { label: 'Prove her wrong', effects: [become('lucky')], result: 'Fate loses its place for a moment.' },
    ],
  },
  'free-lunch': {
    name: 'The Free Lunch',
    icon: 'hot-meal',
    text: 'There is such a thing, it turns out. It has been here for some time.',
    choices: [
      {
        label: 'The oysters',
        effects: [gain('maxHp', 25)],
        result: 'What did not kill you has kept its promise.',
        risk: { percent: 35, effects: [hurt(15), become('cursed')], result: 'One of them was bluffing.' },
      },
      {
        label: 'The bread',
        effects: [heal(15), become('shield')],
        result: 'You eat one roll, and keep another as armour.',
      },
    ],
  },
  'black-cat': {
    name: 'The House Cat',
    icon: 'cat',
    text: 'It is black, it is about to cross your path, and it is open to offers.',
    choices: [
      {
        label: 'Bribe it',
        cost: [pay(35)],
        effects: [relic('common'), become('lucky')],
        result: 'It crosses someone else, and brings you what he dropped.',
      },
      {
        label: 'Cross its path first',
        effects: [UPGRADE, become('cursed'), become('bleed')],
        result: 'Your reflexes will never be sharper. Nor will its claws.',
      },
      {
        label: 'Wait it out',
        effects: [heal(10)],
        result: 'It falls asleep halfway across. Legally, that is nothing.',
      },
    ],
  },
  'bare-knuckles': {
    name: 'The Cellar Bout',
    icon: 'boxing-ring',
    text: 'Three rounds with a man called Gentle Arthur. The name is a bluff.',
    choices: [
      {
        label: 'Go the distance',
        cost: [hurt(30)],
        effects: [relic('uncommon'), become('pressure')],
        result: 'Arthur is so moved that he gives you a present.',
      },
      {
        label: 'Take a dive',
        cost: [hurt(8)],
        effects: [earn(35)],
        result: 'You fall a moment before the punch. Nobody minds.',
      },
      { label: 'Hold the coats', effects: [earn(12)], result: 'It is steady work.' },
    ],
  },
  'insurance-man': {
    name: 'The Actuary',
    icon: 'scroll-quill',
    text: 'He looks you over, consults a table, and asks for payment in advance.',
    choices: [
      {
        label: 'Full cover',
        cost: [pay(45)],
        effects: [gain('maxHp', 12), heal(60)],
        result: 'It excludes acts of God and pairs of Jacks.',
      },
      {
        label: 'Claim early',
        effects: [earn(45), gain('maxHp', -8)],
        result: 'He agrees that it saves everyone time.',
      },
    ],
  },
  'locked-safe': {
    name: 'The Safe',
    icon: 'locked-chest',
    text: 'A note on the door says: “Combination changed. It is no longer 1-2-3.”',
    choices: [
      {
        label: 'Try 1-2-3',
        effects: [relic('rare')],
        result: 'The note was a bluff.',
        risk: { percent: 65, effects: [hurt(10)], result: 'The note was true, and the dial is wired.' },
      },
      {
        label: 'Use your shoulder',
        cost: [hurt(22)],
        effects: [earn(65)],
        result: 'Something gives. Part of it is the safe.',
      },
      { label: 'Correct the spelling', effects: [], result: 'There was nothing wrong with it. You leave, unhurt.' },
    ],
  },
  'own-portrait': {
    name: 'The Portrait',
    icon: 'portrait',
    text: 'It is you, in oils, above a brass plate with two dates. The second is today.',
    choices: [
      {
        label: 'Study the hands',
        cost: [gain('maxHp', -18)],
        effects: [UPGRADE, UPGRADE],
        result: 'So that is how you were meant to hold them.',
      },
      { label: 'Scratch out the date', effects: [gain('maxHp', 8)], result: 'You feel a little less punctual.' },
    ],
  },
} satisfies Record<string, RunEvent>;

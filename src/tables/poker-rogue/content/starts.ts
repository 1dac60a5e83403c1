import { type Card, inDeckOrder } from '../poker/cards.ts';
import type { DifficultyId, LoadoutId, MarkId, RelicId, SkillId } from './ids.ts';
import { become, type Entry, type Hooks, tuned } from './kit.ts';
import { RUN } from './numbers.ts';

export interface Loadout extends Entry {
  readonly hp: number;
  readonly skills: readonly SkillId[];
  readonly relics: readonly RelicId[];
  readonly deck: readonly Card[];
  readonly marks: Readonly<Partial<Record<Card, MarkId>>>;
}

const deckOf = (cards: string): Card[] => inDeckOrder(cards.split(' ') as Card[]);

export const LOADOUTS: Readonly<Record<LoadoutId, Loadout>> = {
  drifter: {
    name: 'The Drifter',
    icon: 'western-hat',
    text: 'No plan, and room for any.',
    hp: RUN.hp,
    skills: ['reroll', 'power-raise'],
    relics: [],
    deck: deckOf('As Ad Kh Kc Qs Qd Jh Jc Ts Th 9d 9c 8s 8h 7d 6c 5s 4h 3d 2c'),
    marks: {},
  },
  brawler: {
    name: 'The Brawler',
    icon: 'mailed-fist',
    text: 'Kings and rubbish. Build Grit, and end it in one swing.',
    hp: RUN.hp,
    skills: ['all-in-slam', 'second-wind'],
    relics: ['hip-flask'],
    deck: deckOf('Ks Kh Kd Kc Qs Qc Jh Jd 7s 7h 6d 6c 5s 5h 4d 4c 3s 3h 2d 2c'),
    marks: { '5s': 'loaded', '5h': 'loaded' },
  },
  tactician: {
    name: 'The Tactician',
    icon: 'chess-knight',
    text: 'Five ranks, so pairs come often. Guard, and pick the moment.',
    hp: RUN.hp,
    skills: ['time-stop', 'clean-fold'],
    relics: ['spiked-buckler'],
    deck: deckOf('Qs Qh Qd Qc Ts Th Td Tc 8s 8h 8d 8c 6s 6h 6d 6c 4s 4h 4d 4c'),
    marks: { '4s': 'steel', '4c': 'steel' },
  },
  cutthroat: {
    name: 'The Cutthroat',
    icon: 'cloak-dagger',
    text: 'All in red. Open a wound, then lean on it.',
    hp: 115,
    skills: ['paper-cut', 'twist-the-knife'],
    relics: ['bloodhound'],
    deck: deckOf('Ah Ad Kh Kd Qh Qd Jh Jd Th Td 9h 9d 8h 8d 7h 7d 6h 6d 5h 5d 4h 4d 3h 3d 2h 2d'),
    marks: { '2h': 'barbed', '2d': 'barbed' },
  },
  cardsharp: {
    name: 'The Cardsharp',
    icon: 'card-joker',
    text: 'Six ranks in a row. Never play the hand you were dealt.',
    hp: 140,
    skills: ['reroll', 'burn-card'],
    relics: ['ashtray'],
    deck: deckOf('Ts Th Td Tc 9s 9h 9d 9c 8s 8h 8d 8c 7s 7h 7d 7c 6s 6h 6d 6c 5s 5h 5d 5c'),
    marks: {},
  },
  mourner: {
    name: 'The Mourner',
    icon: 'shut-rose',
    text: 'All in black, and mostly Spades. Lives for the Flush.',
    hp: 105,
    skills: ['ink-blot', 'power-raise'],
    relics: ['short-measure'],
    deck: deckOf('As Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s Qc Tc 8c 6c 5c 4c 3c 2c'),
    marks: {},
  },
};

export type Difficulty = Omit<Entry, 'icon'> & Hooks;

/** Level n plays with the first n of `DIFFICULTY_IDS`. */
export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  'thick-skins': tuned(
    8,
    (enemyHp): Difficulty => ({ name: 'Thick Skins', text: `Enemies have ${enemyHp}% more HP.`, tweaks: { enemyHp } }),
  ),
  'house-prices': tuned(
    35,
    (price): Difficulty => ({ name: 'House Prices', text: `Shops charge ${price}% more.`, tweaks: { price } }),
  ),
  'short-nights': { name: 'Short Nights', text: 'No healing before a boss.', tweaks: { rest: -RUN.restBeforeBoss } },
  'heavy-hands': tuned(
    4,
    (extra): Difficulty => ({ name: 'Heavy Hands', text: `A lost showdown costs ${extra} more.`, harm: () => extra }),
  ),
  'bad-blood': { name: 'Bad Blood', text: 'Start every fight Cursed.', onFightStart: () => [become('cursed')] },
};

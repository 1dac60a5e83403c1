import type { DifficultyId, LoadoutId, RelicId, SkillId } from './ids.ts';
import { become, type Entry, type Hooks, tuned } from './kit.ts';
import { RUN } from './numbers.ts';

export interface Loadout extends Entry {
  readonly hp: number;
  readonly skills: readonly SkillId[];
  readonly relics: readonly RelicId[];
}

export const LOADOUTS: Readonly<Record<LoadoutId, Loadout>> = {
  drifter: {
    name: 'The Drifter',
    icon: 'western-hat',
    text: 'No plan, and room for any.',
    hp: RUN.hp,
    skills: ['reroll', 'power-raise'],
    relics: [],
  },
  brawler: {
    name: 'The Brawler',
    icon: 'mailed-fist',
    text: 'Build Grit, and end it in one swing.',
    hp: RUN.hp,
    skills: ['all-in-slam', 'second-wind'],
    relics: ['hip-flask'],
  },
  tactician: {
    name: 'The Tactician',
    icon: 'chess-knight',
    text: 'Guard, bank Focus, and pick the moment.',
    hp: RUN.hp,
    skills: ['time-stop', 'clean-fold'],
    relics: ['spiked-buckler'],
  },
  cutthroat: {
    name: 'The Cutthroat',
    icon: 'cloak-dagger',
    text: 'Open a wound, then lean on it.',
    hp: 165,
    skills: ['paper-cut', 'twist-the-knife'],
    relics: ['bloodhound'],
  },
  cardsharp: {
    name: 'The Cardsharp',
    icon: 'card-joker',
    text: 'Never play the hand you were dealt.',
    hp: 160,
    skills: ['reroll', 'burn-card'],
    relics: ['ashtray'],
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

import type { ThemeName } from '../sound.ts';
import { BLUFF_AND_BLADE } from './bluff-and-blade.ts';
import { BOSS } from './boss.ts';
import { CHAMBER_DECK } from './chamber-deck.ts';
import { HALL } from './hall.ts';
import { POKER_ROGUE } from './poker-rogue.ts';
import type { Theme } from './score.ts';

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  'chamber-deck': CHAMBER_DECK,
  'bluff-and-blade': BLUFF_AND_BLADE,
  'poker-rogue': POKER_ROGUE,
  boss: BOSS,
  hall: HALL,
};

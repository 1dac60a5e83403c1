import type { CharacterId } from '../../../src/cast/ids.ts';
import type { Character } from './character.ts';
import { BOSSES } from './records/bosses.ts';
import { DEALERS } from './records/dealers.ts';
import { DUEL_TABLES } from './records/duel-tables.ts';
import { DUELLISTS } from './records/duellists.ts';
import { ENEMIES } from './records/enemies.ts';
import { HOSTS } from './records/hosts.ts';
import { NIGHT } from './records/night.ts';

function playingPoker<Id extends string>(foes: Record<Id, Character>): Record<Id, Character> {
  const entries = Object.entries<Character>(foes).map(([id, foe]) => [id, { ...foe, playsPoker: true }]);
  return Object.fromEntries(entries);
}

export const CAST: Readonly<Record<CharacterId, Character>> = {
  ...DUEL_TABLES,
  ...DEALERS,
  ...DUELLISTS,
  ...NIGHT,
  ...HOSTS,
  ...playingPoker({ ...ENEMIES, ...BOSSES }),
};

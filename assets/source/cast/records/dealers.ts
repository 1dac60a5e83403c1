import type { Character } from '../character.ts';
import { cape, eveningDress } from '../garments.ts';
import { chimney, hat, hood } from '../headwear.ts';
import { on } from '../wear.ts';

/** Chamber Deck's dealers with a habit. */
export const DEALERS = {
  abbess: {
    skin: 0xe8d0c0,
    coat: 0x38406a,
    build: { height: 0.32, shoulders: 0.27, waist: 0.38 },
    wears: [on.head.cloth(0xf0f0f0, hood(0.2, 0.2))],
    idle: 'floating',
  },
  showman: {
    skin: 0xe8b890,
    coat: 0xd02030,
    build: { height: 0.42, chest: 0.42, waist: 0.2, spread: 0.64 },
    wears: [
      eveningDress(0xe2b868, 0x161a28),
      hat({ color: 0x343040, band: 0xe2b868, brim: 0.3, crown: chimney(0.34, 0.22) }),
    ],
    idle: 'swaying',
  },
  magistrate: {
    skin: 0xd89888,
    coat: 0xa82020,
    build: { shoulders: 0.46, chest: 0.46, waist: 0.5, neck: 0 },
    wears: [cape(0xf0f0f0, 0.2, 0), on.head.cloth(0xe0e0e0, hood(0, 0.1, 0.35))],
    idle: 'heavy',
  },
} satisfies Record<string, Character>;

import type { Character } from '../character.ts';
import { buttons, cape } from '../garments.ts';
import { chimney, hat } from '../headwear.ts';

/** The Night's own figures. */
export const NIGHT = {
  usher: {
    skin: 0xd0d0c8,
    coat: 0x682848,
    build: { height: 0.48, shoulders: 0.28, chest: 0.24, waist: 0.19, neck: 0.13 },
    wears: [
      buttons(0xe2b868, 4, -0.12, 0.08),
      hat({ color: 0x682848, band: 0xe2b868, brim: 0.16, crown: chimney(0.12, 0.15) }),
    ],
    idle: 'poised',
  },
  proprietor: {
    skin: 0xc8b8a0,
    coat: 0x303858,
    build: { height: 0.44, shoulders: 0.52, chest: 0.44 },
    wears: [cape(0x405078, 0.3, 0.1), hat({ color: 0x405078, band: 0xe2b868, brim: 0.32, crown: chimney(0.3, 0.01) })],
    idle: 'heavy',
  },
} satisfies Record<string, Character>;

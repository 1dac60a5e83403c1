import type { Character } from '../character.ts';
import { cape, ruff, sash } from '../garments.ts';
import { chimney, dome, hat, hood, moustache } from '../headwear.ts';
import { on } from '../wear.ts';

/** Bluff & Blade's duellists with a habit. */
export const DUELLISTS = {
  cadet: {
    skin: 0xf0c0a0,
    coat: 0x4080d0,
    build: { height: 0.3, shoulders: 0.27, chest: 0.25, waist: 0.17, neck: 0.12 },
    wears: [sash(0xffffff), hat({ color: 0x24305a, band: 0xe2b868, brim: 0.18, crown: chimney(0.28, 0.19) })],
    idle: 'restless',
  },
  colonel: {
    skin: 0xe09880,
    coat: 0x386048,
    build: { height: 0.42, shoulders: 0.45, chest: 0.46, belly: 0.08 },
    wears: [moustache(0xffffff, 0.3, 0, 0.03), hat({ color: 0xe0d8c0, band: 0xe2b868, brim: 0.2, crown: dome(0.2) })],
    idle: 'ticking',
  },
  harlequin: {
    skin: 0xf0e0d0,
    coat: 0xe0a020,
    build: { height: 0.34, shoulders: 0.28, waist: 0.16, spread: 0.66 },
    wears: [ruff(0xffffff, 0.3), hat({ color: 0x20a080, band: 0xe2b868, brim: 0.45, crown: dome(0.08) })],
    idle: 'swaying',
  },
  inquisitor: {
    skin: 0xc8b8a0,
    coat: 0x901828,
    build: { height: 0.46, shoulders: 0.3, stoop: 0.1 },
    wears: [cape(0x901828, 0.3, 0), on.head.cloth(0x901828, hood(0.3, 0))],
    idle: 'poised',
  },
  miser: {
    skin: 0xd8c8a0,
    coat: 0x686048,
    build: { height: 0.3, shoulders: 0.25, neck: -0.03, stoop: 0.18, spread: 0.3 },
    wears: [hat({ color: 0xd8d0c0, band: 0xe2b868, brim: 0.17, crown: chimney(0.3, 0.02) })],
    idle: 'pecking',
  },
} satisfies Record<string, Character>;

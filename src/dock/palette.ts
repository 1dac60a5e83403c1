import { COLOR, FONT } from '../ui/theme.ts';

/** The game's theme as CSS variables. */
export const PALETTE = Object.entries({ ...COLOR, ...FONT })
  .map(([name, value]) => `--${name}:${value}`)
  .join(';');

import { BACK_ICON } from './art.ts';

/** For controls that step through a match. */
export const STEP_ICONS = {
  start: 'M64 96h48v320H64Zm56 160L284 112v288Zm164 0L448 112v288Z',
  back: BACK_ICON,
  play: 'M144 80 432 256 144 432Z',
  pause: 'M120 96h96v320h-96Zm176 0h96v320h-96Z',
  next: 'M192 80l-40 40 136 136-136 136 40 40 176-176Z',
  end: 'M400 96h48v320h-48Zm-8 160L228 112v288Zm-164 0L64 112v288Z',
} as const;

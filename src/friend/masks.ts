import type { Gesture as Act } from '../cast/direction.ts';
import type { Gesture, Mask } from './terms.ts';

/** Each stands in a sentence as a name does, and is no longer than "the dealer", whose place it takes. */
export const MASK_NAMES: Readonly<Record<Mask, string>> = {
  harlequin: 'Harlequin',
  'plague-doctor': 'Doctor',
  'red-duchess': 'Duchess',
  'toad-banker': 'Toad',
  witch: 'Witch',
  'knight-nit': 'Knight',
  'magpie-fence': 'Magpie',
  'railbird-ghost': 'Ghost',
};

/** How a character acts each of a friend's gestures. */
export const ACTS: Readonly<Record<Gesture, Act>> = {
  greet: 'wave',
  laugh: 'gloat',
  think: 'chin',
  taunt: 'beckon',
  applaud: 'clap',
};

import type { EventId } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { barber, cat, coinToss, crystalBall, lesson, lunch, policy, scales } from './curios.ts';
import { cloakroom, doorway, piano, portrait, ring, safe, well } from './miniatures.ts';
import type { Decor } from './pieces.ts';

/** What stands on the felt for each event. */
export const EVENT_PIECES: Readonly<Record<EventId, () => Decor>> = {
  'coin-toss': coinToss,
  barber,
  engraver: lesson,
  furnace: lesson,
  dyer: lesson,
  'night-school': lesson,
  'lost-and-found': lesson,
  'social-climber': lesson,
  glassblower: lesson,
  'card-trick': lesson,
  confessional: lesson,
  pawnbroker: scales,
  'old-hand': lesson,
  cloakroom,
  'wishing-well': well,
  'back-room': doorway,
  pianist: piano,
  'fortune-teller': crystalBall,
  'free-lunch': lunch,
  'black-cat': cat,
  'bare-knuckles': ring,
  'insurance-man': policy,
  'locked-safe': safe,
  'own-portrait': portrait,
};

import type { EventId } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { barber, cat, coinToss, crystalBall, lesson, lunch, policy, scales } from './curios.ts';
import { cloakroom, doorway, piano, portrait, ring, safe, well } from './miniatures.ts';
import type { Decor } from './pieces.ts';
import {
  blackboard,
  confessional,
  conjuring,
  engraver,
  furnace,
  glassworks,
  lostProperty,
  socialLadder,
  vats,
} from './trades.ts';

/** What stands on the felt for each event. */
export const EVENT_PIECES: Readonly<Record<EventId, () => Decor>> = {
  'coin-toss': coinToss,
  barber,
  engraver,
  furnace,
  dyer: vats,
  'night-school': blackboard,
  'lost-and-found': lostProperty,
  'social-climber': socialLadder,
  glassblower: glassworks,
  'card-trick': conjuring,
  confessional,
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

import type { RELIC_IDS } from './ids.ts';
import type { Relics } from './kit.ts';
import { BLEED_RELICS } from './relics/bleed.ts';
import { CARD_RELICS } from './relics/cards.ts';
import { FOCUS_RELICS } from './relics/focus.ts';
import { GRIT_RELICS } from './relics/grit.ts';
import { HOUSE_RELICS } from './relics/house.ts';

export const RELICS: Relics<typeof RELIC_IDS> = {
  ...GRIT_RELICS,
  ...FOCUS_RELICS,
  ...BLEED_RELICS,
  ...CARD_RELICS,
  ...HOUSE_RELICS,
};

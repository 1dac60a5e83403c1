import { EVENT_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import type { Part } from '../../kit/glb.ts';
import { join } from '../../kit/shape.ts';
import { EVENT_PIECES } from './events.ts';
import { type Decor, shadow } from './pieces.ts';
import { chart, chest, stall } from './spoils.ts';
import { winnings } from './winnings.ts';

function standing(life: Decor): Part[] {
  const finishes = Object.entries({ ...life, glow: [shadow(0.66), ...(life.glow ?? [])] });
  const shapes = Object.fromEntries(finishes.map(([finish, each]) => [finish, join(...each)]));
  return [{ name: 'StillLife', at: [0, 0.004, 0.1], scale: 1.2, shapes }];
}

/** What stands on PokerRogue's felt, by the names that `view/scene/characters.ts` gives. Each is a file of its own. */
export const STILL_LIFES: Readonly<Record<string, () => Part[]>> = {
  ...Object.fromEntries(EVENT_IDS.map((id) => [id, () => standing(EVENT_PIECES[id]())])),
  map: () => standing(chart()),
  reward: () => standing(chest()),
  shop: () => standing(stall()),
  won: winnings,
};

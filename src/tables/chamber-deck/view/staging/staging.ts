import extrasUrl from '../../../../../assets/props/chamber-deck-staging.glb?url';
import { withoutHand } from '../../../../ui/close-up.ts';
import { combine, type Staging, type StagingKit } from '../../../../ui/staging.ts';
import type { Chamber } from '../../rules/types.ts';
import { createCards } from './cards.ts';
import { createCradle } from './cradle.ts';
import { createDealer } from './dealer.ts';
import { createGuard } from './guard.ts';
import { createReload } from './reload.ts';
import { createShot } from './shot.ts';
import { createWager } from './wager.ts';

export async function createStaging(kit: StagingKit<Chamber>): Promise<Staging<Chamber>> {
  const extras = await kit.loadModel(extrasUrl);
  const cradle = createCradle(kit, extras);
  const show = combine([
    cradle,
    createCards(kit, extras),
    createWager(kit, extras),
    createGuard(kit, extras),
    createReload(kit),
    createShot(kit),
    createDealer(kit, cradle),
  ]);
  return {
    ...show,
    dress(screen, { tags }) {
      const isCloseShot = tags.includes('aiming') || tags.includes('fired');
      return isCloseShot && !kit.stage.isCalm() ? withoutHand(screen) : screen;
    },
  };
}

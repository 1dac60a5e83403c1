import type { GameTypes } from '../play/rules.ts';
import type { StagingModule } from '../ui/staging.ts';

export type StagingLoader = () => Promise<StagingModule<GameTypes>>;

/** Forgets a staging's own types, as `anyView` does for a view. */
function staging<G extends GameTypes>(load: () => Promise<StagingModule<G>>): StagingLoader {
  return load as unknown as StagingLoader;
}

/**
 * Each table's stagings, which load and fail separately, and are shown, posed and dressed in this order. They are listed
 * here and not in its view, so that even their names stay out of the first download.
 */
export const STAGINGS: Readonly<Record<string, readonly StagingLoader[]>> = {
  'chamber-deck': [
    staging(() => import('./chamber-deck/view/staging/staging.ts')),
    staging(() => import('./chamber-deck/view/talk/talk.ts')),
  ],
  'bluff-and-blade': [
    staging(() => import('./bluff-and-blade/view/staging/staging.ts')),
    staging(() => import('./bluff-and-blade/view/talk/talk.ts')),
  ],
  'poker-rogue': [
    staging(() => import('./poker-rogue/view/house/staging.ts')),
    staging(() => import('./poker-rogue/view/later.ts')),
    staging(() => import('./poker-rogue/view/wares/staging.ts')),
    staging(() => import('./poker-rogue/view/fight/staging/staging.ts')),
    staging(() => import('./poker-rogue/view/places/act-rooms.ts')),
    staging(() => import('./poker-rogue/view/places/still-life.ts')),
    staging(() => import('./poker-rogue/view/places/victory.ts')),
    staging(() => import('./poker-rogue/view/talk/talk.ts')),
  ],
  hall: [staging(() => import('./hall/view/moments.ts')), staging(() => import('./hall/view/speakers.ts'))],
};

import { pageSuite } from '../page-suite.ts';
import { atMost } from '../verdict.ts';

/** Bluff & Blade at rest. The seed gives the player the first move, so that nothing but ambient motion is measured. */
export const bluffAndBlade = pageSuite({
  name: 'bluff-and-blade',
  query: '?table=bluff-and-blade&seed=a',
  judge: ({ game, ratios }) => [
    atMost('CPU a frame, ratio', ratios.cpuPerFrame, 0.4),
    atMost('console errors', game.errors.length, 0),
  ],
});

import { sound } from '../../../../sound/sound.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { along, plus } from '../../../../stage/staging/points.ts';
import { linear, snap } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import type { Chamber } from '../../rules/types.ts';
import { turnDelay } from '../drum.ts';
import { DRUM, TALLIES } from '../places.ts';
import { newsOf } from './aim.ts';

const HUB: Triple = [0, DRUM.top + 0.04, 0];
const [FLIGHT_MS, STAGGER_MS, RELOAD_MS] = [480, 130, 1200];

/** The rounds beside the drum leap into it as it spins. They go in at the hub, which says nothing of where they end. */
export function createReload({ stage, model, effects }: StagingKit<Chamber>): Staging<Chamber> {
  const rounds = TALLIES.map((home, index) => ({ home, joint: jointOf(model, `Tally${index + 1}`) }));
  const loading = createMoment(stage.tweens, RELOAD_MS);
  let liveRounds = 1;

  return {
    show({ view }, news): void {
      const shot = newsOf(news, 'fired');
      liveRounds = RULE_SETS[view.rules].liveRounds;
      if (!newsOf(news, shot ? 'reloaded' : 'dealt')) return;
      const delay = turnDelay(shot);
      if (!stage.isCalm()) loading.play(delay);
      sound.play('spin', { delay });
      sound.play('brass', { delay: delay + FLIGHT_MS, step: 5 });
      effects.emit('glints', HUB, { size: 0.14, count: 5, delay: delay + FLIGHT_MS - 80, ms: 550 });
    },
    pose(): void {
      for (const [index, { home, joint }] of rounds.slice(0, liveRounds).entries()) {
        const landing = FLIGHT_MS + index * STAGGER_MS;
        const flown = loading.span(landing - FLIGHT_MS, landing, linear) % 1;
        joint.move(plus(along(home, HUB, flown, 0.4), home, -1)).turn([0, 0, -Math.PI * flown]);
        joint.scale(loading.track([landing - 90, 1], [landing, 0], [RELOAD_MS - 300, 0], [RELOAD_MS, 1, snap]));
      }
    },
    reset: loading.end,
  };
}

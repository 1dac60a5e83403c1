import { setTimeout as sleep } from 'node:timers/promises';
import { IDLE_MS, measureIdle } from '../meter/idle.ts';
import { untilStaged } from '../meter/staged.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';
import { withVisitor } from '../visit.ts';

/** So few pixels that the game's own limit sets the rate, and not the speed of the renderer. */
const SPECK = { viewport: { width: 320, height: 568 }, deviceScaleFactor: 0.1 };
const HALF_A_MINUTE_MS = 30_000;

/** Frames a second at rest: just after input, half a minute later, and a minute later. */
export const frameRate: Suite = () =>
  withVisitor((visitor) =>
    visitor({ query: 'speed=instant', device: SPECK }, async (page) => {
      const rate = async (): Promise<number> =>
        Math.round((Number((await measureIdle(page)).idleFrames) * 1000) / IDLE_MS);
      await untilStaged(page);
      await page.mouse.move(1, 1);
      const attended = await rate();
      await sleep(HALF_A_MINUTE_MS - IDLE_MS);
      const unattended = await rate();
      await sleep(HALF_A_MINUTE_MS - IDLE_MS);
      const away = await rate();
      return {
        figures: { attended, unattended, away },
        table: [
          ['At rest', 'Frames a second'],
          ['after input', atMost(30)(attended)],
          ['after half a minute without input', atMost(10)(unattended)],
          ['after a minute without input', atMost(4)(away)],
        ],
      };
    }),
  );

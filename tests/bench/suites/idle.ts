import { builtBaseline, builtGame } from '../builds.ts';
import { measureIdle } from '../meter/idle.ts';
import { PHONE } from '../meter/phone.ts';
import { ratioOf } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';
import { withVisitor } from '../visit.ts';

const SECONDS = 120;

async function cpuSecondsAtRest(built: () => Promise<string>): Promise<number> {
  const { cpuPerS } = await withVisitor(
    (visitor) => visitor({ device: PHONE }, (page) => measureIdle(page, SECONDS * 1000)),
    built,
  );
  return Number(cpuPerS) * SECONDS;
}

/** The two minutes after a first visit becomes playable, with all that loads in them. That is long enough to run only once. */
export const idle: Suite = async () => {
  const [baseline, game] = [await cpuSecondsAtRest(builtBaseline), await cpuSecondsAtRest(builtGame)];
  return {
    figures: { baseline, game },
    table: [
      ['Two idle minutes', 'Baseline', 'Game', 'Ratio'],
      ['CPU seconds', baseline, game, atMost(0.25)(ratioOf(game, baseline))],
    ],
  };
};

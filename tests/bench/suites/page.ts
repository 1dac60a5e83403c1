import type { Comparison } from '../meter/compare.ts';
import { pageSuite } from '../page-suite.ts';
import { atLeast, atMost, type Verdict } from '../verdict.ts';

export function judgeFirstVisit({ game, ratios }: Comparison): Verdict[] {
  // The worst run counts, because a median would hide an occasional upload.
  const textureBytesPerS = Math.max(...game.samples.map((sample) => sample.textureBytesPerS ?? 0));
  return [
    atMost('CPU a frame, ratio', ratios.cpuPerFrame, 0.4),
    atMost('cold start to playable, ratio', ratios.coldPlayableMs, 1),
    atMost('warm start to playable, ratio', ratios.warmPlayableMs, 0.8),
    atMost('bytes to playable, ratio', ratios.bytes, 3.2),
    atMost('idle CPU, ratio', ratios.cpuPerS, 0.5),
    atLeast('idle frames, ratio', ratios.idleFrames, 1),
    atMost('idle texture bytes per s', textureBytesPerS, 0),
    atMost('other-origin requests', game.otherOrigins.length, 0),
    atMost('console errors', game.errors.length, 0),
  ];
}

/** Chamber Deck as a newcomer opens it. */
export const page = pageSuite({ name: 'chamber-deck', judge: judgeFirstVisit });

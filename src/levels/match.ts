import type { Scenario } from '../scenarios/read.ts';
import { boutOf, type Level, stopOf } from './level.ts';
import type { LevelState } from './types.ts';

/** The match behind the door that has been opened, with the edges that have been bought for it. */
export function matchIn(level: Level, state: LevelState): Scenario {
  const bout = boutOf(level, state);
  if (!bout) throw new Error('No door has been opened');
  return { ...bout.scenarioWith(state.edges), room: stopOf(level, state.stop)?.room };
}

import { seededChance } from '../../../src/play/chance.ts';
import { at, times } from '../../../src/play/lists.ts';
import { FAULTS, type Fault, playThrough } from '../../duels/faults.ts';
import { inYard } from '../../duels/processes.ts';
import { duelServer, UNHURRIED } from '../duels/servers.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';

const COUNT = 200;

/** Each kind of fault equally often, in a random order and at random moments. It is run once, since nothing is timed. */
export const duelFaults: Suite = async ({ seed }) => {
  const chance = seededChance(seed, 'faults');
  function shuffled(kinds: readonly Fault[]): Fault[] {
    const left = times(COUNT, (index) => at(kinds, index % kinds.length));
    return times(COUNT, () => at(left.splice(chance.pick('fault', [...left.keys()]), 1), 0));
  }
  const figures = {
    'One process, embedded': await inYard(async (yard) => {
      const faults = shuffled(FAULTS.filter((fault) => fault !== 'killed Redis'));
      return playThrough(faults, { servers: [await duelServer(yard, ...UNHURRIED)] }, chance);
    }),
    'Two processes, Redis': await inYard(async (yard) => {
      const redis = await yard.redis();
      const servers = await Promise.all(times(2, () => duelServer(yard, ...UNHURRIED, '--redis', redis.url)));
      return playThrough(shuffled(FAULTS), { servers, redis }, chance);
    }),
  };
  const none = atMost(0);
  const rows = Object.entries(figures).map(([name, { moves, lost, doubled }]) => [
    name,
    COUNT,
    moves,
    none(lost),
    none(doubled),
  ]);
  return { figures, table: [['Duels', 'Faults', 'Moves', 'Lost', 'Doubled'], ...rows] };
};

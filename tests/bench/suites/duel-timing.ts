import { seededChance } from '../../../src/play/chance.ts';
import { at } from '../../../src/play/lists.ts';
import type { Move } from '../../../src/play/rules.ts';
import { inYard } from '../../duels/processes.ts';
import { ask, next, ownPair } from '../duels/clients.ts';
import { duelServer, UNHURRIED } from '../duels/servers.ts';
import { median } from '../meter/metrics.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';

const MATCHES = 4000;
/** Were the times alike, luck alone would pass this less than once in a thousand runs. */
const MOST_GUESSED_PERCENT = 53.2;

type Times = Record<'real' | 'bluff', number[]>;

/** How often the best dividing line, chosen afterwards, tells one kind from the other. */
function bestGuessPercent({ real, bluff }: Times): number {
  const steps = [
    ...real.map((ms) => [ms, 1 / real.length] as const),
    ...bluff.map((ms) => [ms, -1 / bluff.length] as const),
  ];
  let [gap, widest] = [0, 0];
  for (const [, step] of steps.sort(([a], [b]) => a - b)) {
    gap += step;
    widest = Math.max(widest, Math.abs(gap));
  }
  return 50 + 50 * widest;
}

/** The other side is given what no player has: the instant at which the move was sent, and no network in between. */
export const duelTiming: Suite = ({ seed }) =>
  inYard(async (yard) => {
    const pair = await ownPair((await duelServer(yard, ...UNHURRIED)).url, 'bluff-and-blade');
    const chance = seededChance(seed, 'timing');
    const figures: Record<string, Times> = { attack: { real: [], bluff: [] }, defend: { real: [], bluff: [] } };
    for (let count = 0; count < MATCHES; count++) {
      for (const [step, [card, times]] of Object.entries(figures).entries()) {
        const mover = (pair.match() + 1 + step) % 2;
        const kind = chance.pick('kind', ['real', 'bluff'] as const);
        const move = { type: 'play', card: kind === 'real' ? card : `bluff-${card}` } as Move;
        const heard = next(at(pair.sockets, 1 - mover), 'moved').then(() => performance.now());
        const sent = performance.now();
        await pair.make(mover, move);
        times[kind].push((await heard) - sent);
      }
      const conceded = pair.sockets.map((socket) => next(socket, 'changed'));
      await Promise.all([...conceded, ask(at(pair.sockets, 0), 'concede', { match: pair.match() })]);
      await pair.rematch();
    }
    pair.close();
    const rows = Object.entries(figures).map(([card, times]) => [
      card,
      median(times.real),
      median(times.bluff),
      atMost(MOST_GUESSED_PERCENT)(bestGuessPercent(times)),
    ]);
    return {
      figures,
      table: [['Until the other side hears', 'Real, ms', 'Bluff, ms', 'Best guess, % right'], ...rows],
    };
  });

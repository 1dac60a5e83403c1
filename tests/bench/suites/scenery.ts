import { openAtRest } from '../../../tools/film/moments.ts';
import { median } from '../meter/metrics.ts';
import { inTurns, ratioOf } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';
import { withFrameMeter } from '../virtual-frames.ts';

const ROOMS = ['parlour', 'pond', 'vault', 'back-room', 'foyer', 'cellar', 'clock-tower'];
const QUERIES = [...ROOMS.map((room) => `?room=${room}`), '?level=night'];

/** A frame at rest of Chamber Deck in each built-in room, and of the hall. */
export const scenery: Suite = ({ runs }) =>
  withFrameMeter(async ({ gameUrl, onPage, restingCost, baselineCost }) => {
    const costAt = (query: string): Promise<number> =>
      onPage(async (page) => {
        await openAtRest(page, `${gameUrl}${query}`);
        return restingCost(page);
      });
    const [reference = [], ...samples] = await inTurns(runs, [undefined, ...QUERIES], (query) =>
      query ? costAt(query) : baselineCost(),
    );
    const rows = samples.map((each, index) => [
      QUERIES[index] ?? '',
      median(each),
      atMost(0.33)(ratioOf(median(each), median(reference))),
    ]);
    return { figures: { reference, samples }, table: [['At rest', 'A frame, CPU s', 'Ratio'], ...rows] };
  });

import { builtViewer } from '../builds.ts';
import { generatedLevel } from '../generated-level.ts';
import { generatedRoom } from '../generated-room.ts';
import { median } from '../meter/metrics.ts';
import { openMenu } from '../presses.ts';
import { growthReport, inTurns, LINEAR, pluck, ratioOf } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';
import { type Visitor, withVisitor } from '../visit.ts';

const PIECES = [100, 1000];
const FILE = 'generated.glb';

function measure(visitor: Visitor, room: Uint8Array): Promise<{ openMs: number; menuMs: number }> {
  return visitor({ query: `room=${FILE}&speed=instant`, files: { [FILE]: room } }, async (page, playableMs) => {
    const arrivedMs = await page.evaluate((name) => {
      const [download] = performance.getEntriesByName(new URL(name, location.href).href);
      return (download as PerformanceResourceTiming).responseEnd;
    }, FILE);
    // A room that is refused leaves the parlour in its place, which would be quick.
    if ((await page.title()) !== FILE.replace('.glb', '')) throw new Error('The generated room was refused.');
    return { openMs: playableMs - arrivedMs, menuMs: await openMenu(page) };
  });
}

/** A designer's room at the phone budget, and one of ten times that. */
export const room: Suite = async ({ runs, seed }) => {
  const rooms = await Promise.all(PIECES.map((pieces) => generatedRoom(pieces, seed)));
  const samples = await withVisitor((visitor) => inTurns(runs, rooms, (each) => measure(visitor, each)));
  return growthReport(`Room of ${PIECES.join(' and ')} meshes`, [
    { name: 'From its download to playable', samples: pluck(samples, 'openMs'), limit: LINEAR },
    { name: 'Open the menu in it', samples: pluck(samples, 'menuMs'), limit: LINEAR },
  ]);
};

/** A level of 500,000 triangles with no anchor, from navigation until it is on screen, here and in a plain viewer. */
export const largeLevel: Suite = async ({ runs, seed }) => {
  const visit = { query: `room=${FILE}`, files: { [FILE]: await generatedLevel(seed) } };
  const show = (visitor: Visitor): Promise<number> =>
    visitor(visit, async (page, playableMs) => {
      if (!/generated|Plain viewer/.test(await page.title())) throw new Error('The generated level was refused.');
      return playableMs;
    });
  const samples = await withVisitor((game) =>
    withVisitor((viewer) => inTurns(runs, [viewer, game], show), builtViewer),
  );
  const [viewerMs = null, gameMs = null] = samples.map(median);
  return {
    figures: samples,
    table: [
      ['A level of 500,000 triangles', 'Plain viewer, ms', 'Game, ms', 'Ratio'],
      ['Placed and playable', viewerMs, gameMs, atMost(2)(ratioOf(gameMs, viewerMs))],
    ],
  };
};

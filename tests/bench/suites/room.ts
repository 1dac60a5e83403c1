import { generatedRoom } from '../generated-room.ts';
import { openMenu } from '../presses.ts';
import { growthReport, inTurns, LINEAR, pluck } from '../sampling.ts';
import type { Suite } from '../suite.ts';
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

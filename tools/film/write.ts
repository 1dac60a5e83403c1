// Films a few seconds of each table in the production build, for the top of the README.
import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { builtGame, ROOT } from '../../tests/bench/builds.ts';
import { serveSlowly } from '../../tests/bench/meter/slow-server.ts';
import { BROWSER_FLAGS, findBrowser } from '../../tests/browser.ts';
import { animatedWebp } from './animated-webp.ts';
import { type BigMoment, bigMoments, openAt, playOut } from './moments.ts';
import { passTime } from './virtual-time.ts';

const FILE = 'docs/images/play.webp';
const SCREEN = { viewport: { width: 1120, height: 700 }, hasTouch: true, serviceWorkers: 'block' } as const;
const [WIDTH, HEIGHT] = [640, 400];
const FRAME_MS = 100;
/** Of a longer moment, only the end is kept. */
const LONGEST_MS = 4400;
const AFTERWARDS_MS = 400;
const MOST_BYTES = 2_000_000;
/** Tried in turn, until the picture is small enough. */
const QUALITIES = [54, 46, 38, 30, 22, 14];

async function film(page: Page, site: string, moment: BigMoment): Promise<Buffer[]> {
  const frames: Buffer[] = [];
  async function keep(draw: () => Promise<void>): Promise<void> {
    await draw();
    const picture = await page.screenshot({ type: 'jpeg', quality: 95 });
    frames.push(await sharp(picture).resize(WIDTH, HEIGHT).png({ compressionLevel: 1 }).toBuffer());
  }
  await openAt(page, site, moment);
  await keep(() => passTime(page, FRAME_MS));
  await playOut(page, moment, FRAME_MS, keep);
  for (let ms = 0; ms < AFTERWARDS_MS; ms += FRAME_MS) await keep(() => passTime(page, FRAME_MS));
  return frames.slice(-LONGEST_MS / FRAME_MS);
}

async function animate(frames: Buffer[]): Promise<Buffer> {
  for (const quality of QUALITIES) {
    const stills = await Promise.all(frames.map((frame) => sharp(frame).webp({ quality }).toBuffer()));
    const picture = animatedWebp(stills, WIDTH, HEIGHT, FRAME_MS);
    if (picture.length <= MOST_BYTES) return picture;
  }
  throw new Error(`${frames.length} frames do not fit in ${MOST_BYTES} bytes.`);
}

const server = await serveSlowly(await builtGame());
const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
const frames: Buffer[] = [];
try {
  for (const moment of await bigMoments()) {
    const page = await browser.newPage(SCREEN);
    frames.push(...(await film(page, `http://${server.host}/`, moment)));
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
const picture = await animate(frames);
writeFileSync(`${ROOT}/${FILE}`, picture);
console.log(`${FILE}: ${frames.length} frames, ${picture.length} bytes`);

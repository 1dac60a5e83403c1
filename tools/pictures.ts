// Photographs each table in the production build, without its HUD. index.html shows these while the game loads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { TABLES } from '../src/tables/headless.ts';
import { builtGame, ROOT } from '../tests/bench/builds.ts';
import { serveSlowly } from '../tests/bench/meter/slow-server.ts';
import { untilMarked } from '../tests/bench/meter/staged.ts';
import { BROWSER_FLAGS, findBrowser } from '../tests/browser.ts';

const FOLDER = 'assets/pictures';
/** Every first visit pays for one, so they are small and soft. */
const SHAPES = {
  tall: { viewport: { width: 390, height: 844 }, width: 300 },
  wide: { viewport: { width: 1280, height: 720 }, width: 640 },
};
const QUALITY = 30;

/** The HUD's panes are all that is drawn without indices. */
const WITHOUT_HUD = 'WebGL2RenderingContext.prototype.drawArrays = () => {};';

const server = await serveSlowly(await builtGame());
const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
mkdirSync(`${ROOT}/${FOLDER}`, { recursive: true });
try {
  for (const { id } of TABLES) {
    for (const [shape, { viewport, width }] of Object.entries(SHAPES)) {
      const page = await browser.newPage({
        viewport,
        hasTouch: shape === 'tall',
        isMobile: shape === 'tall',
        reducedMotion: 'reduce',
      });
      await page.addInitScript(WITHOUT_HUD);
      await page.goto(`http://${server.host}/?table=${id}&seed=picture`);
      await untilMarked(page, 'playable');
      const picture = await sharp(await page.screenshot())
        .resize(width)
        .avif({ quality: QUALITY, effort: 9, chromaSubsampling: '4:2:0' })
        .toBuffer();
      const file = `${FOLDER}/${id}-${shape}.avif`;
      writeFileSync(`${ROOT}/${file}`, picture);
      console.log(`${file}: ${picture.length} bytes`);
      await page.close();
    }
  }
} finally {
  await browser.close();
  server.close();
}

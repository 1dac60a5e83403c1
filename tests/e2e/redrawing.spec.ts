import { activate } from './support/input.ts';
import { moves, turn } from './support/mirror.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, frames, open, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

/** Time then moves only by `pass`, and `drawnShares` lists how much of the screen each frame drew. */
function takeOverTime() {
  let now = performance.now();
  performance.now = () => now;
  window.drawnShares = [];
  const { scissor } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.scissor = function (x, y, width, height) {
    window.drawnShares.push((width * height) / (this.canvas.width * this.canvas.height));
    scissor.call(this, x, y, width, height);
  };
  window.pass = async (ms, count) => {
    for (const last = window.drawnShares.length + count; window.drawnShares.length < last; ) {
      now += ms;
      await new Promise(requestAnimationFrame);
    }
  };
}

for (const table of TABLE_IDS) {
  test(`${table}: drawing only what moved gives the picture that drawing everything gives`, async ({ page }) => {
    await open(page, { table, seed: 'redrawing', speed: 'fast' });
    await page.evaluate(takeOverTime);
    const setMotion = async (reducedMotion) => {
      await page.emulateMedia({ reducedMotion });
      await frames(page);
    };
    const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    await setMotion('no-preference');
    await activate(moves(page).first());
    await page.evaluate(() => window.pass(700, 2));
    await turn(page);
    await page.evaluate(() => window.pass(400, 8));
    // The frost catches up within eight frames.
    await page.evaluate(() => window.pass(0, 9));
    const patched = await picture();
    const shares = await page.evaluate(() => window.drawnShares);
    expect(shares.filter((share) => share > 0 && share < 0.8).length, 'frames drawn in part').toBeGreaterThan(2);

    await setMotion('reduce');
    await setMotion('no-preference');
    expect((await picture()) === patched, 'the same picture').toBe(true);
  });
}

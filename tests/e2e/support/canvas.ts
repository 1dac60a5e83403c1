import sharp from 'sharp';
import { hasTag, PIXELS } from './drawing.ts';
import { frames } from './test.ts';
import { passTime } from './time.ts';

/** Runs in the page before the game does, and notes what the game asks of the browser's canvases. */
function installSpy() {
  const spy = { draws: 0, uploads: 0, words: [], smallestType: Number.POSITIVE_INFINITY, matrices: {} };
  window.spy = spy;
  const watch = ({ prototype }, method, note) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      const result = original.apply(this, args);
      note.call(this, args, result);
      return result;
    };
  };

  const Gl = WebGL2RenderingContext;
  const uniformNames = new WeakMap();
  for (const method of ['drawElements', 'drawArrays']) watch(Gl, method, () => spy.draws++);
  for (const method of ['texImage2D', 'texSubImage2D', 'texStorage2D']) watch(Gl, method, () => spy.uploads++);
  watch(Gl, 'getUniformLocation', ([, name], place) => place && uniformNames.set(place, name));
  watch(Gl, 'uniformMatrix4fv', ([place, , values]) => {
    spy.matrices[uniformNames.get(place)] = [...values];
  });
  for (const Context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    watch(Context, 'fillText', function ([words]) {
      const pixels = Number(this.font.match(/([\d.]+)px/)[1]) * this.getTransform().d;
      spy.words.push(words);
      spy.smallestType = Math.min(spy.smallestType, pixels / devicePixelRatio);
    });
  }
}

/** Call before opening the page. All else in this file needs it. */
export const spyOnCanvas = (page) => page.addInitScript(installSpy);

export const spied = (page, name) => page.evaluate((key) => window.spy[key], name);

/** The text painted since the last call. */
export async function newlyPainted(page) {
  await frames(page);
  return page.evaluate(() => window.spy.words.splice(0).join(' '));
}

/** How many draw calls and texture uploads the game makes as time passes. This needs `controlTimers`. */
export async function workOverTime(page, game = page) {
  const counts = () => game.evaluate(() => [window.spy.draws, window.spy.uploads]);
  const before = await counts();
  await passTime(page);
  const [draws, uploads] = (await counts()).map((count, index) => count - before[index]);
  return { draws, uploads };
}

/** The canvas's own pixels as [red, green, blue], within a rectangle of CSS pixels, at every `step`th pixel. */
export async function pixelsOf(page, rect = { x: 0, y: 0, ...page.viewportSize() }, step = 4) {
  if (!hasTag(PIXELS)) throw new Error('Only a test with the PIXELS tag has a picture.');
  await frames(page);
  // A script cannot read a frame once it has been shown.
  const style = 'body > :not(#game), #game > :not(canvas) { opacity: 0 !important }';
  const bytes = await sharp(await page.screenshot({ clip: rect, style, caret: 'initial' }))
    .resize(Math.floor(rect.width / step), Math.floor(rect.height / step), { kernel: 'nearest', fit: 'fill' })
    .removeAlpha()
    .raw()
    .toBuffer();
  return Array.from({ length: bytes.length / 3 }, (_, index) => [...bytes.subarray(index * 3, index * 3 + 3)]);
}

export const shareOf = (pixels, matches) => pixels.filter(matches).length / pixels.length;

/** The share of pixels that an eye would call changed. */
export function difference(before, after) {
  return shareOf(before, (pixel, index) =>
    pixel.some((value, channel) => Math.abs(value - after[index][channel]) > 12),
  );
}

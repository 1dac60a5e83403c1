import { test } from '@playwright/test';

// WebGL runs on the CPU, where drawing would be most of what a test costs. So the game draws only as much as a test's
// tags ask for. It does not know: all of this is done to the browser.

/** The test looks at the picture. */
export const PIXELS = '@pixels';
/** The test is about frames, or about all that is painted in a game. */
export const EVERY_FRAME = '@every-frame';

export const hasTag = (tag) => test.info().tags.includes(tag);

/** Runs in the page. Shaders are still compiled and a frame makes all its calls, but those that fill pixels do nothing. */
function skipPixels() {
  const gl = WebGL2RenderingContext.prototype;
  for (const method of ['clear', 'drawArrays', 'drawElements', 'blitFramebuffer', 'generateMipmap'])
    gl[method] = () => {};
  const { texImage2D } = gl;
  gl.texImage2D = function (...args) {
    // A panel's canvas gets its pixels only when it is read.
    if (!args.at(-1)?.getContext) texImage2D.apply(this, args);
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind !== 'webgl2') return getContext.call(this, kind, options);
    this.style.opacity = '0';
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

/** Runs in the page. Once it is playable it gets two frames a second, and those that the test asks for by `frames`. */
function skipFrames() {
  const { requestAnimationFrame, setTimeout } = window;
  const waiting = new Map();
  let lastId = 0;
  let isScheduled = false;
  window.nextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame((time) => {
        resolve();
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
      }),
    );
  function scheduledFrame() {
    isScheduled = false;
    window.nextFrame();
  }
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    const isPlayable = performance.getEntriesByName('playable').length > 0;
    if (!isScheduled) setTimeout(scheduledFrame, isPlayable ? 500 : 0);
    isScheduled = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
}

export async function limitDrawing(context) {
  if (!hasTag(PIXELS)) await context.addInitScript(skipPixels);
  if (!hasTag(EVERY_FRAME)) await context.addInitScript(skipFrames);
}

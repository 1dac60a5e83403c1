export interface WebGlCounts {
  frames: number;
  draws: number;
  textureBytes: number;
}

export interface PlayableMark {
  /** From the start of navigation. */
  markMs: number;
  /** When the WebGL2 work queued before the mark had finished. */
  gpuDoneMs: number;
  /** The mark by the wall clock, to compare with the server's log. */
  epochMs: number;
  draws: number;
}

interface Probe {
  counts: WebGlCounts;
  playable: Promise<PlayableMark>;
  /** When an image marked `elementtiming` first reached the screen and filled a third of it. Null if none did. */
  pictureMs(): number | null;
  holdFrames(): void;
  resumeFrames(): void;
}

interface ElementTiming extends PerformanceEntry {
  renderTime: number;
  intersectionRect: DOMRectReadOnly;
}

declare global {
  interface Window {
    meterProbe: Probe;
  }
}

type Gl = WebGLRenderingContext | WebGL2RenderingContext;
type Listener<Owner> = (owner: Owner, args: unknown[], method: string) => void;
type Method<Owner> = (this: Owner, ...args: unknown[]) => unknown;

/** What the meter reads of a texture's source: a typed array, an image, a canvas, a video or a video frame. */
interface PixelSource {
  width: number;
  height: number;
  videoWidth?: number;
  videoHeight?: number;
  displayWidth?: number;
  displayHeight?: number;
  byteLength?: number;
  BYTES_PER_ELEMENT?: number;
}

/** Counts WebGL work and watches for the mark. It is sent to the page as text, so it can use no value from outside. */
function installProbe(): void {
  const counts: WebGlCounts = { frames: 0, draws: 0, textureBytes: 0 };
  const contexts = new Set<Gl>();
  const requestNativeFrame = requestAnimationFrame.bind(window);
  let heldFrames: FrameRequestCallback[] | null = null;
  let lastFrameTime: CSSNumberish | null | undefined;
  let isMarked = false;
  let pictureMs: number | null = null;

  function afterCalls<Owner extends object>(prototype: Owner, pattern: RegExp, listener: Listener<Owner>): void {
    const methods = prototype as Record<string, Method<Owner>>;
    for (const name of Object.keys(methods).filter((key) => pattern.test(key))) {
      const original = methods[name] as Method<Owner>;
      methods[name] = function (...args) {
        const result = original.apply(this, args);
        listener(this, args, name);
        return result;
      };
    }
  }

  function countDraw(gl: Gl): void {
    counts.draws++;
    contexts.add(gl);
    // The timeline's clock is constant within a frame, so frames are told apart without a loop of our own.
    if (lastFrameTime !== document.timeline.currentTime) counts.frames++;
    lastFrameTime = document.timeline.currentTime;
  }

  function texelsInArguments(args: unknown[], method: string): number {
    const is3D = method.endsWith('3D');
    const widthAt = method.includes('Sub') ? (is3D ? 5 : 4) : 3;
    return Number(args[widthAt]) * Number(args[widthAt + 1]) * (is3D ? Number(args[widthAt + 2]) : 1);
  }

  function texelsInSource(source: PixelSource): number {
    const width = source.videoWidth ?? source.displayWidth ?? source.width;
    return width * (source.videoHeight ?? source.displayHeight ?? source.height);
  }

  function countUpload(_gl: Gl, args: unknown[], method: string): void {
    const source = args.find((arg) => arg && typeof arg === 'object') as PixelSource | undefined;
    if (!source) return;
    // Only the long forms of these calls state a size.
    const texels = args.length > 7 ? texelsInArguments(args, method) : texelsInSource(source);
    const rgbaBytes = method.startsWith('compressed') ? Infinity : texels * 4 * (source.BYTES_PER_ELEMENT ?? 1);
    counts.textureBytes += Math.min(source.byteLength ?? Infinity, rgbaBytes);
  }

  function holdFrames(): void {
    heldFrames = [];
  }

  function resumeFrames(): void {
    for (const callback of heldFrames ?? []) requestNativeFrame(callback);
    heldFrames = null;
  }

  async function finishQueuedWork(gl: WebGL2RenderingContext): Promise<void> {
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
      await new Promise((wake) => setTimeout(wake, 5));
    }
  }

  async function readMark(): Promise<PlayableMark> {
    const markMs = (performance.getEntriesByName('playable')[0] as PerformanceEntry).startTime;
    const { draws } = counts;
    for (const gl of [...contexts]) if (gl instanceof WebGL2RenderingContext) await finishQueuedWork(gl);
    return { markMs, draws, gpuDoneMs: performance.now(), epochMs: performance.timeOrigin + markMs };
  }

  new PerformanceObserver((list) => {
    for (const { name, renderTime, intersectionRect: seen } of list.getEntries() as ElementTiming[])
      if (name === 'image-paint' && renderTime && 3 * seen.width * seen.height >= innerWidth * innerHeight)
        pictureMs ??= renderTime;
  }).observe({ type: 'element' });
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    afterCalls<Gl>(prototype, /^draw(Arrays|Elements|RangeElements)/, countDraw);
    afterCalls<Gl>(prototype, /^(tex|compressedTex)(Sub)?Image[23]D$/, countUpload);
  }
  window.requestAnimationFrame = (callback) =>
    requestNativeFrame((time) => (heldFrames ? heldFrames.push(callback) : callback(time)));

  const playable = new Promise<PlayableMark>((resolve) => {
    afterCalls(Performance.prototype, /^mark$/, (_performance, [name]) => {
      if (name !== 'playable' || isMarked) return;
      isMarked = true;
      // The screenshot then shows what had been drawn by the mark, which exposes a mark made too early.
      holdFrames();
      resolve(readMark());
    });
  });
  window.meterProbe = { counts, playable, pictureMs: () => pictureMs, holdFrames, resumeFrames };
}

/** Runs before the page's own scripts. tsx wraps named functions in calls to `__name`, which the page lacks. */
export const PROBE_SCRIPT = `{ const __name = (named) => named; (${installProbe})(); }`;

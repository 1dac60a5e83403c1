export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** The canvas as the player has it. Lengths are CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
  readonly safeArea: Insets;
  /** The browser's zoom, as far as a page can tell it. */
  readonly pageZoom: number;
  /** The browser's default font size, over the usual 16 pixels. */
  readonly fontScale: number;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

const USUAL_FONT_SIZE = 16;
/** A window's borders, and the rounding of its size, change a ratio by less than this. */
const TOLERANCE = 0.03;

type Extent = Pick<Viewport, 'width' | 'density'>;

const isAboutOne = (ratio: number): boolean => Math.abs(ratio - 1) < TOLERANCE;

/**
 * No browser tells a page its zoom. Chromium and Safari give it away by leaving the window's outer size unzoomed, which is
 * `windowRatio`. In Firefox and in an iframe, only a change shows: the same device pixels, at another density.
 */
export function pageZoomOf(windowRatio: number, now: Extent, before?: Extent & Pick<Viewport, 'pageZoom'>): number {
  if (!isAboutOne(windowRatio)) return windowRatio;
  if (!before) return 1;
  if (now.density === before.density) return before.pageZoom;
  const isSameWindow = isAboutOne((now.width * now.density) / (before.width * before.density));
  return isSameWindow ? (before.pageZoom * now.density) / before.density : 1;
}

/** Toolbars take from the height and side panels from the width, so the lesser ratio is the truer. */
function windowRatio(): number {
  return (window === top && Math.min(outerWidth / innerWidth, outerHeight / innerHeight)) || 1;
}

/** Babylon watches neither size nor density. Calls back on each change, and returns the viewport as it is now. */
export function watchViewport(canvas: HTMLCanvasElement, onChange: (viewport: Viewport) => void): Viewport {
  // Safe areas can only be read through CSS. This element fills the safe area, so it also resizes when they change.
  const probe = document.createElement('div');
  probe.style.cssText = `position:absolute;inset:0;visibility:hidden;padding:${['top', 'right', 'bottom', 'left']
    .map((edge) => `env(safe-area-inset-${edge})`)
    .join(' ')}`;
  // This one resizes with the browser's default font.
  const letter = document.createElement('div');
  letter.style.cssText = 'font-size:medium;width:1em;height:1em';
  probe.append(letter);
  canvas.after(probe);

  function measure(before?: Viewport): Viewport {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    const extent = { width: Math.max(1, canvas.clientWidth), density: devicePixelRatio };
    return {
      ...extent,
      height: Math.max(1, canvas.clientHeight),
      pageZoom: pageZoomOf(windowRatio(), extent, before),
      fontScale: Number.parseFloat(getComputedStyle(letter).fontSize) / USUAL_FONT_SIZE,
      safeArea: {
        top: Number.parseFloat(paddingTop),
        right: Number.parseFloat(paddingRight),
        bottom: Number.parseFloat(paddingBottom),
        left: Number.parseFloat(paddingLeft),
      },
    };
  }

  let current = measure();
  function check(): void {
    const next = measure(current);
    if (JSON.stringify(next) === JSON.stringify(current)) return;
    current = next;
    onChange(next);
  }

  // Moving to a screen of another density changes no size.
  function watchDensity(): void {
    const listener = (): void => {
      check();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', listener, { once: true });
  }

  const observer = new ResizeObserver(check);
  for (const each of [probe, letter]) observer.observe(each);
  watchDensity();
  return current;
}

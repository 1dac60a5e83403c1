export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Insets {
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
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Babylon watches neither size nor density. Calls back on each change, and returns the viewport as it is now. */
export function watchViewport(canvas: HTMLCanvasElement, onChange: (viewport: Viewport) => void): Viewport {
  // Safe areas can only be read through CSS. This element fills the safe area, so it also resizes when they change.
  const probe = document.createElement('div');
  probe.style.cssText = `position:absolute;inset:0;visibility:hidden;padding:${['top', 'right', 'bottom', 'left']
    .map((edge) => `env(safe-area-inset-${edge})`)
    .join(' ')}`;
  canvas.after(probe);

  function measure(): Viewport {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    return {
      width: Math.max(1, canvas.clientWidth),
      height: Math.max(1, canvas.clientHeight),
      density: devicePixelRatio,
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
    const next = measure();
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

  new ResizeObserver(check).observe(probe);
  watchDensity();
  return current;
}

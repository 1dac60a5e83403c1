import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useRedraw } from './hooks.ts';

const SHARE = { min: 0.25, usual: 0.55, max: 0.8, keyStep: 0.05 } as const;
const BANNER_HEIGHT = 'calc(3rem + env(safe-area-inset-top))';

export interface Dock {
  readonly side: 'right' | 'bottom';
  /** There is room for the chart, the timeline and one more pane at once. */
  readonly isRoomy: boolean;
  readonly panelStyle: string;
  readonly bannerStyle: string;
  readonly splitter: JSX.Element;
}

/** Shares the window between the game, the panel and the banner. The canvas follows `game`, so nothing is covered. */
export function useDock(game: HTMLElement, isOpen: boolean, hasBanner: boolean): Dock {
  const [chosen, setChosen] = useState<number>();
  const redraw = useRedraw();
  const side = innerWidth > innerHeight ? 'right' : 'bottom';
  const whole = side === 'right' ? innerWidth : innerHeight;
  const share = chosen ?? (innerWidth >= 1000 ? SHARE.usual : 0.48);
  const size = isOpen ? Math.round(whole * share) : 0;
  const [right, bottom] = side === 'right' ? [size, 0] : [0, size];
  const resize = (to: number): void => setChosen(Math.min(SHARE.max, Math.max(SHARE.min, to)));

  useEffect(() => {
    addEventListener('resize', redraw);
    return () => removeEventListener('resize', redraw);
  }, [redraw]);
  useLayoutEffect(() => {
    game.style.inset = `${hasBanner ? BANNER_HEIGHT : 0} ${right}px ${bottom}px 0`;
  }, [game, hasBanner, right, bottom]);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    resize(share + direction * SHARE.keyStep);
  }

  return {
    side,
    isRoomy: (right || innerWidth) >= 620 && (bottom || innerHeight) >= 600,
    panelStyle: `${side === 'right' ? 'width' : 'height'}:${size}px`,
    bannerStyle: `right:${right}px;height:${BANNER_HEIGHT}`,
    splitter: (
      <hr
        class="splitter"
        tabIndex={0}
        aria-label="Size of the inspector"
        aria-orientation={side === 'right' ? 'vertical' : 'horizontal'}
        aria-valuenow={Math.round(share * 100)}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          if (currentTarget.hasPointerCapture(pointerId)) resize(1 - (side === 'right' ? clientX : clientY) / whole);
        }}
      />
    ),
  };
}

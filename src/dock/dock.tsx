import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import './dock.css';
import { PALETTE } from './palette.ts';
import { createSignal, useChanges, useRedraw } from './redraw.ts';

const SHARE = { min: 0.25, max: 0.8, keyStep: 0.05 } as const;
const BANNER_HEIGHT = 'calc(3rem + env(safe-area-inset-top))';

export interface Dock {
  readonly side: 'right' | 'bottom';
  /** There is room for several panes at once. */
  readonly isRoomy: boolean;
  /** It also sets `--beside`, the length that the panel leaves. */
  readonly panelStyle: string;
  readonly bannerStyle: string;
  readonly splitter: JSX.Element;
}

export interface DockOptions {
  /** As in "the inspector". */
  readonly name: string;
  readonly isOpen: boolean;
  readonly hasBanner?: boolean;
  /** Of the length that there is to share, until the splitter is moved. */
  usualShare(side: Dock['side'], whole: number): number;
}

/** What each panel takes from the game. The first lies along the window's edge, and the next beside it. */
const claims = new Map<string, { readonly size: number; readonly hasBanner: boolean }>();
const claimed = createSignal();

/** The element that a panel is drawn in. */
export function addDockRoot(id: string): HTMLElement {
  const root = Object.assign(document.createElement('div'), { id, className: 'dock' });
  root.style.cssText = PALETTE;
  return document.body.appendChild(root);
}

function sizeBefore(name?: string): number {
  const own = [...claims.keys()].indexOf(name ?? '');
  return [...claims.values()].slice(0, own < 0 ? undefined : own).reduce((sum, { size }) => sum + size, 0);
}

/** Shares the window between the game, the panel and the banner. The canvas follows `game`, so nothing is covered. */
export function useDock(game: HTMLElement, { name, isOpen, hasBanner = false, usualShare }: DockOptions): Dock {
  const [chosen, setChosen] = useState<number>();
  const redraw = useRedraw();
  const side = innerWidth > innerHeight ? 'right' : 'bottom';
  const offset = sizeBefore(name);
  const whole = (side === 'right' ? innerWidth : innerHeight) - offset;
  const share = chosen ?? usualShare(side, whole);
  const size = isOpen ? Math.round(whole * share) : 0;
  const [right, bottom] = side === 'right' ? [size, 0] : [0, size];
  const resize = (to: number): void => setChosen(Math.min(SHARE.max, Math.max(SHARE.min, to)));

  useEffect(() => {
    addEventListener('resize', redraw);
    return () => removeEventListener('resize', redraw);
  }, [redraw]);
  useChanges(claimed);
  useLayoutEffect(() => {
    claims.set(name, { size, hasBanner });
    const top = [...claims.values()].some((claim) => claim.hasBanner) ? BANNER_HEIGHT : 0;
    game.style.inset = `${top} ${side === 'right' ? `${sizeBefore()}px 0` : `0 ${sizeBefore()}px`} 0`;
    claimed.tell();
  }, [game, hasBanner, side, size]);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    resize(share + direction * SHARE.keyStep);
  }

  return {
    side,
    isRoomy: (right || innerWidth) >= 620 && (bottom || innerHeight) >= 600,
    panelStyle: `${side === 'right' ? 'width' : 'height'}:${size}px;${side}:${offset}px;--beside:${whole - size}px`,
    bannerStyle: `right:${side === 'right' ? sizeBefore() : 0}px;height:${BANNER_HEIGHT}`,
    splitter: (
      <hr
        class="splitter"
        tabIndex={0}
        aria-label={`Size of the ${name}`}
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

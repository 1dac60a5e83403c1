import type { Clock } from '../play/clock.ts';
import type { Pacer } from './pacer.ts';

/** Stops time, drawing and input. Returns a function that ends this freeze; play goes on once all have ended. */
export type Freeze = () => () => void;

/** `game` holds the canvas and the page mirror. */
export function createFreeze(game: HTMLElement, clock: Clock, pacer: Pacer): Freeze {
  const freezes = new Set<symbol>();
  let focused: Element | null = null;

  return () => {
    const freeze = Symbol('freeze');
    const releases = [clock.hold(), pacer.suspend()];
    if (freezes.size === 0) focused = document.activeElement;
    freezes.add(freeze);
    // Nothing is drawn, so a move made now would be made blind.
    game.inert = true;
    return () => {
      for (const release of releases) release();
      if (!freezes.delete(freeze) || freezes.size > 0) return;
      game.inert = false;
      // An inert element loses focus. It gets it back, unless the player has since put it elsewhere.
      const isFocusFree = document.hasFocus() && document.activeElement === document.body;
      if (isFocusFree && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    };
  };
}

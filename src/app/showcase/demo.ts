import type { TourStop } from '../../rooms/loaded-room.ts';
import { afterUnbraked, isBraked } from '../brake.ts';
import type { StandIn } from '../stand-ins.ts';
import type { Venue } from './door.ts';
import type { Gallery } from './gallery.ts';
import type { Playbill } from './playbill.ts';
import { startTour, type Tour } from './tour.ts';

export const DEMO_MS = { idle: 60_000, betweenGames: 9000 } as const;
export const INVITATION = { text: 'This is a demo. Tap or press any key to play.' };
/** A screen reader sends a click alone. */
const TAKING_OVER = ['pointerdown', 'keydown', 'wheel', 'click'];

export interface Demo {
  /** Whether it is playing itself, or will again when its visitor leaves. */
  isOn(): boolean;
  /** Every visitor is to find what is now on show, which a designer's file has changed. */
  adopt(): void;
  tourStop(): TourStop | undefined;
  start(): void;
  /** Goes back to the player's own game. */
  stop(): void;
}

/** `onReturn` clears away whatever a visitor left open. */
export function createDemo(venue: Venue, gallery: Gallery, playbill: Playbill, onReturn: () => void): Demo {
  const { app, standIns } = venue;
  let restore: (() => void) | undefined;
  let listening: AbortController | undefined;
  let tour: Tour | undefined;
  let cancel: (() => void) | undefined;

  function later(ms: number, action: () => void): void {
    cancel?.();
    cancel = afterUnbraked(ms, action);
  }

  const autoplay: StandIn['autoplay'] = {
    // A table lists the strategy that it would show off first.
    strategy: (table) => Object.keys(table.strategies)[0],
    onOver: () => tour && later(DEMO_MS.betweenGames, () => app.send({ type: 'newMatch' })),
  };

  /** Each is a stand-in of its own, and so starts with a fresh game and all that the owner chose. */
  function seat(next: 'itself' | 'visitor' | 'owner'): void {
    cancel?.();
    if (next !== 'visitor') restore?.();
    tour?.end();
    tour = next === 'itself' ? startTour(venue, gallery) : undefined;
    if (next === 'owner') standIns.leave('demo');
    else standIns.enter({ kind: 'demo', options: { demo: '' }, autoplay: tour && autoplay });
    app.send({ type: 'close' });
    app.send({ type: tour ? 'notify' : 'dismiss', notice: INVITATION });
  }

  function playItself(): void {
    onReturn();
    seat('itself');
  }

  function onInput(event: Event): void {
    if (tour) {
      // The click that ends the tap on Start Demo is not a visitor's: theirs would have begun with a pointerdown.
      if (!TAKING_OVER.includes(event.type) || (event.type === 'click' && event.target === venue.stage.canvas)) return;
      if ((event as KeyboardEvent).repeat || isBraked()) return;
      // The gesture that takes over must not also make the first move.
      event.stopPropagation();
      if (event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key)) event.preventDefault();
      seat('visitor');
      playbill.brief();
    }
    later(DEMO_MS.idle, playItself);
  }

  return {
    isOn: () => !!listening,
    adopt(): void {
      if (listening) restore = playbill.mark();
      // A scenario's description would hold the clock, unseen behind the tour.
      if (tour) app.send({ type: 'close' });
    },
    tourStop: () => tour?.stop(),
    start(): void {
      listening ??= new AbortController();
      for (const type of [...TAKING_OVER, 'pointermove'])
        addEventListener(type, onInput, { capture: true, signal: listening.signal });
      restore = playbill.mark();
      playItself();
    },
    stop(): void {
      listening?.abort();
      listening = undefined;
      seat('owner');
      restore = undefined;
    },
  };
}

// Joins the tour of whichever room is on show to the demo, the screen and the host page.
import type { DemoInput } from '../../modes/demo/machine.ts';
import type { TourActor } from '../../modes/demo/tour.ts';
import { onTakeover, type TourControls } from '../../modes/demo/visitors.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import { takeTourCamera } from '../../rooms/tour/camera.ts';
import { plainTour, type Tour, tourOf } from '../../rooms/tour/tour.ts';
import { tellHost } from '../../site/host.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen } from '../../ui/widget.ts';
import type { System } from '../system.ts';
import { type TourOnShow, tourScreen } from './overlays.ts';

export interface Touring {
  readonly input: Pick<DemoInput, 'tour' | 'onTakeover'>;
  /** Undefined unless the tour has the camera out of the seat. */
  screen(shape: Shape, more: Pick<TourOnShow, 'problem' | 'walk'>): Screen | undefined;
  /** Has the stops that a designer gave checked for the report, which is drawn again once they have been. */
  review(): void;
}

export function createTouring({ app, stage, pageClock, redraw }: System, switcher: RoomSwitcher): Touring {
  const actor = (): TourActor | undefined => app.system.get('tour');
  const tours = new WeakMap<LoadedRoom, Tour | undefined>();
  let onChosen: (() => void) | undefined;

  async function awaitTour(room: LoadedRoom, planning: Promise<Tour>): Promise<void> {
    const tour = await planning.catch((error) => {
      // Offline, the survey may not load. The table is still worth showing.
      console.warn(error);
      return plainTour(room);
    });
    tours.set(room, tour);
    if (room === switcher.room()) onChosen?.();
    redraw();
  }

  /** The first call for a room starts the choosing. */
  function tourOnShow(): Tour | undefined {
    const room = switcher.room();
    if (!tours.has(room)) {
      const tour = tourOf(room);
      tours.set(room, tour instanceof Promise ? void awaitTour(room, tour) : tour);
    }
    return tours.get(room);
  }

  const controls: TourControls = {
    areOnShow: () => actor()?.getSnapshot().hasTag('seated') === false,
    step: (type) => actor()?.send({ type }),
  };

  function placeAt(stop: number): TourOnShow['place'] {
    const shots = tourOnShow()?.shots;
    return shots && { stop, stops: shots.length, caption: shots[stop]?.caption };
  }

  return {
    input: {
      onTakeover: (callback) => onTakeover(stage.canvas, pageClock.isHeld, controls, callback),
      tour: {
        stopCount: () => tourOnShow()?.shots.length,
        takeCamera(onChange) {
          const camera = takeTourCamera(stage, switcher, pageClock, tourOnShow);
          const unbind = switcher.onChange(onChange);
          onChosen = onChange;
          function release(): void {
            onChosen = undefined;
            unbind();
            camera.release();
          }
          return { ...camera, release };
        },
        announce(stop): void {
          const place = placeAt(stop);
          if (place) tellHost({ type: 'tourStop', ...place, stop: stop + 1 });
        },
      },
    },
    screen(shape, more) {
      if (!controls.areOnShow()) return undefined;
      const play = (): void => app.getSnapshot().children.demo?.send({ type: 'takeover' });
      const place = placeAt(actor()?.getSnapshot().context.stop ?? 0);
      const room = switcher.room();
      // A model that stands behind the table has no floor to walk on.
      const walk = room.arrangement?.layout.isBackdrop ? undefined : more.walk;
      const description = room.arrangement?.design.settings.description;
      return tourScreen(shape, { ...more, walk, room, description, place, step: controls.step, play });
    },
    review(): void {
      if (switcher.room().stops.length) tourOnShow();
    },
  };
}

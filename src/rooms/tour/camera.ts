import { Clamp } from '@babylonjs/core/pure.js';
import type { Clock } from '../../play/clock.ts';
import type { CameraView } from '../../stage/camera.ts';
import type { Stage } from '../../stage/stage.ts';
import { createVeil, type Veil } from '../../stage/staging/veil.ts';
import { easeInOut } from '../../stage/tweens.ts';
import type { RoomSwitcher } from '../room-switcher.ts';
import { cameraViewFrom } from '../viewpoints.ts';
import type { Flight } from './flights.ts';
import { driftedEye, type Tour } from './tour.ts';

const DIP_MS = { out: 350, in: 650 };
/** While the stops are being chosen, the title stands over the table, which is dimmed this much. */
const WAITING_SHADE = 0.6;
/** By then the title has come in. The picture then stands still, since on a slow device drawing would starve the choosing. */
const STILL_AFTER_MS = 600;

export interface TourCamera {
  /** Past the last stop is the player's seat. It will stay for `ms`. */
  moveTo(stop: number, ms: number): void;
  release(): void;
}

/** The camera's way to a stop, and its stay there. */
interface Leg {
  readonly tour: Tour;
  readonly stop: number;
  readonly since: number;
  readonly ms: number;
  /** The last frame before it. */
  readonly from?: Frame;
  /** It is settled in the first frame. Null is a dip to black. */
  flight?: Flight | null;
}

interface Frame {
  readonly view: CameraView;
  /** From 0 to 1, which is black. */
  readonly shade: number;
  readonly leg?: Leg;
}

/** `tourOnShow` gives nothing while the stops are being chosen. */
export function takeTourCamera(
  stage: Stage,
  switcher: Pick<RoomSwitcher, 'controlCamera'>,
  clock: Pick<Clock, 'now'>,
  tourOnShow: () => Tour | undefined,
): TourCamera {
  let leg: Leg | undefined;
  let last: Frame | undefined;
  let veil: Veil | undefined;
  let waitingSince: number | undefined;
  let resume: (() => void) | undefined;

  function viewAt({ tour, stop, ms }: Leg, elapsed: number, seat: CameraView): CameraView {
    const shot = tour.shots[stop];
    if (!shot) return seat;
    const eye = stage.isCalm() ? shot.eye : driftedEye(shot, Clamp(elapsed / ms));
    return cameraViewFrom({ ...shot, eye }, stage.viewport());
  }

  function flightOf(here: Leg, { view, shade, leg: before }: Frame, seat: CameraView): Flight | undefined {
    if (before?.tour !== here.tour || shade > 0) return undefined;
    const ends = [0, here.ms].map((elapsed) => viewAt(here, elapsed, seat));
    return here.tour.flight(view, ends, [before.stop, here.stop]);
  }

  function frameAt(seat: CameraView): Frame {
    // A copy, so that the stage knows that nobody is seated.
    if (!leg || leg.tour !== tourOnShow()) return { view: { ...seat }, shade: WAITING_SHADE };
    const [{ from }, elapsed] = [leg, clock.now() - leg.since];
    const view = viewAt(leg, elapsed, seat);
    if (!from || stage.isCalm()) return { view, shade: 0, leg };
    if (leg.flight === undefined) leg.flight = flightOf(leg, from, seat) ?? null;
    const { flight } = leg;
    if (flight) {
      const amount = elapsed / flight.ms;
      return { view: amount < 1 ? flight.viewAt(from.view, view, easeInOut(amount)) : view, shade: 0, leg };
    }
    // The room that the last frame showed may be gone.
    const outMs = from.leg && from.leg.tour !== leg.tour ? 0 : DIP_MS.out * (1 - from.shade);
    if (elapsed < outMs) return { ...from, shade: from.shade + elapsed / DIP_MS.out };
    return { view, shade: 1 - easeInOut(Clamp((elapsed - outMs) / DIP_MS.in)), leg };
  }

  function wait(): void {
    waitingSince ??= clock.now();
    if (clock.now() - waitingSince < STILL_AFTER_MS) stage.requestFrame();
    else resume ??= stage.suspend();
  }

  function stopWaiting(): void {
    resume?.();
    [resume, waitingSince] = [undefined, undefined];
  }

  switcher.controlCamera((seat) => {
    last = frameAt(seat);
    if (last.shade > 0) veil ??= createVeil(stage.table);
    veil?.show([0, 0, 0, last.shade]);
    if (!tourOnShow()) wait();
    else if (last.shade > 0) stage.requestFrame();
    return last.view;
  });

  return {
    release(): void {
      stopWaiting();
      veil?.dispose();
      switcher.controlCamera(undefined);
    },
    moveTo(stop, ms): void {
      const tour = tourOnShow();
      if (!tour) return;
      stopWaiting();
      // Each leg would otherwise hold on to all those before it.
      const from = last && { ...last, leg: last.leg && { ...last.leg, from: undefined } };
      leg = { tour, stop, ms, from, since: clock.now() };
      void tour.prepare(stop, stop + 1);
      stage.requestFrame();
    },
  };
}

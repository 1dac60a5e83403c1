// Makes the tour of a designer's room. It takes a survey, so it is done only for someone who wants the tour.
import { type AbstractMesh, Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import { sliced } from '../../play/slices.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Findings, TourStop } from '../loaded-room.ts';
import type { Layout } from '../model.ts';
import type { Survey } from '../survey/survey.ts';
import { chooseStops } from './choose.ts';
import { isAtTable, isClear } from './clearance.ts';
import { flightBetween } from './flights.ts';
import type { GivenStops } from './given.ts';
import { sizeOf } from './outside.ts';
import { reportFaults, usefulCameras } from './review.ts';
import { routeBetween } from './routes.ts';
import { studyOf } from './study.ts';
import { DRIFT, driftedEye, type Shot, type Tour } from './tour.ts';

/** With fewer cameras than this, chosen views join them. */
const CAMERAS_FOR_A_TOUR = 3;
/** In metres. The corners of the near plane stay within the margin that the camera keeps from everything. */
const LENS = { near: 0.08, margin: 0.15 };

export interface PlannedTour extends Tour {
  readonly inWorld: readonly TourStop[];
}

/** What a tour is made of. */
export interface TourSource {
  readonly meshes: readonly AbstractMesh[];
  readonly layout: Layout;
  /** The one in use. */
  readonly table: TablePlace;
  readonly given: GivenStops;
  /** What is wrong with the given stops is added to these. */
  readonly findings: Findings;
}

async function stopsOf(survey: Survey, { meshes, layout, given, findings }: TourSource): Promise<readonly TourStop[]> {
  if (given.areMeant) {
    await sliced(reportFaults(survey, given.stops, findings)).soon();
    return given.stops;
  }
  const study = await studyOf(survey, meshes);
  const cameras = await sliced(usefulCameras(survey, study, given.stops, findings)).soon();
  return cameras.length >= CAMERAS_FOR_A_TOUR
    ? cameras.map(({ view }) => view)
    : chooseStops(study, layout.tables, cameras);
}

export async function planTour(source: TourSource): Promise<PlannedTour> {
  const { layout, table } = source;
  const survey = await layout.survey();
  const stops = await stopsOf(survey, source);
  const [toWorld, toTable] = [tableToWorld(table), tableToWorld(table).invert()];
  const inTable = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, toTable);
  const inWorld = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, toWorld);
  const routes = new Map<string, readonly Vector3[] | undefined>();

  function isWayClear(eyes: readonly Vector3[]): boolean {
    if (eyes.some((eye) => layout.tables.some((each) => isAtTable(each, eye)))) return false;
    return eyes.slice(1).every((eye, index) => isClear(survey, at(eyes, index), eye, LENS.margin));
  }

  function shotOf({ eye, target, fov, subject, caption }: TourStop): Shot {
    const canDrift = (drift: number): boolean =>
      [0, 1].every((end) => isWayClear([eye, driftedEye({ eye, target, fov, drift }, end)]));
    return {
      ...{ eye: inTable(eye), target: inTable(target), fov, subject, caption },
      drift: [DRIFT, DRIFT / 2, DRIFT / 5].find(canDrift) ?? 0,
      near: LENS.near / table.radius,
    };
  }

  return {
    inWorld: stops,
    shots: stops.map(shotOf),
    extent: {
      middle: inTable(Vector3.Center(survey.core.min, survey.core.max)),
      radius: sizeOf(survey.core) / 2 / table.radius,
    },
    isIndoors: !!survey.cast(table.at.add(new Vector3(0, table.radius, 0)), Vector3.Up()),
    async prepare(from, to): Promise<void> {
      const [start, end] = [stops[from]?.eye, stops[to]?.eye];
      if (!start || !end || routes.has(`${from} ${to}`) || isWayClear([start, end])) return;
      const route = (await routeBetween(survey, start, end))?.map(inTable);
      routes.set(`${from} ${to}`, route).set(`${to} ${from}`, route?.toReversed());
    },
    flight(from, to, ends) {
      // The seat's own near plane cuts away what stands between it and the table, and a flight's would not.
      const seats = [[from], to].filter((_, end) => !stops[at(ends, end)]).flat();
      const overFelt = inWorld(new Vector3(0, 0.5, 0));
      if (seats.some(({ eye }) => !isClear(survey, overFelt, inWorld(eye), LENS.margin))) return undefined;
      return flightBetween(from, to, routes.get(ends.join(' ')), (eyes) => isWayClear(eyes.map(inWorld)));
    },
  };
}

// What is wrong with the views that a file came with.
import { Vector3 } from '@babylonjs/core/pure.js';
import type { Findings } from '../loaded-room.ts';
import type { Survey } from '../survey/survey.ts';
import type { GivenStop } from './given.ts';
import { isWithin } from './outside.ts';
import { type Candidate, facing, medianDistance, shareOf, sightOf } from './sight.ts';
import type { Study } from './study.ts';
import { surroundingsOf } from './surroundings.ts';

/** In metres. */
const CLOSE = 0.3;
/** Shares of the picture. */
const BLANK = { detail: 0.02, onePlane: 0.97, hiddenBacks: 0.5 };

interface Reviewed extends Candidate {
  readonly view: GivenStop;
  readonly fault?: string;
}

function reviewed(survey: Survey, view: GivenStop): Reviewed {
  const sight = sightOf(survey, view, CLOSE);
  const { hits, detail, hiddenBacks } = sight;
  const [first] = hits;
  const isOneWall =
    !!first &&
    Math.abs(first.normal.y) < 0.7 &&
    detail < BLANK.detail &&
    shareOf(hits, (hit) => facing(hit).dot(facing(first)) > 0.99) > BLANK.onePlane;
  // Whatever it was aimed at lies beyond.
  const isCutOff = isOneWall && medianDistance(hits) < 0.9 * Vector3.Distance(view.eye, view.target);
  if (surroundingsOf(survey, view.eye).isInWall) return { view, sight, fault: 'is inside a wall' };
  if (hiddenBacks > BLANK.hiddenBacks || isCutOff) return { view, sight, fault: 'is behind a wall' };
  return { view, sight };
}

/** A designer's own stops stay in the tour, whatever they show. */
export function* reportFaults(
  survey: Survey,
  stops: readonly GivenStop[],
  { assumed }: Findings,
): Generator<void, void> {
  for (const stop of stops) {
    const { fault } = reviewed(survey, stop);
    if (fault) assumed.push(`${stop.name} ${fault}. The tour stops there all the same.`);
    yield;
  }
}

/** Those of the file's cameras that are worth a stop. */
export function* usefulCameras(
  survey: Survey,
  { isInterior }: Study,
  cameras: readonly GivenStop[],
  { assumed }: Findings,
): Generator<void, Candidate[]> {
  const useful: Candidate[] = [];
  for (const camera of cameras) {
    const { sight, fault } = reviewed(survey, camera);
    const isBlank = sight.detail < BLANK.detail;
    // A room may be open on one side, as a stage is, and then its floor shows from outside.
    const seesFloor = sight.hits.some(
      (hit) => facing(hit).y > 0.7 && survey.cast(hit.point.add(facing(hit).scale(0.01)), Vector3.Up()),
    );
    const isShutOut = isInterior && !isWithin(survey.core, camera.eye, 0) && !seesFloor;
    const why = fault ?? (isShutOut ? 'is behind a wall' : isBlank && 'shows nothing');
    if (why && !camera.caption) assumed.push(`The camera ${camera.name} ${why}, so the tour leaves it out.`);
    else useful.push({ view: camera, sight });
    yield;
  }
  return useful;
}

// Every view of a model that a tour might take. It depends on the geometry alone, so it is made once for a survey.
import { sliced } from '../../play/slices.ts';
import type { Region } from '../survey/regions.ts';
import type { Survey } from '../survey/survey.ts';
import { closerViews, overviewOf } from './outside.ts';
import type { Candidate } from './sight.ts';
import { spotsOn, standingViews } from './spots.ts';

/** An interior has at least this much floor indoors for each part that is under the sky, as its own roof is. */
const INDOORS_TO_OPEN = 0.4;

export interface Study {
  readonly isInterior: boolean;
  /** Views of all of it from outside, the best first. An interior has none. */
  readonly wholes: readonly Candidate[];
  /** From the floor. */
  readonly standing: readonly Candidate[];
  readonly aerial: readonly Candidate[];
}

const studies = new WeakMap<Survey, Promise<Study>>();

function* studying(survey: Survey, regions: readonly Region[]): Generator<void, Study> {
  const spots = yield* spotsOn(survey, regions);
  const indoors = spots.filter(({ isIndoors }) => isIndoors);
  if (indoors.length > INDOORS_TO_OPEN * spots.filter(({ isUnderSky }) => isUnderSky).length)
    return { isInterior: true, wholes: [], standing: yield* standingViews(survey, indoors, []), aerial: [] };
  const overview = yield* overviewOf(survey);
  return {
    isInterior: false,
    wholes: overview.wholes,
    standing: yield* standingViews(survey, spots, overview.details),
    aerial: yield* closerViews(survey, overview),
  };
}

async function study(survey: Survey): Promise<Study> {
  const regions = await survey.roughFloor.regions(survey.core.min, survey.core.max);
  return sliced(studying(survey, regions)).soon();
}

export function studyOf(survey: Survey): Promise<Study> {
  const known = studies.get(survey) ?? study(survey);
  studies.set(survey, known);
  return known;
}

// Every view of a model that a tour might take. It depends on the geometry alone, so it is made once for a survey.
import type { AbstractMesh } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import { sliced } from '../../play/slices.ts';
import type { Region } from '../survey/regions.ts';
import type { Bounds, Survey } from '../survey/survey.ts';
import { boundsOfSubject, closerViews, overviewOf } from './outside.ts';
import { type Candidate, shareOf } from './sight.ts';
import { type Spot, spotsOn, standingViews } from './spots.ts';

/** An interior has at least this much floor indoors for each part that is under the sky, as its own roof is. */
const INDOORS_TO_OPEN = 0.4;
const MOSTLY_WALLED = 0.6;
/** In heights of its walls. A narrower place without a roof, such as a corridor, shows little but walls from above. */
const NARROWEST_FROM_ABOVE = 2.2;
/** An outside with this much to show was made to be seen, whatever is within. */
const FACADE = { detail: 0.6, hiddenBacks: 0.2 };

export interface Study {
  readonly isInterior: boolean;
  /** Views of all of it from outside, the best first. An interior has none. */
  readonly wholes: readonly Candidate[];
  /** From the floor. */
  readonly standing: readonly Candidate[];
  readonly aerial: readonly Candidate[];
}

const studies = new WeakMap<Survey, Promise<Study>>();

const isIndoors = ({ isRoofed, isWalled }: Spot): boolean => isRoofed && isWalled;

function* studying(survey: Survey, bounds: Bounds, regions: readonly Region[]): Generator<void, Study> {
  const spots = yield* spotsOn(survey, regions);
  const isWalled = shareOf(spots, (spot) => spot.isWalled) > MOSTLY_WALLED;
  const subject = { ...bounds, isWalled };
  const overview = yield* overviewOf(survey, subject);
  const { detail, hiddenBacks } = at(overview.wholes, 0).sight;
  const size = bounds.max.subtract(bounds.min);
  const isClosed = shareOf(spots, isIndoors) > INDOORS_TO_OPEN * shareOf(spots, ({ isRoofed }) => !isRoofed);
  const isNarrow = isWalled && Math.min(size.x, size.z) < NARROWEST_FROM_ABOVE * size.y;
  const hasFacade = detail > FACADE.detail && hiddenBacks < FACADE.hiddenBacks;
  if ((isClosed || isNarrow) && !hasFacade) {
    const inside = spots.filter(isClosed ? isIndoors : (spot) => spot.isWalled);
    return { isInterior: true, wholes: [], standing: yield* standingViews(survey, inside, []), aerial: [] };
  }
  return {
    isInterior: false,
    wholes: overview.wholes,
    standing: yield* standingViews(survey, spots, overview.details),
    aerial: yield* closerViews(survey, subject, overview),
  };
}

async function study(survey: Survey, meshes: readonly AbstractMesh[]): Promise<Study> {
  const bounds = boundsOfSubject(survey, meshes);
  const regions = await survey.roughFloor.regions(survey.core.min, survey.core.max);
  return sliced(studying(survey, bounds, regions)).soon();
}

/** `meshes` are those that were surveyed. */
export function studyOf(survey: Survey, meshes: readonly AbstractMesh[]): Promise<Study> {
  const known = studies.get(survey) ?? study(survey, meshes);
  studies.set(survey, known);
  return known;
}

// Picks a tour's stops from a study of the model. Everything is in the world.
import { Lerp, Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import { FELT_HEIGHT } from '../placement/seat.ts';
import type { Hit } from '../survey/survey.ts';
import { axesOf, type Viewpoint } from '../viewpoints.ts';
import { furnitureAt, isAtTable } from './clearance.ts';
import { type Candidate, facing, medianDistance, shareOf } from './sight.ts';
import type { Study } from './study.ts';

/** With the opening. */
const STOPS = { fewest: 4, most: 6 };
/** Past the fewest, a stop must be worth this share of the first that was picked. */
const LEAST_WORTH = 0.22;
/** And it must be this good a picture, as a share of the best. */
const LEAST_SCORE = 0.4;
/** What is left of the worth of a view from the very place of another. */
const SAME_PLACE = 0.35;
/** What is left of the worth of something that the tour has shown. */
const SEEN_AGAIN = 0.12;
/** For each stop that is taken from the same height already: the air, or the floor. */
const SAME_HEIGHT = 0.8;
/** In radii of the felt. Nearer than this, the table is what the picture shows. */
const TABLE_FILLS = 5;
/** A cellar that was made to be seen has a ceiling, and not the back of the floor above. */
const MOST_UNDERSIDES = 0.1;

/** Names the patch of surface that a ray met. Far ones are larger, so that a thing counts as new when seen closer. */
function patchOf(hit: Hit): string {
  const scale = Math.round(Math.log(hit.distance + 2) / Math.log(4));
  const cell = hit.point.scale(1 / (0.3 * 4 ** scale)).floor();
  return `${scale} ${cell.asArray()} ${facing(hit).asArray().map(Math.round)}`;
}

/** From 0, if the game's table or its opponent is in the way, to 1. */
function freedomFrom(tables: readonly TablePlace[], view: Viewpoint): number {
  const { ahead } = axesOf(view);
  const each = tables.flatMap((table) =>
    furnitureAt(table).map((middle) => {
      const offset = middle.subtract(view.eye);
      const nearness = offset.length() / (TABLE_FILLS * table.radius);
      if (isAtTable(table, view.eye)) return 0;
      return offset.normalize().dot(ahead) > 0.3 ? Math.min(1, nearness) ** 3 : 1;
    }),
  );
  return Math.min(...each);
}

/** In the space that a modeller leaves between a floor and the ground, which no visitor is meant to see. */
function isUnderFloor([table]: readonly TablePlace[], { view, sight }: Candidate): boolean {
  const isLower = !!table && view.eye.y < table.at.y - FELT_HEIGHT * table.radius;
  return isLower && shareOf(sight.hits, ({ isBack, point }) => isBack && point.y > view.eye.y) > MOST_UNDERSIDES;
}

/** From 0, for the same picture again, to 1. */
function differenceOf({ view, sight }: Candidate, other: Candidate): number {
  const moved = Vector3.Distance(view.eye, other.view.eye) / (medianDistance(sight.hits) || 1);
  const turned = 1 - axesOf(view).ahead.dot(axesOf(other.view).ahead);
  return Math.min(1, 0.5 * moved + turned) * Lerp(SAME_PLACE, 1, Math.min(1, 0.7 * moved));
}

/** Each next to the nearest that is left, so that the tour does not go to and fro. */
function inWalkingOrder(from: Candidate, others: readonly Candidate[]): Candidate[] {
  const gap = ({ view }: Candidate): number => Vector3.Distance(view.eye, from.view.eye);
  const [next, ...rest] = others.toSorted((a, b) => gap(a) - gap(b));
  return next ? [next, ...inWalkingOrder(next, rest)] : [];
}

/** The opening, then `kept`, then what shows the most that those do not. */
export function chooseStops(study: Study, tables: readonly TablePlace[], kept: readonly Candidate[]): Viewpoint[] {
  const [taken, seen] = [[] as Candidate[], new Set<string>()];
  const pool = [...study.standing.filter((each) => !isUnderFloor(tables, each)), ...study.aerial];
  const patches = new Map([...study.wholes, ...pool, ...kept].map((each) => [each, each.sight.hits.map(patchOf)]));

  function take(candidate: Candidate): void {
    taken.push(candidate);
    for (const patch of patches.get(candidate) ?? []) seen.add(patch);
  }

  function worthOf(candidate: Candidate): number {
    const novelty = shareOf(patches.get(candidate) ?? [], (patch) => !seen.has(patch));
    const difference = Math.min(1, ...taken.map((other) => differenceOf(candidate, other)));
    const peers = study.aerial.includes(candidate) ? study.aerial : study.standing;
    const sameHeight = study.isInterior ? 1 : SAME_HEIGHT ** taken.filter((each) => peers.includes(each)).length;
    const freedom = freedomFrom(tables, candidate.view);
    return candidate.sight.score * (SEEN_AGAIN + novelty) * difference * sameHeight * freedom;
  }

  function bestOf(
    candidates: readonly Candidate[],
    weigh: (candidate: Candidate) => number,
  ): { readonly candidate: Candidate; readonly worth: number } | undefined {
    const weighed = candidates.map((candidate) => ({ candidate, worth: weigh(candidate) }));
    return weighed.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0];
  }

  // Indoors, the whole is the view that reaches the most surface.
  const opening = study.isInterior
    ? bestOf(pool, (each) => worthOf(each) * medianDistance(each.sight.hits))
    : bestOf(study.wholes, worthOf);
  const first = opening?.candidate ?? study.wholes[0] ?? pool[0];
  for (const each of first ? [first, ...kept] : kept) take(each);
  const given = taken.length;
  const least = LEAST_WORTH * (bestOf(pool, worthOf)?.worth ?? 0);
  const bestScore = Math.max(...pool.map(({ sight }) => sight.score));
  const good = pool.filter(({ sight }) => sight.score >= LEAST_SCORE * bestScore);
  while (taken.length < STOPS.most) {
    const isNeeded = taken.length < STOPS.fewest;
    const next = bestOf(isNeeded ? pool : good, worthOf);
    if (!next || (!isNeeded && next.worth < least)) break;
    take(next.candidate);
  }
  const rest = given ? inWalkingOrder(at(taken, given - 1), taken.slice(given)) : taken;
  return [...taken.slice(0, given), ...rest].map(({ view }) => view);
}

// Finds a scale and a table for a model that gives no table.
import { sliced } from '../../play/slices.ts';
import { TABLE_ANCHOR } from '../../stage/room.ts';
import { type Frame, tidy } from '../frame.ts';
import { damaged } from '../gltf-json.ts';
import type { Model } from '../model.ts';
import type { RoomSettings, UpAxis } from '../settings.ts';
import type { Survey } from '../survey/survey.ts';
import { backdropScale, tableInFront } from './backdrop.ts';
import { type Faced, tableBefore } from './before-camera.ts';
import { type Choice, chooseTable } from './choose.ts';
import { PLAYER_CAMERA, playerEyeOf } from './marks.ts';
import { LIFE_SIZE, type Seating } from './seat.ts';
import { sizeOf } from './soundings.ts';
import { surveyIn } from './surveys.ts';
import { enlargementsOf, guessUnit } from './units.ts';
import { guessUp } from './up.ts';

const UNITS: Readonly<Record<number, string>> = { 0.001: 'millimetres', 0.01: 'centimetres', 0.0254: 'inches' };
const FOOTINGS: Readonly<Record<Faced['footing'], string>> = {
  open: `stands on open floor before ${PLAYER_CAMERA}, and faces it`,
  crowded: `faces ${PLAYER_CAMERA}, though there is too little open, level floor for it there`,
  none: `faces ${PLAYER_CAMERA}, with no floor under it`,
};

export interface Found extends Seating {
  readonly frame: Frame;
  readonly isBackdrop: boolean;
  readonly suggestedUp?: UpAxis;
  /** For the report. */
  readonly assumed: readonly string[];
}

type Placed = Omit<Found, 'suggestedUp' | 'assumed'> & { readonly how: string };

const scaled = (frame: Frame, factor: number): Frame => ({
  ...frame,
  metresPerUnit: tidy(frame.metresPerUnit * factor),
});

function onFloor(frame: Frame, { table, seat, isDoubtful }: Choice): Placed {
  const size =
    table.radius < LIFE_SIZE ? `, at ${Math.round((100 * table.radius) / LIFE_SIZE)}% of life size to fit` : '';
  const where = isDoubtful ? 'a level place that may have no way to it' : 'open, level floor';
  return { frame, table, seat, isBackdrop: false, how: `the game's own table stands on ${where}${size}` };
}

/** A model that is made larger must show that it is a place: the top of any crate would do otherwise. */
function isAPlace({ core }: Survey, { spot, table, isDoubtful }: Choice): boolean {
  const isLowDown = spot.feet.y - core.min.y < sizeOf(core).y / 2;
  return !isDoubtful && table.radius === LIFE_SIZE && spot.enclosure >= 0.25 && isLowDown;
}

async function place(model: Model, frame: Frame, mayScale: boolean): Promise<Placed> {
  const survey = await surveyIn(model, frame);
  const eye = playerEyeOf(model, frame);
  if (eye) {
    const { table, footing } = tableBefore(survey, eye);
    return { frame, table, seat: eye.at, isBackdrop: false, how: `the game's own table ${FOOTINGS[footing]}` };
  }
  const choice = await chooseTable(survey);
  if (choice && !choice.isDoubtful) return onFloor(frame, choice);
  // A room that is only inside out is large enough as it is.
  for (const factor of mayScale && !choice?.spot.isInsideOut ? enlargementsOf(survey) : []) {
    const larger = await surveyIn(model, scaled(frame, factor));
    const there = await chooseTable(larger);
    if (there && isAPlace(larger, there)) return onFloor(scaled(frame, factor), there);
  }
  if (choice) return onFloor(frame, choice);
  const factor = mayScale ? backdropScale(survey.core) : 1;
  return {
    ...tableInFront({ min: survey.core.min.scale(factor), max: survey.core.max.scale(factor) }),
    frame: scaled(frame, factor),
    isBackdrop: true,
    how: "no open, level floor was found, so the model stands behind the game's own table",
  };
}

function scaleNote({ metresPerUnit }: Frame): string[] {
  if (metresPerUnit === 1) return [];
  const unit = UNITS[metresPerUnit];
  return [
    unit
      ? `The model seems to be in ${unit}.`
      : `The model seems not to be to scale: a unit is taken as ${metresPerUnit} m.`,
  ];
}

export async function search(model: Model, { up, metresPerUnit }: RoomSettings): Promise<Found> {
  const given: Frame = { up: up ?? 'y', metresPerUnit: metresPerUnit ?? 1 };
  const survey = await surveyIn(model, given);
  const size = sizeOf(survey).length();
  if (!(size > 0 && Number.isFinite(size))) throw damaged('its meshes have no size.');
  const suggestedUp = given.up === 'y' ? await sliced(guessUp(survey)).soon() : undefined;
  const upright = suggestedUp && !metresPerUnit ? await surveyIn(model, { ...given, up: suggestedUp }) : survey;
  const frame = metresPerUnit ? given : scaled(given, await sliced(guessUnit(upright)).soon());
  const { how, ...placed } = await place(model, frame, !metresPerUnit && !suggestedUp);
  const assumed = [
    ...(suggestedUp
      ? [`The model seems to lie on its side, with ${suggestedUp.toUpperCase()} up. The editor can stand it up.`]
      : []),
    ...(metresPerUnit ? [] : scaleNote(placed.frame)),
    `No ${TABLE_ANCHOR}: ${how}.`,
  ];
  return { ...placed, suggestedUp, assumed };
}

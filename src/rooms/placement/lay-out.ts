import { Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import { type Frame, rotationOf, type TablePlace, tableInWorld, toWorld } from '../frame.ts';
import type { Findings } from '../loaded-room.ts';
import { counted } from '../markers.ts';
import type { Layout, Model } from '../model.ts';
import type { RoomSettings, TableSettings } from '../settings.ts';
import { type Anchor, anchorsOf, PLAYER_CAMERA, type PlayerEye, playerEyeOf } from './marks.ts';
import { type Found, search } from './search.ts';
import { heading, LIFE_SIZE } from './seat.ts';
import { surveyIn } from './surveys.ts';

/** A felt with a radius outside these was not measured in metres. */
const [SMALLEST_FELT, LARGEST_FELT] = [0.1, 10];

/** By the settings that a search depends on. */
const searches = new WeakMap<Model, Map<string, Found>>();

async function searched(model: Model, settings: RoomSettings): Promise<Found> {
  const kept = searches.get(model) ?? new Map<string, Found>();
  searches.set(model, kept);
  const keyOf = ({ up = 'y', metresPerUnit }: Partial<Frame>): string => `${up} ${metresPerUnit}`;
  const known = kept.get(keyOf(settings));
  if (known) return known;
  const found = await search(model, settings);
  kept.set(keyOf(settings), found);
  return found;
}

/** A table that is given tells the model's unit, with no need for a survey. */
function frameByTable(model: Model, settings: RoomSettings, { assumed }: Findings): Frame | undefined {
  const { up = 'y', metresPerUnit, table } = settings;
  const radius = table?.radius ?? anchorsOf(model, { up, metresPerUnit: 1 })[0]?.table.radius;
  if (!radius) return undefined;
  if (metresPerUnit || (radius > SMALLEST_FELT && radius < LARGEST_FELT))
    return { up, metresPerUnit: metresPerUnit ?? 1 };
  const guess = Number((LIFE_SIZE / radius).toPrecision(1));
  assumed.push(`By the size of its table, the model is not in metres: a unit is taken as ${guess} m.`);
  return { up, metresPerUnit: guess };
}

const anchorUnder = (table: TablePlace, anchors: readonly Anchor[]): Anchor | undefined =>
  anchors.find((anchor) => Vector3.Distance(anchor.table.at, table.at) < 0.1 * table.radius);

/** The model's camera belongs to its own table. It stays with a table from the settings only if that still faces it. */
function isSeatOf(eye: PlayerEye, table: TablePlace, anchors: readonly Anchor[]): boolean {
  const anchor = anchorUnder(table, anchors.slice(0, 1));
  if (anchor && heading(anchor.table.yaw).dot(heading(table.yaw)) > 0.99) return true;
  const offset = eye.at.subtract(table.at);
  const isFaced = heading(Math.atan2(offset.x, offset.z)).dot(heading(table.yaw)) > 0.95;
  return isFaced && offset.y > 0 && offset.length() < 8 * table.radius;
}

function markedSeat(
  eye: PlayerEye | undefined,
  table: TablePlace,
  belongs: boolean,
  findings: Findings,
): Vector3 | undefined {
  const isOnTable = eye && Vector3.Distance(eye.at, table.at) < table.radius;
  if (eye && belongs && !isOnTable) {
    findings.found.push(`"${eye.name}" is the player's eye.`);
    return eye.at;
  }
  const why = eye ? `${PLAYER_CAMERA} is ${isOnTable ? 'on' : 'away from'} the table` : `No ${PLAYER_CAMERA}`;
  findings.assumed.push(`${why}: the player has the usual seat.`);
  return undefined;
}

/** Stands the model in the world, and says where its tables are. The settings come before the model's own markers. */
export async function layOut(model: Model, settings: RoomSettings, findings: Findings): Promise<Layout> {
  const given = frameByTable(model, settings, findings);
  const chosen = given ? undefined : await searched(model, settings);
  const frame = given ?? (chosen as Found).frame;
  model.root.rotationQuaternion = rotationOf(frame);
  model.root.scaling.setAll(frame.metresPerUnit);
  findings.assumed.push(...(chosen?.assumed ?? []));

  const anchors = anchorsOf(model, frame);
  const fromSettings = (each: TableSettings): TablePlace => {
    const table = tableInWorld(frame, each);
    return { ...table, ownTable: table.ownTable ?? (anchorUnder(table, anchors) && true) };
  };
  const marked = anchors.map(({ table }) => table);
  const first = settings.table ? fromSettings(settings.table) : (chosen?.table ?? at(marked, 0));
  const more = settings.moreTables?.map(fromSettings) ?? marked.slice(1);
  const placer = settings.table ? 'The settings place' : anchors[0] && `"${anchors[0].name}" places`;
  if (placer) findings.found.push(`${placer} a felt of radius ${first.radius.toPrecision(2)} m.`);
  if (more.length) findings.found.push(`${counted(more.length, 'more table')}, for a level to go on at.`);

  const eye = playerEyeOf(model, frame);
  const belongs = !settings.table || (!!eye && isSeatOf(eye, first, anchors));
  return {
    frame,
    tables: [first, ...more],
    seat: settings.seat ? toWorld(frame, settings.seat) : (markedSeat(eye, first, belongs, findings) ?? chosen?.seat),
    isBackdrop: chosen?.isBackdrop ?? false,
    suggestedUp: chosen?.suggestedUp,
    survey: () => surveyIn(model, frame),
  };
}

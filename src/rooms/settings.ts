// A room settings file: what a designer decided about a model, kept beside it. The command line reads it without the engine.
import * as v from 'valibot';
import { FileProblem } from '../play/file-problem.ts';
import { checked, complaint, parseJson, refuseNewer, refuseWrongEncoding } from '../play/json-file.ts';
import { fields, flag, listOf, oneOf, optional, words } from '../play/scenario-fields.ts';

const SETTINGS_VERSION = 1;
export const MOST_SETTINGS_BYTES = 100_000;
export const LONGEST_TEXT = 200;
export const MOST_TABLES = 12;
export const MOST_TOUR_STOPS = 30;
export const UP_AXES = ['y', 'z', 'x', '-y', '-z', '-x'] as const;
export const OPENINGS = ['tour', 'walk', 'table'] as const;
export const SKIES = ['day', 'overcast', 'sunset', 'night', 'studio', 'none'] as const;
/** Past this, a position has no digits left for a table. */
const FARTHEST = 1e9;

export type UpAxis = (typeof UP_AXES)[number];
export type Point = readonly [number, number, number];

export interface TableSettings {
  /** The centre of the felt. */
  readonly position: Point;
  /** Radians about the up axis. At 0 the player sits towards +Z, once the model stands upright. */
  readonly yaw: number;
  readonly radius: number;
  /** The model has a table here, so the game's is left out. */
  readonly ownTable?: boolean;
}

export interface ViewSettings {
  readonly eye: Point;
  readonly target: Point;
  /** Radians across the screen's shorter side. */
  readonly fov?: number;
  readonly caption?: string;
}

export interface SpawnSettings {
  /** Of the feet. */
  readonly position: Point;
  /** As a table's: at 0 the walker looks towards -Z. */
  readonly yaw: number;
}

export interface LightSettings {
  readonly sky?: (typeof SKIES)[number];
  /** The address of an environment map, which takes the sky's place. */
  readonly environment?: string;
  /** Such as `#203040`. It shows where there is no sky. */
  readonly background?: string;
  readonly exposure?: number;
  readonly fog?: number;
  readonly bloom?: number;
  readonly shadows?: boolean;
}

/** Lengths and positions are in the model's own units and axes. Whatever is left out is taken from the model, or chosen. */
export interface RoomSettings {
  readonly version: typeof SETTINGS_VERSION;
  /** Its address, from the settings file. */
  readonly model: string;
  readonly title?: string;
  readonly byline?: string;
  readonly link?: string;
  readonly description?: string;
  /** Where the downloaded site will be. Previews of a link need it to find the poster. */
  readonly siteAddress?: string;
  /** What a visitor to that site finds first. Left out, it is what was on show. */
  readonly opensOn?: (typeof OPENINGS)[number];
  readonly up?: UpAxis;
  readonly metresPerUnit?: number;
  readonly table?: TableSettings;
  readonly moreTables?: readonly TableSettings[];
  /** The player's eye at the first table. */
  readonly seat?: Point;
  readonly spawn?: SpawnSettings;
  readonly tour?: readonly ViewSettings[];
  readonly light?: LightSettings;
}

function number(min: number, max: number, allowed: string = `a number from ${min} to ${max}`): v.GenericSchema<number> {
  const message = (issue: v.BaseIssue<unknown>): string => complaint(issue, allowed);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function matching(pattern: RegExp, allowed: string): v.GenericSchema<string> {
  const message = (issue: v.BaseIssue<unknown>): string => complaint(issue, allowed);
  return v.pipe(v.string(message), v.maxLength(2000, message), v.regex(pattern, message));
}

const webAddress = matching(/^https?:\/\/[^\s/]+\S*$/, 'an address that starts with https://');
const point = listOf(number(-FARTHEST, FARTHEST), 3, 3);
const yaw = number(-2 * Math.PI - 0.01, 2 * Math.PI + 0.01, 'an angle in radians, from -6.28 to 6.28');
const table = fields({
  position: point,
  yaw: v.optional(yaw, 0),
  radius: number(1e-6, FARTHEST, 'a number above 0'),
  ownTable: optional(flag, "The model has a table here, so the game's is left out."),
});

const tourStop = fields({
  eye: point,
  target: point,
  fov: optional(number(0.05, 3), "Radians across the screen's shorter side."),
  caption: optional(words(LONGEST_TEXT), 'Shown at this stop.'),
});

export const SETTINGS_FIELDS = {
  $schema: optional(words(2000), 'Where an editor finds room.schema.json.'),
  version: oneOf([SETTINGS_VERSION], `${SETTINGS_VERSION}`),
  model: v.pipe(words(2000), v.description('The address of a .glb or .gltf, from this file.')),
  title: optional(words(LONGEST_TEXT), 'Shown on the tour, and as the title of the page.'),
  byline: optional(words(LONGEST_TEXT), 'Who made it.'),
  link: optional(webAddress, "The designer's own page."),
  description: optional(words(LONGEST_TEXT), 'Shown in previews of a link to the site.'),
  siteAddress: optional(
    webAddress,
    'Where the downloaded site will be. Previews of a link need it to find the poster.',
  ),
  opensOn: optional(oneOf(OPENINGS), 'What a visitor to the downloaded site finds first.'),
  up: optional(oneOf(UP_AXES), "The model's axis that points up."),
  metresPerUnit: optional(number(1e-6, 1e6, 'a number above 0, such as 0.01 for centimetres'), "The model's unit."),
  table: optional(table, 'The centre of the felt, its turn in radians, and its radius.'),
  moreTables: optional(listOf(table, 0, MOST_TABLES - 1), 'Where a level goes on after the first table.'),
  seat: optional(point, "The player's eye at the first table."),
  spawn: optional(fields({ position: point, yaw: v.optional(yaw, 0) }), 'Where a walk begins.'),
  tour: optional(listOf(tourStop, 0, MOST_TOUR_STOPS), 'The views that the tour visits.'),
  light: optional(
    fields({
      sky: optional(oneOf(SKIES), 'What is behind the room, and lights it from all round.'),
      environment: optional(words(2000), "The address of an environment map, in the sky's place."),
      background: optional(matching(/^#[\da-fA-F]{6}$/, 'a colour such as "#203040"'), 'Shown where there is no sky.'),
      exposure: optional(number(0.01, 100), 'Multiplies all light.'),
      fog: optional(number(0, 1), 'How thick the air is.'),
      bloom: optional(number(0, 1), 'How much bright things glow.'),
      shadows: optional(flag, 'Whether light casts shadows.'),
    }),
    'How the room is lit.',
  ),
};

/** Only room settings have these fields. The text is not parsed, so that a file with a slip is still refused as what it is. */
export const isSettingsText = (text: string): boolean => /(?:^|[^\\])"(?:model|radius|metresPerUnit)"\s*:/i.test(text);

export const plainSettings = (model: string): RoomSettings => ({ version: SETTINGS_VERSION, model });

/** It says nothing but the name of its model. */
export const isPlain = ({ version: _version, model: _model, ...rest }: RoomSettings): boolean =>
  Object.values(rest).every((value) => value === undefined);

export interface ReadSettings {
  readonly settings: RoomSettings;
  /** One for each field that was left out, because of a mistake in it. */
  readonly mistakes: readonly string[];
}

/** A mistake costs only the field or the tour stop that it is in. It throws if the file names no model, or cannot be read at all. */
export function readRoomSettings(text: string): ReadSettings {
  refuseWrongEncoding(text);
  const json = parseJson(text);
  refuseNewer(json, SETTINGS_VERSION);
  const { model } = checked(v.looseObject({ model: SETTINGS_FIELDS.model }), json);
  const schema = fields(SETTINGS_FIELDS);
  const plain = plainSettings(model.trim());
  const [settings, mistakes] = [{ ...plain }, [] as string[]];
  for (const [field, value] of Object.entries(json as object)) {
    // An emptied field says as much as none.
    if (value === null || value === '' || field === 'model' || field === '$schema') continue;
    try {
      Object.assign(settings, checked(schema, { ...plain, [field]: value }));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      mistakes.push(error.message);
      const sound = field === 'tour' && Array.isArray(value) ? value.filter((stop) => v.is(tourStop, stop)) : [];
      if (sound.length) Object.assign(settings, { tour: v.parse(v.array(tourStop), sound.slice(0, MOST_TOUR_STOPS)) });
    }
  }
  return { settings, mistakes };
}

/** With each point on one line, so that a person can read it. */
export function settingsText(settings: RoomSettings): string {
  const text = JSON.stringify(settings, null, 2);
  return `${text.replace(/\[\n\s+([-\d.e+]+),\n\s+([-\d.e+]+),\n\s+([-\d.e+]+)\n\s+\]/g, '[$1, $2, $3]')}\n`;
}

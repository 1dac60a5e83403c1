// What a level file may hold. Each schema words its own complaint, and has the help that an editor shows for it.
import * as v from 'valibot';
import { CHARACTER_IDS } from '../cast/ids.ts';
import { fields, flag, listOf, oneOf, optional, whole, words } from '../play/scenario-fields.ts';
import { MOST_TABLES } from '../rooms/settings.ts';
import { SCENARIO_VERSION, scenarioFields } from '../scenarios/read.ts';
import { EDGE_KINDS } from './types.ts';

export const LEVEL_VERSION = 1;
/** What the screens between matches have room for on a phone. */
export const MOST = { lives: 5, steps: 12, stops: 6, lines: 6, letters: 140, name: 24, title: 40, edges: 4 } as const;
const MOST_MONEY = 99_999;

/** What a level can have explained when it first comes up: a table, a rule set, the pocket, or double or nothing. */
const TOPICS = [
  'chamber-deck',
  'high-stakes',
  'three-live',
  'pocket',
  'bluff-and-blade',
  'bare-steel',
  'poker-rogue',
  'double',
] as const;

const money = whole(0, MOST_MONEY);
const character = oneOf(CHARACTER_IDS);
const room = optional(words(2000), 'A built-in room, or the address of a .glb from this file.');
const tableNumber = whole(1, MOST_TABLES);
const line = fields({
  who: optional(character, 'Who speaks. Left out, whoever sits across the table.'),
  says: words(MOST.letters),
});
const lines = listOf(line, 0, MOST.lines);

const edge = fields({
  gives: oneOf(EDGE_KINDS),
  name: optional(words(60), 'Which one, where it gives a relic.'),
  price: money,
});
const edges = listOf(edge, 0, 3 * MOST.edges);

const talk = {
  before: optional(lines, 'Said at the table, before the match.'),
  won: optional(lines, 'Said when the player has won.'),
  lost: optional(lines, 'Said when the player has lost.'),
};

const ending = fields({
  title: words(MOST.title),
  wins: flag,
  when: optional(
    fields({
      lives: optional(whole(0, MOST.lives), 'The fewest lives left. Left out, 1.'),
      purse: optional(money, 'The least in the purse.'),
    }),
    'The first ending whose conditions are met is played. The last has none.',
  ),
  room,
  host: optional(character, 'Who sits across the table. Left out, the level’s host.'),
  lines: optional(lines, 'The last words.'),
});

/** The return type is inferred, because the file's type follows from it. */
export function levelSchema(tableIds: readonly string[]) {
  const scenario = scenarioFields(tableIds);
  const stop = fields({
    scenario: fields({ ...scenario, version: v.optional(scenario.version, SCENARIO_VERSION) }),
    stake: optional(money, 'What a win pays. Left out, nothing.'),
    room,
    atTable: optional(tableNumber, 'Which of its room’s tables it is at. Left out, the step’s.'),
    edges: optional(edges, 'On sale here, in place of the step’s.'),
    ...talk,
    double: optional(
      fields({ terms: words(MOST.letters), start: v.optional(v.unknown()), ...talk }),
      'Offered after a win, for the stake: the same match, with the fields of this start in place of the scenario’s.',
    ),
  });
  const step = fields({
    title: words(MOST.title),
    room,
    atTable: optional(tableNumber, 'Which of its room’s tables it is at. Left out, the next one.'),
    host: optional(character, 'Who shows the doors. Left out, the level’s host.'),
    lines: optional(lines, 'Said at the doors.'),
    mustWin: optional(flag, 'Whether the step is played again until it is won.'),
    edges: optional(edges, 'On sale at this step, in place of the level’s.'),
    stops: listOf(stop, 1, MOST.stops),
  });
  return fields({
    $schema: optional(words(2000), 'Where an editor finds level.schema.json.'),
    version: oneOf([LEVEL_VERSION], `${LEVEL_VERSION}`),
    title: words(MOST.title),
    lives: optional(whole(1, MOST.lives), 'A lost match costs one. Left out, 3.'),
    purse: optional(money, 'What the player comes in with. Left out, nothing.'),
    debt: optional(money, 'What the purse is measured against. Left out, nothing.'),
    room,
    host: optional(character, 'Who leads the player from door to door. Left out, usher.'),
    names: optional(
      fields(Object.fromEntries(CHARACTER_IDS.map((id) => [id, v.optional(words(MOST.name))]))),
      'What characters are called. Left out, a name is made from the id.',
    ),
    opening: optional(lines, 'Said before the first doors.'),
    introductions: optional(
      fields(Object.fromEntries(TOPICS.map((topic) => [topic, v.optional(listOf(line, 0, 2))]))),
      'Said once, when each table or rule first comes up.',
    ),
    edges: optional(edges, 'On sale before each match at which they would help.'),
    steps: listOf(step, 1, MOST.steps),
    endings: optional(listOf(ending, 1, 12), 'Left out, the player wins by finishing with the debt covered.'),
  });
}

export type LevelFile = v.InferOutput<ReturnType<typeof levelSchema>>;
export type StepFile = LevelFile['steps'][number];
export type StopFile = StepFile['stops'][number];
export type EdgeFile = v.InferOutput<typeof edge>;
export type LineFile = v.InferOutput<typeof line>;

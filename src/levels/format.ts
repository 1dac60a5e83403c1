// What a level file may hold. Each schema words its own complaint, and has the help that an editor shows for it.
import * as v from 'valibot';
import { CHARACTER_IDS } from '../cast/ids.ts';
import { described, fields, flag, hinted, listOf, oneOf, optional, whole, words } from '../play/scenario-fields.ts';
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
const room = (usual: string): v.OptionalSchema<v.GenericSchema<unknown, string>, undefined> =>
  optional(words(2000), `A built-in room, or the address of your own from this file. Left out, ${usual}.`, {
    holds: 'room',
  });
const tableNumber = whole(1, MOST_TABLES);
const line = fields({
  says: hinted(words(MOST.letters), { initial: 'Good evening.' }),
  who: optional(character, 'Left out, whoever sits across the table.', { label: 'Speaker' }),
});
const linesUpTo = (most: number): v.GenericSchema<unknown, LineFile[]> =>
  hinted(listOf(line, 0, most), { item: 'Line' });
const lines = linesUpTo(MOST.lines);

const edge = fields({
  gives: described(oneOf(EDGE_KINDS), 'It is offered only at a table where it would help.'),
  name: optional(words(60), 'Which one, where it gives a relic.', { holds: 'edge' }),
  price: described(money, 'It comes out of the purse.', { initial: 20 }),
});
const edges = listOf(edge, 0, 3 * MOST.edges);

const talk = {
  before: optional(lines, 'Said at the table, before the match.', { label: 'Lines before' }),
  won: optional(lines, 'Said when the player has won.', { label: 'Lines on a win' }),
  lost: optional(lines, 'Said when the player has lost.', { label: 'Lines on a loss' }),
};

const ending = fields({
  title: described(words(MOST.title), 'Each ending needs its own.', { initial: 'The End' }),
  wins: described(flag, 'Whether the player has won the level.'),
  when: optional(
    fields({
      lives: optional(whole(0, MOST.lives), 'The fewest lives left. Left out, 1.'),
      purse: optional(money, 'The least in the purse.'),
    }),
    'The first ending whose conditions are met is played. The last has none.',
  ),
  room: room('the level’s'),
  host: optional(character, 'Who sits across the table. Left out, the level’s host.'),
  lines: optional(lines, 'The last words.'),
});

/** The return type is inferred, because the file's type follows from it. */
export function levelSchema(tableIds: readonly string[]) {
  const scenario = scenarioFields(tableIds);
  const stop = fields({
    scenario: fields({
      ...scenario,
      version: v.optional(scenario.version, SCENARIO_VERSION),
      room: optional(words(2000), 'Its room, if the stop names none.', { holds: 'room', isRare: true }),
    }),
    stake: optional(money, 'What a win pays. Left out, nothing.', { initial: 50 }),
    room: room('the step’s'),
    atTable: optional(tableNumber, 'Which of its room’s tables it is at. Left out, the step’s.'),
    edges: optional(edges, 'On sale here, in place of the step’s.'),
    ...talk,
    double: optional(
      fields({
        terms: described(words(MOST.letters), 'Tells the player what is harder.', {
          initial: 'The same again, for twice the stake.',
        }),
        start: optional(v.unknown(), 'Only what differs from the scenario’s position.', {
          label: 'Changes',
          holds: 'start',
        }),
        ...talk,
      }),
      'Offered after a win: the player may put the stake back, and play the same match on harder terms.',
      { label: 'Double or nothing' },
    ),
  });
  const step = fields({
    title: described(words(MOST.title), 'Shown over its doors.', { initial: 'A New Step' }),
    room: room('the level’s'),
    atTable: optional(tableNumber, 'Which of its room’s tables it is at. Left out, the next one.'),
    stops: described(
      listOf(stop, 1, MOST.stops),
      'Each is a match behind a door. Two are dealt for the player to choose from.',
    ),
    host: optional(character, 'Who shows the doors. Left out, the level’s host.'),
    lines: optional(lines, 'Said at the doors.'),
    mustWin: optional(flag, 'Whether the step is played again until it is won.'),
    edges: optional(edges, 'On sale at this step, in place of the level’s.'),
  });
  return fields({
    $schema: optional(words(2000), 'Where a text editor finds level.schema.json. The game ignores it.', {
      label: 'Schema',
      isRare: true,
    }),
    version: described(oneOf([LEVEL_VERSION], `${LEVEL_VERSION}`), 'Of the format.', { isRare: true }),
    title: described(words(MOST.title), 'What the level is called.', { initial: 'A New Level' }),
    lives: optional(whole(1, MOST.lives), 'A lost match costs one. Left out, 3.'),
    purse: optional(money, 'What the player comes in with. Left out, nothing.'),
    debt: optional(money, 'What the purse must hold at the end, unless the endings say otherwise. Left out, nothing.'),
    room: room('the room on show'),
    host: optional(character, 'Who leads the player from door to door. Left out, usher.'),
    names: optional(
      fields(Object.fromEntries(CHARACTER_IDS.map((id) => [id, v.optional(words(MOST.name))]))),
      'What characters are called. Left out, a name is made from the id.',
      { isRare: true },
    ),
    opening: optional(lines, 'Said before the first doors.'),
    introductions: optional(
      fields(Object.fromEntries(TOPICS.map((topic) => [topic, v.optional(linesUpTo(2))]))),
      'Said once, when each table or rule first comes up.',
      { isRare: true },
    ),
    edges: optional(edges, 'On sale before each match at which they would help.'),
    steps: described(listOf(step, 1, MOST.steps), 'Played in order, with one match at each.'),
    endings: optional(
      listOf(ending, 1, 12),
      'The first whose conditions are met is played. Left out, the player wins by finishing with the debt covered.',
    ),
  });
}

export type LevelFile = v.InferOutput<ReturnType<typeof levelSchema>>;
export type StepFile = LevelFile['steps'][number];
export type StopFile = StepFile['stops'][number];
export type EdgeFile = v.InferOutput<typeof edge>;
export type LineFile = v.InferOutput<typeof line>;

import type { CharacterId } from '../cast/ids.ts';
import { brief, mistake } from '../play/file-problem.ts';
import { checked } from '../play/json-file.ts';
import { at } from '../play/lists.ts';
import { refuseRepeats } from '../play/scenario-fields.ts';
import { titled } from '../play/titled.ts';
import { isRoomName, ROOM_NAMES } from '../rooms/names.ts';
import { loadStageable, oneLine, parseDesignerFile, type TableLoaders } from '../scenarios/read.ts';
import { LEVEL_VERSION, type LevelFile, type LineFile, levelSchema, type StepFile } from './format.ts';
import type { Ending, Level, LevelStep, Scene } from './level.ts';
import { readStop } from './read-stop.ts';
import { createTableTurns } from './table-turns.ts';
import type { Line, Speaker } from './types.ts';

const USUAL_LIVES = 3;

type SceneFile = Pick<StepFile, 'room' | 'host' | 'lines'>;

function endingsOf({ endings, debt = 0 }: LevelFile): NonNullable<LevelFile['endings']> {
  // The record knows an ending by its title.
  refuseRepeats(
    ['endings'],
    endings?.map(({ title }) => `"${title}"`),
  );
  const open = endings?.findIndex(({ when }) => !when) ?? 0;
  if (endings && open < 0)
    throw mistake(
      ['endings', endings.length - 1, 'when'],
      'is given. The last ending is for all that remain: leave it out.',
    );
  if (endings && open < endings.length - 1)
    throw mistake(['endings', open, 'when'], 'is missing, so no later ending could be reached.');
  return (
    endings ?? [
      { title: 'You Win', wins: true, when: { purse: debt } },
      { title: 'You Lose', wins: false },
    ]
  );
}

/** Otherwise a slip in the last room's name would show only to someone who played that far. */
function refuseUnknownRooms(file: LevelFile): void {
  function check({ room }: Pick<StepFile, 'room'>, ...path: unknown[]): void {
    if (room && !isRoomName(room.trim())) throw mistake([...path, 'room'], `is "${brief(room)}". ${ROOM_NAMES}`);
  }
  check(file);
  for (const [index, step] of file.steps.entries()) {
    check(step, 'steps', index);
    for (const [place, stop] of step.stops.entries()) {
      check(stop, 'steps', index, 'stops', place);
      check(stop.scenario, 'steps', index, 'stops', place, 'scenario');
    }
  }
  for (const [index, ending] of file.endings?.entries() ?? []) check(ending, 'endings', index);
}

/** Throws a message for the designer. Every match is checked now, so that none can fail once the level has begun. */
export async function readLevel(text: string, loaders: TableLoaders): Promise<Level> {
  const file = checked(levelSchema(Object.keys(loaders)), parseDesignerFile(text, 'level', LEVEL_VERSION));
  refuseUnknownRooms(file);
  const { lives = USUAL_LIVES, purse = 0, debt = 0, introductions } = file;

  const speaker = (id: CharacterId): Speaker => ({ id, name: oneLine(file.names?.[id] ?? titled(id)) });
  const linesOf = (lines: readonly LineFile[] | undefined, host: Speaker): Line[] =>
    lines?.map(({ who, says }) => ({ who: who ? speaker(who) : host, says: oneLine(says) })) ?? [];
  function sceneOf({ room = file.room, host: id = file.host ?? 'usher', lines }: SceneFile): Omit<Scene, 'tableIndex'> {
    const host = speaker(id);
    return { room: room?.trim(), host, lines: linesOf(lines, host) };
  }

  const turns = createTableTurns();
  async function stepOf(step: StepFile, index: number): Promise<LevelStep> {
    const scene = sceneOf(step);
    const tables = await Promise.all(step.stops.map(({ scenario }) => loadStageable(scenario.table, loaders)));
    const stops = step.stops.map((stop, place) => {
      const path = ['steps', index, 'stops', place];
      const seller = stop.edges ? path : step.edges ? ['steps', index] : [];
      return readStop(stop, {
        ...at(tables, place),
        ...{ path, introductions, speaker, linesOf },
        id: `${index + 1}.${place + 1}`,
        room: scene.room,
        edges: { list: stop.edges ?? step.edges ?? file.edges ?? [], path: [...seller, 'edges'] },
      });
    });
    const [tableIndex = 0, ...indices] = turns.take([
      { room: scene.room, atTable: step.atTable },
      ...stops.map(({ room }, place) => ({ room, atTable: at(step.stops, place).atTable })),
    ]);
    return {
      ...scene,
      tableIndex,
      title: oneLine(step.title),
      mustWin: step.mustWin ?? false,
      stops: stops.map((stop, place) => ({ ...stop, tableIndex: at(indices, place) })),
    };
  }

  // In turn, so that the mistake that is reported is the first in the file.
  const steps: LevelStep[] = [];
  for (const [index, step] of file.steps.entries()) steps.push(await stepOf(step, index));
  const [first, welcome] = [at(steps, 0), sceneOf({ lines: file.opening })];
  const opening = { ...welcome, tableIndex: first.room === welcome.room ? first.tableIndex : 0 };
  const endings = endingsOf(file).map(
    ({ title, wins, when, ...scene }): Ending => ({
      ...sceneOf(scene),
      tableIndex: turns.last(sceneOf(scene).room),
      title: oneLine(title),
      isWin: wins,
      least: when ? { lives: when.lives ?? 1, purse: when.purse ?? 0 } : { lives: 0, purse: 0 },
    }),
  );
  const places = [opening, ...steps.flatMap((step) => [step, ...step.stops]), ...endings];
  const rooms = [...new Set(places.flatMap(({ room }) => room ?? []))];
  return { title: oneLine(file.title), source: text, lives, purse, debt, opening, steps, endings, rooms };
}

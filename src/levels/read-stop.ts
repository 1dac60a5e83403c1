import type { CharacterId } from '../cast/ids.ts';
import { seededChance } from '../play/chance.ts';
import { FileProblem, mistake, pathText } from '../play/file-problem.ts';
import { refuseRepeats } from '../play/scenario-fields.ts';
import { oneLine, type Scenario, type StageableTable, stageScenario } from '../scenarios/read.ts';
import { type EdgeFile, type LevelFile, type LineFile, MOST, type StopFile } from './format.ts';
import type { Bout, Edge, Stop } from './level.ts';
import type { Line, Speaker } from './types.ts';

type Path = readonly unknown[];

/** What a stop takes from the file around it. */
export interface Surroundings extends StageableTable, Pick<LevelFile, 'introductions'> {
  readonly id: string;
  readonly path: Path;
  readonly room?: string;
  readonly edges: { readonly list: readonly EdgeFile[]; readonly path: Path };
  speaker(id: CharacterId): Speaker;
  linesOf(lines: readonly LineFile[] | undefined, host: Speaker): Line[];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `start` has been checked, so this goes no deeper than a scenario does. */
function withChanges(start: unknown, changes: unknown): unknown {
  if (!isRecord(start) || !isRecord(changes)) return changes === undefined ? start : changes;
  const changed = Object.entries(start).map(([field, value]) => [field, withChanges(value, changes[field])]);
  return { ...changes, ...Object.fromEntries(changed) };
}

const openingOf = ({ table }: Scenario): object => table.rules.start(table.defaultSetup, seededChance()).state;

function readBout(stop: StopFile, double: StopFile['double'], around: Surroundings): Bout {
  const { part, edges, path, speaker, linesOf } = around;
  const { $schema: _editorOnly, room: _theStops, ...file } = stop.scenario;
  const description = double?.terms ?? file.description;
  const start = withChanges(file.start ?? {}, double?.start);

  function staged(position: unknown): Scenario {
    const whole = { ...file, description, start: position };
    try {
      // Checked before it is written out, which would follow any depth of nesting.
      const scenario = stageScenario(whole, around, '');
      return { ...scenario, table: { ...scenario.table, source: JSON.stringify(whole) } };
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      throw new FileProblem(`${pathText([...path, double ? 'double' : 'scenario'])}.${error.message}`);
    }
  }
  const plain = staged(start);
  const withEdge = (position: unknown, { gives, name = '' }: EdgeFile): unknown =>
    part.edges[gives]?.add(position, openingOf(staged(position)), name);

  const idOf = ({ gives, name }: EdgeFile): string => name ?? gives;
  refuseRepeats(edges.path, edges.list.map(idOf));
  const onSale = edges.list.flatMap((edge, index): (Edge & { file: EdgeFile })[] => {
    const { gives, name, price } = edge;
    const rule = part.edges[gives];
    if (!rule) return [];
    if (rule.names ? !rule.names.includes(name ?? '') : name !== undefined) {
      const allowed = rule.names ? `It can be one of: ${rule.names.join(', ')}` : `For a ${gives}, leave it out`;
      throw mistake([...edges.path, index, 'name'], `is ${name ? `"${name}"` : 'missing'}. ${allowed}.`);
    }
    return withEdge(start, edge) ? [{ id: idOf(edge), gives, price, ...rule.describe(name ?? ''), file: edge }] : [];
  });
  if (onSale.length > MOST.edges)
    throw mistake(edges.path, `has ${onSale.length} for ${file.table}. One match can offer ${MOST.edges}.`);

  const { rules, opponent } = plain.table.defaultSetup;
  const host = speaker((opponent ?? part.hostIn?.(start)) as CharacterId);
  const hasPocket = isRecord(start) && [start.player, start.opponent].some((side) => isRecord(side) && side.pocket);
  const topics = [file.table, rules, hasPocket && 'pocket', stop.double && 'double'].filter((topic) => !!topic);
  const { before, won, lost } = double ?? stop;
  return {
    door: {
      stop: around.id,
      title: plain.title,
      terms: description && oneLine(description),
      tableId: file.table,
      host,
      stake: (stop.stake ?? 0) * (double ? 2 : 1),
    },
    edges: onSale.map(({ file: _asWritten, ...edge }) => edge),
    introductions: Object.fromEntries(
      topics.map((topic) => [topic, linesOf(around.introductions?.[`${topic}`], host)]),
    ),
    before: linesOf(before, host),
    won: linesOf(won, host),
    lost: linesOf(lost, host),
    scenarioWith: (ids) =>
      staged(
        onSale
          .filter(({ id }) => ids.includes(id))
          .reduce((position, { file: edge }) => withEdge(position, edge) ?? position, start),
      ),
  };
}

/** Throws a message for the designer. */
export function readStop(stop: StopFile, around: Surroundings): Omit<Stop, 'tableIndex'> {
  if (stop.double && !stop.stake)
    throw mistake([...around.path, 'double'], 'has nothing to double. Give the stop a stake, or leave it out.');
  return {
    id: around.id,
    room: (stop.room ?? stop.scenario.room ?? around.room)?.trim(),
    bout: readBout(stop, undefined, around),
    double: stop.double && readBout(stop, stop.double, around),
  };
}

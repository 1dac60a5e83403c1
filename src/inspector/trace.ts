import * as v from 'valibot';
import type { StateValue } from 'xstate';
import { cannotOpen, FileProblem, mistake } from '../play/file-problem.ts';
import { checked, complaint, parseJson, refuseNewer } from '../play/json-file.ts';
import { at, times } from '../play/lists.ts';
import { ACTOR_KINDS, MAX_MESSAGES, type Message } from '../play/recorder.ts';
import { makeStored } from '../storage/format.ts';
import { readText } from '../ui/files.ts';
import type { ActorNode } from './actor-node.ts';
import { applyChanges, changesBetween, isBranch } from './changes.ts';
import { STATE_KINDS } from './chart.ts';
import type { Fault, History } from './history.ts';

export const MAX_TRACE_BYTES = 50_000_000;
const MAX_DEPTH = 64;
/** So many contexts of an open trace are kept whole. Any other is a few changes on from one of them. */
const CHECKPOINTS = 64;
/** Laying a chart out takes longer than its size would suggest. */
const MAX_STATES = 300;
const MAX_TRANSITIONS = 1000;
const MAX_ACTORS = 100;

/** A bug report. It holds its charts and every step's state, so that opening it runs no rules. */
export interface Trace {
  readonly tableId: string;
  /** Without them it can be watched, but not played on from. */
  readonly hasSecrets: boolean;
  /** The text of the scenario whose script the game follows. Only a trace with secrets holds it. */
  readonly scenario?: string;
  /** What the game was doing when it was exported. */
  readonly summary: string;
  readonly faults: readonly Fault[];
  /** All but the game, with the root first. */
  readonly actors: readonly ActorNode[];
  readonly game?: History;
  readonly gamePath?: string;
  readonly messages: readonly Message[];
}

const names = v.array(v.string());
const fault = v.object({ name: v.string(), message: v.string(), stack: v.string() });
const stateValue: v.GenericSchema<StateValue> = v.lazy(() =>
  v.union([v.string(), v.record(v.string(), stateValue)], (issue) =>
    complaint(issue, 'a state’s name, or an object of them'),
  ),
);
const state = v.object({
  id: v.string(),
  key: v.string(),
  parent: v.nullable(v.string()),
  kind: v.picklist(STATE_KINDS),
  isInitial: v.boolean(),
  entry: names,
  exit: names,
  invokes: names,
});
const transition = v.object({ id: v.string(), source: v.string(), targets: names, label: v.string(), actions: names });
const chart = v.pipe(
  v.object({
    states: v.pipe(v.array(state), v.nonEmpty('is empty.'), v.maxLength(MAX_STATES, `has over ${MAX_STATES} states.`)),
    transitions: v.pipe(v.array(transition), v.maxLength(MAX_TRANSITIONS, `has over ${MAX_TRANSITIONS} transitions.`)),
  }),
  v.check(({ states, transitions }) => {
    const ids = states.map(({ id }) => id);
    const isTree = states.every(
      ({ id, parent }, index) =>
        ids.indexOf(id) === index && (parent === null ? index === 0 : ids.slice(0, index).includes(parent)),
    );
    return isTree && transitions.every(({ source, targets }) => [source, ...targets].every((id) => ids.includes(id)));
  }, 'has states and transitions that do not fit together.'),
);
const key = v.union([v.string(), v.pipe(v.number(), v.integer())], (issue) =>
  complaint(issue, 'text or a whole number'),
);
const event = v.looseObject({ type: v.string() });
const step = v.object({
  at: v.nullable(v.number()),
  serial: v.optional(v.number()),
  event,
  isInternal: v.boolean(),
  value: stateValue,
  taken: names,
  ignored: v.optional(v.string()),
  fault: v.optional(fault),
  /** The context, as the values that differ from the step before. The first step holds it whole. */
  context: v.array(
    v.object({ path: v.pipe(v.array(key), v.maxLength(MAX_DEPTH, 'is too long.')), value: v.optional(v.unknown()) }),
  ),
});
const machine = v.object({ chart, steps: v.pipe(v.array(step), v.nonEmpty('is empty.')) });
const party = v.object({ path: v.string(), kind: v.picklist(ACTOR_KINDS) });
const actor = v.object({ ...party.entries, isRunning: v.boolean(), machine: v.optional(machine) });
const message = v.object({ serial: v.number(), at: v.number(), from: v.optional(party), to: party, event });
const report = v.object({
  tableId: v.string(),
  hasSecrets: v.boolean(),
  scenario: v.optional(v.string()),
  summary: v.string(),
  faults: v.array(fault),
  game: v.optional(machine),
});
const schema = v.object({
  ...report.entries,
  gamePath: v.optional(v.string()),
  actors: v.pipe(
    v.array(actor),
    v.maxLength(MAX_ACTORS, `has over ${MAX_ACTORS} actors.`),
    v.check(([root]) => !!root?.machine, 'does not start with a machine.'),
  ),
  messages: v.pipe(v.array(message), v.maxLength(MAX_MESSAGES, `has over ${MAX_MESSAGES} messages.`)),
});
/** Version 1 held the app's machine and the game's, and no messages. */
const version1 = v.pipe(
  v.object({ ...report.entries, app: machine }),
  v.transform(
    ({ app, ...rest }): v.InferOutput<typeof schema> => ({
      ...rest,
      gamePath: 'app/table',
      actors: [{ path: 'app', kind: 'machine', isRunning: true, machine: app }],
      messages: [],
    }),
  ),
);
/** Version 3 differs only in PokerRogue's contexts, which its table upgrades. */
const FORMAT = { name: 'chamber-deck trace', version: 3, schema: v.unknown() };

function pack(history: History): unknown {
  let before: unknown;
  const steps = times(history.length(), (index) => {
    const after = history.context(index);
    const context = changesBetween(before, after);
    before = after;
    return { ...history.step(index), context };
  });
  return { chart: history.chart, steps };
}

/** The context after the first `count` steps. */
interface Position {
  readonly count: number;
  readonly context: unknown;
}

function unpack({ chart, steps }: v.InferOutput<typeof machine>, ...field: (string | number)[]): History {
  const stride = Math.ceil(steps.length / CHECKPOINTS);
  const forward = (from: Position, count: number): Position => ({
    count,
    context: applyChanges(
      from.context,
      steps.slice(from.count, count).flatMap((each) => each.context),
    ),
  });
  // Making these also finds a broken step now, while the file can still be refused.
  let last: Position = { count: 0, context: undefined };
  const checkpoints = [last];
  try {
    while (last.count < steps.length) {
      last = forward(last, Math.min(steps.length, last.count + stride));
      checkpoints.push(last);
    }
  } catch (error) {
    throw mistake(['data', ...field, 'steps'], `is damaged: ${(error as Error).message}.`);
  }

  function context(index: number): unknown {
    const checkpoint = at(checkpoints, Math.floor(index / stride));
    last = forward(last.count >= checkpoint.count && last.count <= index + 1 ? last : checkpoint, index + 1);
    return last.context;
  }

  return { chart, context, length: () => steps.length, step: (index) => at(steps, index) };
}

function isDeeperThan(limit: number, value: unknown): boolean {
  return isBranch(value) && (limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner)));
}

export function makeTrace({ actors, game, messages, ...rest }: Trace): string {
  return makeStored(FORMAT, {
    ...rest,
    game: game && pack(game),
    actors: actors.map(({ path, kind, isRunning, track }) => ({
      path,
      kind,
      isRunning,
      machine: track && pack(track.history),
    })),
    messages,
  });
}

async function readTrace(file: File): Promise<Trace> {
  const json = parseJson(await readText(file, MAX_TRACE_BYTES));
  if (!v.is(v.looseObject({ format: v.literal(FORMAT.name) }), json))
    throw new FileProblem('It is JSON, but not a trace exported by this inspector.');
  refuseNewer(json, FORMAT.version);
  const version = checked(v.number(), json.version, 'version');
  if (isDeeperThan(MAX_DEPTH, json)) throw new FileProblem(`It is nested over ${MAX_DEPTH} levels deep.`);
  const { actors, game, ...rest } = checked(version < 2 ? version1 : schema, json.data, 'data');
  if (rest.gamePath === actors[0]?.path) throw mistake(['data', 'gamePath'], 'is the path of the root.');
  return {
    ...rest,
    game: game && unpack(game, 'game'),
    actors: actors.map(({ machine, ...node }, index) => ({
      ...node,
      track: machine && { history: unpack(machine, ...(version < 2 ? ['app'] : ['actors', index, 'machine'])) },
    })),
  };
}

/** Throws an error that names the file, and what is wrong with it. */
export function parseTrace(file: File): Promise<Trace> {
  return readTrace(file).catch((error) => {
    throw new FileProblem(cannotOpen(file.name, error));
  });
}

import * as v from 'valibot';
import type { StateValue } from 'xstate';
import { at, times } from '../play/lists.ts';
import { mistake } from '../play/scenario-fields.ts';
import { makeStored } from '../storage/format.ts';
import { applyChanges, changesBetween, isBranch } from './changes.ts';
import { STATE_KINDS } from './chart.ts';
import type { Fault, History } from './history.ts';
import { checked, complaint } from './mistakes.ts';

export const MAX_TRACE_BYTES = 50_000_000;
const MAX_DEPTH = 64;
/** So many contexts of an open trace are kept whole. Any other is a few changes on from one of them. */
const LANDMARKS = 64;
/** Laying a chart out takes longer than its size would suggest. */
const MAX_STATES = 300;
const MAX_TRANSITIONS = 1000;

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
  readonly app: History;
  readonly game?: History;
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
const step = v.object({
  at: v.nullable(v.number()),
  event: v.looseObject({ type: v.string() }),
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
const schema = v.object({
  tableId: v.string(),
  hasSecrets: v.boolean(),
  scenario: v.optional(v.string()),
  summary: v.string(),
  faults: v.array(fault),
  app: machine,
  game: v.optional(machine),
});
const FORMAT = { name: 'chamber-deck trace', version: 1, schema: v.unknown() };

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

function unpack({ chart, steps }: v.InferOutput<typeof machine>, role: string): History {
  const stride = Math.ceil(steps.length / LANDMARKS);
  const forward = (from: Position, count: number): Position => ({
    count,
    context: applyChanges(
      from.context,
      steps.slice(from.count, count).flatMap((each) => each.context),
    ),
  });
  // Making these also finds a broken step now, while the file can still be refused.
  let last: Position = { count: 0, context: undefined };
  const landmarks = [last];
  try {
    while (last.count < steps.length) {
      last = forward(last, Math.min(steps.length, last.count + stride));
      landmarks.push(last);
    }
  } catch (error) {
    throw mistake(['data', role, 'steps'], `is damaged: ${(error as Error).message}.`);
  }

  function context(index: number): unknown {
    const landmark = at(landmarks, Math.floor(index / stride));
    last = forward(last.count >= landmark.count && last.count <= index + 1 ? last : landmark, index + 1);
    return last.context;
  }

  return { chart, context, length: () => steps.length, step: (index) => at(steps, index) };
}

function isDeeperThan(limit: number, value: unknown): boolean {
  return isBranch(value) && (limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner)));
}

export function makeTrace({ app, game, ...rest }: Trace): string {
  return makeStored(FORMAT, { ...rest, app: pack(app), game: game && pack(game) });
}

function parseJson(text: string): unknown {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success) return json.output;
  if (!text.trim()) throw new Error('It is empty.');
  if (text.trimStart().startsWith('<'))
    throw new Error('It is a web page. Download the trace itself, not the page that shows it.');
  if (/\0|^\uFFFD/.test(text)) throw new Error('It is not UTF-8 text. Unpack it if it is zipped, or save it as UTF-8.');
  throw new Error('It is not JSON, or has been cut short or damaged.');
}

async function readTrace(file: File): Promise<Trace> {
  if (file.size > MAX_TRACE_BYTES)
    throw new Error(`It is ${Math.ceil(file.size / 1e5) / 10} MB. A trace can be at most 50 MB.`);
  const json = parseJson(await file.text().catch(() => Promise.reject(new Error('It could not be read.'))));
  if (!v.is(v.looseObject({ format: v.literal(FORMAT.name) }), json))
    throw new Error('It is JSON, but not a trace exported by this inspector.');
  if (checked(v.number(), json.version, 'version') > FORMAT.version) throw new Error('It is from a newer release.');
  if (isDeeperThan(MAX_DEPTH, json)) throw new Error(`It is nested over ${MAX_DEPTH} levels deep.`);
  const { app, game, ...rest } = checked(schema, json.data, 'data');
  return { ...rest, app: unpack(app, 'app'), game: game && unpack(game, 'game') };
}

/** Throws an error that names the file, and what is wrong with it. */
export function parseTrace(file: File): Promise<Trace> {
  return readTrace(file).catch(({ message }: Error) => {
    throw new Error(`${file.name} cannot be opened. ${message}`);
  });
}

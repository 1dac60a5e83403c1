import type { AnyActorRef, AnyEventObject, AnyStateMachine } from 'xstate';
import type { ActorInfo, Message, Recording } from '../play/recorder.ts';
import type { ActorNode, MachineNode, Track } from './actor-node.ts';
import { diagnose, summaryOf, waitsOf } from './diagnosis.ts';
import { type Fault, faultOf, type History, plainData, readableEvent, recordedHistory } from './history.ts';
import { HIDDEN, redactEvent, redacted, redactFault, redactSeeds } from './secrets.ts';
import type { Situation, Subject } from './subject.ts';
import type { Trace } from './trace.ts';

/** The page's actors, or those of the open trace. Secrets are redacted, unless they have been revealed. */
export interface System {
  /** In the order of the tree: each is followed by its descendants. */
  readonly actors: readonly ActorNode[];
  readonly root: MachineNode;
  /** The game that is on the table. */
  readonly game?: MachineNode;
  /** Their events are as recorded, secrets and all: read them through `eventOf`. */
  readonly messages: readonly Message[];
  eventOf(message: Message): AnyEventObject;
  readonly faults: readonly Fault[];
}

/** The panes cache by history, so each actor keeps the same one. */
const histories = new WeakMap<Recording, History>();
const redactedHistories = new WeakMap<History, History>();

function historyOf(recording: Recording, machine: AnyStateMachine): History {
  let history = histories.get(recording);
  if (!history) {
    const whole = recordedHistory(machine, recording.steps);
    history =
      recording.info.kind === 'game'
        ? // A game that is not on the table: its rules are not at hand to say what the player may know.
          redacted(whole, () => HIDDEN)
        : { ...whole, context: (index) => plainData(whole.context(index)) };
    histories.set(recording, history);
  }
  return history;
}

/** A machine that is not a game keeps any game in `deps`, which is never recorded. */
function withoutSecrets(history: History): History {
  const result = redactedHistories.get(history) ?? redacted(history, redactSeeds);
  redactedHistories.set(history, result);
  return result;
}

function recordedMachines({ recorder, appEvents }: Subject): MachineNode[] {
  function nodeOf(recording: Recording, actor?: AnyActorRef): MachineNode[] {
    const { info, machine, steps } = recording;
    if (!machine || steps.length === 0) return [];
    const examples = info.path.includes('/') ? () => [] : appEvents;
    const track = { history: historyOf(recording, machine), running: actor && { actor, recorder, examples } };
    return [{ ...info, isRunning: !!actor, track }];
  }
  const running = [...recorder.running].flatMap((actor) => nodeOf(recorder.recordingOf(actor), actor));
  const stopped = [...recorder.stopped.values()].filter(({ info }) => !running.some(({ path }) => path === info.path));
  return [...running, ...stopped.flatMap((recording) => nodeOf(recording))].sort(inTreeOrder);
}

function gameNode({ recorder }: Subject, { game: track, trace }: Situation): MachineNode | undefined {
  if (!track) return undefined;
  const actor = track.running?.actor;
  const info = actor ? track.running?.recorder.recordingOf(actor).info : lastGameIn(recorder.messages);
  const isRunning = actor?.getSnapshot().status === 'active';
  return { path: trace?.gamePath ?? info?.path ?? 'table', kind: 'game', isRunning, track };
}

const lastGameIn = (messages: readonly Message[]): ActorInfo | undefined =>
  messages.findLast(({ to }) => to.kind === 'game')?.to;

function tasksOf({ track }: ActorNode): ActorNode[] {
  const waits = track?.running ? waitsOf(track.running) : [];
  return waits.filter((wait) => !isMachine(wait)).map((wait) => ({ ...wait, isRunning: true, wait }));
}

export const isMachine = ({ kind }: ActorInfo): boolean => kind === 'machine' || kind === 'game';

/** Sorts paths so that each is followed by its descendants. */
export function inTreeOrder(one: ActorInfo, other: ActorInfo): number {
  const [a, b] = [one, other].map(({ path }) => path.replaceAll('/', '\0')) as [string, string];
  return a < b ? -1 : Number(a > b);
}

/** When the game's first recorded step was taken. */
function startOf({ history }: Track): number {
  for (let index = 0; index < history.length(); index++) {
    const { at } = history.step(index);
    if (at !== null) return at;
  }
  return 0;
}

export function systemOf(subject: Subject): System {
  const situation = subject.situation();
  const { trace } = situation;
  const game = gameNode(subject, situation);
  // Until a game has been dealt there is no secret to keep.
  const isRevealed = situation.isRevealed || (!game && !trace);
  // Revealing one game's secrets must not give away those of a game at another table, played earlier.
  const revealedFrom = !isRevealed ? Number.POSITIVE_INFINITY : game && !trace ? startOf(game.track) : 0;
  const others = (trace?.actors ?? recordedMachines(subject))
    .filter(({ path }) => path !== game?.path)
    .map((node) =>
      node.track && !isRevealed
        ? { ...node, track: { ...node.track, history: withoutSecrets(node.track.history) } }
        : node,
    );
  const machines = game ? [...others, game] : others;
  return {
    actors: [...machines, ...machines.flatMap(tasksOf)].sort(inTreeOrder),
    root: others[0] as MachineNode,
    game,
    messages: trace?.messages ?? subject.recorder.messages,
    eventOf: ({ at, from, event }) =>
      at < revealedFrom ? redactEvent(readableEvent(event), !!from) : readableEvent(event),
    faults: (trace?.faults ?? subject.errors.map(faultOf)).map((fault) => (isRevealed ? fault : redactFault(fault))),
  };
}

/** What the inspector shows, as a bug report. It holds secrets only if they are on show. */
export function traceOf(subject: Subject): Trace {
  const { tableId, scenario, isRevealed, trace } = subject.situation();
  const { actors, root, game, messages, eventOf, faults } = systemOf(subject);
  return {
    tableId,
    hasSecrets: isRevealed && (trace?.hasSecrets ?? true),
    scenario: isRevealed ? scenario : undefined,
    summary: trace?.summary ?? summaryOf(diagnose((game ?? root).track)),
    faults,
    actors: [root, ...actors.filter((node) => node !== root && node !== game)],
    game: game?.track.history,
    gamePath: game?.path,
    messages: messages.map((message) => ({ ...message, event: eventOf(message) })),
  };
}

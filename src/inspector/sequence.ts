// The message log, arranged as a sequence diagram.
import type { ActorInfo, Message } from '../play/recorder.ts';
import type { MachineNode } from './actor-node.ts';
import { actorName } from './chart.ts';
import { inTreeOrder, isMachine, type System } from './system.ts';
import { eventWords } from './wording.ts';

/** The lifeline of every sender that is not an actor: the player, the page and the inspector. */
const OUTSIDE: ActorInfo = { path: '', kind: 'task' };

/** One actor's life, in rows. It may begin before the first row, or end between two. */
interface Lifespan {
  readonly actor: ActorInfo;
  readonly start: number;
  end: number;
}

export interface Sequence {
  readonly rows: readonly Message[];
  readonly lifespans: readonly Lifespan[];
}

export interface SequenceFilter {
  readonly text: string;
  readonly withTimers: boolean;
}

export const isStart = ({ event }: Message): boolean => event.type === 'xstate.init';
export const isStop = ({ event }: Message): boolean => event.type === 'xstate.stop';

export const lifelineName = ({ path }: ActorInfo): string => (path ? actorName(path) : 'outside');

/** A stop has no sender, and is drawn on the lifeline of the actor that stops. */
export const senderOf = (message: Message): ActorInfo => (isStop(message) ? message.to : (message.from ?? OUTSIDE));

/** A message in words, for the filter and for screen readers. */
export function messageWords(system: System, message: Message): string {
  const [from, to] = [senderOf(message), message.to].map(lifelineName);
  return `${isStop(message) ? to : `${from} to ${to}`}: ${eventWords(system.eventOf(message))}`;
}

function isTimer({ from, to, event }: Message): boolean {
  return from?.kind === 'timer' || to.kind === 'timer' || event.type.startsWith('xstate.after.');
}

function actorEndedBy(message: Message): ActorInfo | undefined {
  if (isStop(message)) return message.to;
  return /^xstate\.(done|error)\.actor\./.test(message.event.type) ? message.from : undefined;
}

export function sequenceOf(system: System, { text, withTimers }: SequenceFilter): Sequence {
  const wanted = text.trim().toLowerCase();
  const rows: Message[] = [];
  const lifespans: Lifespan[] = [];
  /** By path. Two actors at one path overlap for a moment when one replaces the other. */
  const open = new Map<string, Lifespan[]>();

  function begin(actor: ActorInfo, start: number): void {
    const lifespan = { actor, start, end: Number.POSITIVE_INFINITY };
    lifespans.push(lifespan);
    open.set(actor.path, [...(open.get(actor.path) ?? []), lifespan]);
  }

  for (const message of system.messages) {
    const isShown =
      (withTimers || !isTimer(message)) &&
      // The end of its lifeline says enough about the stop of a promise or a callback.
      (!isStop(message) || isMachine(message.to)) &&
      (!wanted || messageWords(system, message).toLowerCase().includes(wanted));
    const row = isShown ? rows.push(message) - 1 : rows.length - 0.5;
    if (isStart(message)) begin(message.to, row);
    // An actor that is first met in mid-life started before the log does.
    for (const actor of [senderOf(message), message.to]) if (!open.has(actor.path)) begin(actor, -1);
    const ended = actorEndedBy(message);
    const lifespan = ended && open.get(ended.path)?.shift();
    if (lifespan) lifespan.end = row;
  }
  return { rows, lifespans };
}

/** The actors that send or receive any of `messages`, from left to right. */
export function lifelinesOf(messages: readonly Message[]): ActorInfo[] {
  const actors = messages.flatMap((message) => [senderOf(message), message.to]);
  return [...new Map(actors.map((actor) => [actor.path, actor])).values()].sort(inTreeOrder);
}

/**
 * The step in which a machine took the message or, if it went to a promise or a callback, the step that sent it.
 * Undefined once that step is no longer kept.
 */
export function stepOfMessage(system: System, message: Message): { node: MachineNode; index: number } | undefined {
  const isTaken = isMachine(message.to) && !isStop(message);
  const { path, kind } = isMachine(message.to) ? message.to : senderOf(message);
  // The game's history goes on through a sandbox, which runs it at another path.
  const candidates = [kind === 'game' ? system.game : undefined, ...system.actors.filter((node) => node.path === path)];
  for (const node of candidates) {
    const history = node?.track?.history;
    for (let index = (history?.length() ?? 0) - 1; history && index >= 0; index--) {
      const { serial, at } = history.step(index);
      if (serial === undefined || serial > message.serial) continue;
      // Steps that came from a trace have serials of their own, so the time must agree too.
      if (!isTaken || (serial === message.serial && at === message.at)) return { node: node as MachineNode, index };
      break;
    }
  }
  return undefined;
}

import {
  type ActorRef,
  type AnyActorRef,
  assign,
  type EventObject,
  enqueueActions,
  fromCallback,
  fromEventObservable,
  type MetaObject,
  type ParameterizedObject,
  type ProvidedActor,
  type StateMachine,
  type StateSchema,
  type StateValue,
  setup,
  stopChild,
} from 'xstate';
import { advance, type Game } from './game.ts';
import { at } from './lists.ts';
import { type Evolve, revealAll, revealNext, type Shown } from './reveal.ts';
import { type GameTypes, includesMove, type Rules, type Side } from './rules.ts';

export interface TableContext<G extends GameTypes> {
  /** The truth, saved the moment a move is made. */
  readonly game: Game<G>;
  /** Whose view is on the screen. */
  readonly side: Side;
  readonly shown: Shown<G>;
}

export interface TableInput<G extends GameTypes> extends Pick<TableContext<G>, 'game' | 'side'> {
  /** The point to go on from, mid-pause if need be. Left out, the whole game has been shown. */
  readonly shown?: Shown<G>;
}

/** A strategy's move. It is wrapped, so that a stray tap is never taken for it. */
export interface Chosen<G extends GameTypes> {
  readonly type: 'chosen';
  readonly move: G['move'];
}

/** A friend's move, under the key that the inspector never records. */
interface Confided<G extends GameTypes> {
  readonly type: 'chosen';
  readonly deps: Pick<Chosen<G>, 'move'>;
}

export type TableEvent<G extends GameTypes> = G['move'] | Chosen<G> | Confided<G> | { readonly type: 'pauseOver' };
export type TableTag<G extends GameTypes> = G['tag'] | 'awaitingMove' | 'over';

/** A table's statechart as shared code sees it: all is typed but the names of its own states, guards and actions. */
export type TableLogic<G extends GameTypes> = StateMachine<
  TableContext<G>,
  TableEvent<G>,
  Record<string, AnyActorRef | undefined>,
  ProvidedActor,
  ParameterizedObject,
  ParameterizedObject,
  string,
  // biome-ignore lint/suspicious/noExplicitAny: XState's state value is invariant, so no other type admits every table's.
  any,
  TableTag<G>,
  TableInput<G>,
  unknown,
  EventObject,
  MetaObject,
  StateSchema
>;
export type TableActor<G extends GameTypes> = ActorRef<TableSnapshot<G>, TableEvent<G>>;
export type TableSnapshot<G extends GameTypes> = ReturnType<TableLogic<G>['resolveState']>;

export interface Asking {
  /** The least time that the answer takes, at normal speed. */
  readonly ms: number;
  /** There is one legal move, which is made without asking. */
  readonly isForced?: boolean;
}

export interface SeatInput<G extends GameTypes> extends Asking {
  readonly game: Game<G>;
}

/** How long a strategy in the shown side's seat seems to think, so that someone watching can follow. */
const AUTOPLAY_MS = 900;

export function moveIn<G extends GameTypes>(event: TableEvent<G>): G['move'] {
  if (event.type !== 'chosen') return event;
  return ('deps' in event ? (event as Confided<G>).deps : (event as Chosen<G>)).move;
}

export function startContext<G extends GameTypes>({ game, side, shown }: TableInput<G>): TableContext<G> {
  return { game, side, shown: shown ?? revealAll(game) };
}

/** The parts of a state that lasts `ms`, and then is sent `pauseOver`. */
export function pausing(ms: number) {
  return { invoke: { src: 'pause', input: { ms } } } as const;
}

/** The parts of a state that waits for a move. A person sends the move itself, and a strategy sends `chosen`. */
export function awaitingMove<const Tag extends string = never>(tags: Tag[] = [], asking: Asking = { ms: AUTOPLAY_MS }) {
  return {
    tags: ['awaitingMove', ...tags] as (Tag | 'awaitingMove')[],
    entry: { type: 'askSeat', params: asking },
    exit: 'stopAsking',
  } as const;
}

/**
 * The guards, actions and actors that every table's chart uses; a table adds its own with `.extend()`. As set up here,
 * people hold both seats and no pause ends: `tableLogic` provides the real seats and clock.
 * The return type is inferred, because XState derives the names that a chart may use from it.
 */
export function tableSetup<G extends GameTypes>(rules: Rules<G>, evolve: Evolve<G>) {
  const allows = ({ state }: Game<G>, event: TableEvent<G>): boolean =>
    !!moveIn<G>(event) && includesMove(rules.legalMoves(state), moveIn<G>(event));

  return setup({
    types: {} as { context: TableContext<G>; events: TableEvent<G>; input: TableInput<G>; tags: TableTag<G> },
    actors: {
      pause: fromCallback<EventObject, { ms: number }>(() => undefined),
      seat: fromEventObservable<Chosen<G>, SeatInput<G>>(() => ({ subscribe: () => ({ unsubscribe() {} }) })),
    },
    guards: {
      isLegal: ({ context, event }) => allows(context.game, event),
      isLegalForPerson: ({ context, event }) => allows(context.game, event),
      isLegalBetweenPeople: ({ context, event }) => allows(context.game, event),
      movesByItself: (_, _asking: Asking) => false,
      isOver: ({ context }) => rules.toMove(context.game.state) === null,
      isOpponentsTurn: ({ context }) => rules.toMove(context.game.state) !== context.side,
      hasOneMove: ({ context }) => rules.legalMoves(context.game.state).length === 1,
    },
    actions: {
      askSeat: enqueueActions(({ context: { game }, check, enqueue }, asking: Asking) => {
        // XState types `check` without the guards of the same setup.
        if (check({ type: 'movesByItself', params: asking } as never))
          enqueue.spawnChild('seat', { id: 'seat', input: { ...asking, game } });
      }),
      stopAsking: stopChild('seat'),
      applyMove: assign({ game: ({ context, event }) => advance(rules, context.game, moveIn<G>(event)) }),
      applyOnlyMove: assign({
        game: ({ context: { game } }) => advance(rules, game, at(rules.legalMoves(game.state), 0)),
      }),
      revealNext: assign({ shown: ({ context }) => revealNext(context.game, context.shown, evolve) }),
      revealAll: assign({ shown: ({ context }) => revealAll(context.game) }),
      markBeat: assign({ shown: ({ context }, beat: string) => ({ ...context.shown, beat }) }),
    },
  });
}

/** A step as the inspector or a trace holds it. Version 1 traces have no `side` and no `shown.beat`. */
export interface RecordedState {
  readonly value: StateValue;
  readonly context: unknown;
}

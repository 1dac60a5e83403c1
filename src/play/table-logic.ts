import {
  type EventObject,
  fromCallback,
  fromEventObservable,
  initialTransition,
  type Observer,
  type Subscribable,
  toObserver,
} from 'xstate';
import type { Clock } from './clock.ts';
import { chanceFor } from './game.ts';
import { at } from './lists.ts';
import { EVENT_BEAT } from './reveal.ts';
import { type GameTypes, includesMove, SIDES } from './rules.ts';
import { type Answer, askStrategy, type Seats, strategyToMove } from './seats.ts';
import type { Table } from './table.ts';
import type {
  Asking,
  Chosen,
  RecordedState,
  SeatInput,
  TableContext,
  TableEvent,
  TableInput,
  TableLogic,
  TableSnapshot,
} from './table-chart.ts';
import { statePath } from './view-state.ts';

export interface TableEffects<G extends GameTypes> {
  readonly seats: Seats<G>;
  readonly clock: Pick<Clock, 'after'>;
}

/** A table's statechart, ready to run. */
export function tableLogic<G extends GameTypes>(table: Table<G>, { seats, clock }: TableEffects<G>): TableLogic<G> {
  type Args = { context: TableContext<G>; event: TableEvent<G> };
  const { rules } = table;
  const isBetweenPeople = SIDES.every((side) => seats[side] === 'human');
  const hasStrategy = ({ game }: TableContext<G>): boolean => !!strategyToMove(rules, seats, game.state);
  const isLegal = ({ context, event }: Args): boolean => includesMove(rules.legalMoves(context.game.state), event);

  function answerTo({ game, isForced }: SeatInput<G>): Answer<G> {
    if (isForced) return at(rules.legalMoves(game.state), 0);
    const ask = (): Answer<G> => askStrategy(rules, seats, game.state, chanceFor(game, 'seats'), game.events);
    const [strategy, side] = [strategyToMove(rules, seats, game.state), rules.toMove(game.state)];
    const warming = side && strategy?.warmUp?.(rules.view(game.state, side));
    return warming ? warming.then(ask) : ask();
  }

  /** The pause and the answer run together, and the move is sent when both are done. */
  function asking(input: SeatInput<G>): Subscribable<Chosen<G>> {
    return {
      subscribe(listener?: Observer<Chosen<G>> | ((event: Chosen<G>) => void)) {
        const { next, error } = toObserver(listener);
        let isStopped = false;
        const answer = answerTo(input);
        function send(move: G['move']): void {
          if (isStopped) return;
          if (includesMove(rules.legalMoves(input.game.state), move)) next?.({ type: 'chosen', move });
          else error?.(new Error(`A strategy chose an illegal move: ${JSON.stringify(move)}`));
        }
        if (answer instanceof Promise) answer.catch((reason) => isStopped || error?.(reason));
        // An answer that is already there is sent at once, so that `clock.hurry()` alone steps through a game.
        const cancel = clock.after(input.ms, () =>
          answer instanceof Promise ? answer.then(send, () => {}) : send(answer),
        );
        return {
          unsubscribe(): void {
            isStopped = true;
            cancel();
          },
        };
      },
    };
  }

  return table.createMachine(rules).provide({
    actors: {
      pause: fromCallback<EventObject, { ms: number }>(({ input, sendBack }) =>
        clock.after(input.ms, () => sendBack({ type: 'pauseOver' })),
      ),
      seat: fromEventObservable<Chosen<G>, SeatInput<G>>(({ input }) => asking(input)),
    },
    guards: {
      isLegalForPerson: (args: Args) => !hasStrategy(args.context) && isLegal(args),
      isLegalBetweenPeople: (args: Args) => isBetweenPeople && isLegal(args),
      // A person would see how quickly a forced move came, and so learn that it was forced.
      movesByItself: ({ context }: Args, params: unknown) =>
        (params as Asking).isForced ? !isBetweenPeople : hasStrategy(context),
    },
  });
}

function contextOf<G extends GameTypes>({ context }: RecordedState): TableContext<G> {
  return { side: 'player', ...(context as Omit<TableContext<G>, 'side'>) };
}

/** A recorded step, to be drawn and not run. Throws if the chart has no such state. */
export function snapshotOfStep<G extends GameTypes>(table: Table<G>, step: RecordedState): TableSnapshot<G> {
  return table.createMachine(table.rules).resolveState({ value: step.value, context: contextOf<G>(step) });
}

/** The input that starts a chart in the very state of a recorded step. Throws if its context cannot lead there. */
export function inputOfStep<G extends GameTypes>(table: Table<G>, step: RecordedState): TableInput<G> {
  const machine = table.createMachine(table.rules);
  const context = contextOf<G>(step);
  const path = statePath(step.value);
  // A step from version 1 has no beat, so the few that it could be are tried.
  const others = [EVENT_BEAT, path.at(-1)].map((beat) => ({ ...context, shown: { ...context.shown, beat } }));
  const input = [context, ...others].find(
    (each) => `${statePath(initialTransition(machine, each)[0].value)}` === `${path}`,
  );
  if (!input) throw new Error('That step’s state does not fit its position, so it cannot be played.');
  return input;
}

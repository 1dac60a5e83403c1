import { assign, type EventObject, fromCallback, setup } from 'xstate';
import type { Clock } from './clock.ts';
import { advance, chanceFor, type Game } from './game.ts';
import { type GameTypes, includesMove, type Move, type Rules } from './rules.ts';
import { chooseMove, type Seats } from './seats.ts';

/** What a table's statechart is built around. None of it is data, so none of it is in the context. */
export interface Sitting<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly seats: Seats<G>;
  readonly clock: Clock;
}

export interface TableContext<G extends GameTypes> {
  /** The truth, saved the moment a move is made. */
  readonly game: Game<G>;
  /** How much of it the player has been shown. This lags while the chart draws a moment out. */
  readonly shown: { readonly state: G['state']; readonly eventCount: number };
}

export type PauseOver = { readonly type: 'pauseOver' };

export function showingAll<G extends GameTypes>(game: Game<G>): TableContext<G> {
  return { game, shown: { state: game.state, eventCount: game.events.length } };
}

/**
 * The guards, actions and actors that every table's chart uses; a table adds its own with `.extend()`.
 * The return type is inferred, because XState derives the names that a chart may use from it.
 */
export function tableSetup<G extends GameTypes>({ rules, seats, clock }: Sitting<G>) {
  return setup({
    types: {} as { context: TableContext<G>; events: Move | PauseOver; input: Game<G> },
    guards: {
      isLegal: ({ context: { game }, event }) =>
        rules.toMove(game.state) === 'player' && includesMove(rules.legalMoves(game.state), event),
      isOver: ({ context }) => rules.toMove(context.game.state) === null,
      isOpponentsTurn: ({ context }) => rules.toMove(context.game.state) === 'opponent',
    },
    actions: {
      applyMove: assign({ game: ({ context, event }) => advance(rules, context.game, event) }),
      applyOpponentsMove: assign({
        game: ({ context: { game } }) =>
          advance(rules, game, chooseMove(rules, seats, game.state, chanceFor(game, 'seats'))),
      }),
      /** Tells the next event alone, and keeps what came of it for `reveal`. */
      announce: assign({ shown: ({ context: { shown } }) => ({ ...shown, eventCount: shown.eventCount + 1 }) }),
      reveal: assign(({ context }) => showingAll(context.game)),
    },
    actors: {
      pause: fromCallback<EventObject, { ms: number }>(({ input, sendBack }) =>
        clock.after(input.ms, () => sendBack({ type: 'pauseOver' })),
      ),
    },
  });
}

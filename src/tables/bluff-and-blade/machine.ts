import { type AnyStateMachine, assign } from 'xstate';
import { advance } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { type Sitting, showingAll, type TableContext, tableSetup } from '../../play/table-chart.ts';
import { CARDS } from './rules/cards.ts';
import { evolve } from './rules/evolve.ts';
import type { Bluff, BluffEvent } from './rules/types.ts';

export const PHASES = [
  'attackPick',
  'defencePick',
  'challengePick',
  'onlyMove',
  'opponentThink',
  'showingMove',
  'insight',
  'clash',
  'newTurn',
  'matchOver',
] as const;

/** Milliseconds at normal speed. None depends on a secret, so no pause gives one away. */
const BEATS = {
  onlyMove: 500,
  opponentThink: 800,
  showingMove: 700,
  peering: 900,
  exposed: 1800,
  genuine: 1100,
  clash: 1300,
  newTurn: 600,
} as const;

function untold({ game, shown }: TableContext<Bluff>): BluffEvent | undefined {
  return game.events[shown.eventCount];
}

/** A state that shows one event, and holds it for a beat. */
interface Showing<Then> {
  readonly entry: 'showNextEvent';
  readonly invoke: { readonly src: 'pause'; readonly input: { readonly ms: number } };
  readonly on: { readonly pauseOver: Then };
}

function showing<const Then>(ms: number, then: Then): Showing<Then> {
  return { entry: 'showNextEvent', invoke: { src: 'pause', input: { ms } }, on: { pauseOver: then } };
}

export function createBluffMachine(sitting: Sitting<Bluff>): AnyStateMachine {
  const { rules } = sitting;
  const playersMove = { guard: 'isLegal', target: 'next', actions: 'applyMove' } as const;
  return tableSetup(sitting)
    .extend({
      guards: {
        hasMoveToShow: ({ context }) => untold(context)?.type === 'played' || untold(context)?.type === 'skipped',
        hasInsightToShow: ({ context }) => untold(context)?.type === 'challenged',
        hasClashToShow: ({ context }) => untold(context)?.type === 'clashed',
        hasTurnToShow: ({ context }) => untold(context)?.type === 'turnBegan',
        findsBluff: ({ context }) => {
          const event = untold(context);
          return event?.type === 'revealed' && CARDS[event.card].bluff !== undefined;
        },
        hasOneMove: ({ context }) => rules.legalMoves(context.game.state).length === 1,
        isAttacking: ({ context }) => context.game.state.step === 'attack',
        isDefending: ({ context }) => context.game.state.step === 'defend',
      },
      actions: {
        applyOnlyMove: assign({
          game: ({ context: { game } }) => advance(rules, game, at(rules.legalMoves(game.state), 0)),
        }),
        showNextEvent: assign({
          shown: ({ context: { game, shown } }) => ({
            state: evolve(shown.state, at(game.events, shown.eventCount)),
            eventCount: shown.eventCount + 1,
          }),
        }),
      },
    })
    .createMachine({
      id: 'bluffAndBlade',
      context: ({ input }) => showingAll(input),
      initial: 'next',
      states: {
        // Shows what the last move did, an event at a time, then finds whose move it is. A saved game resumes here.
        next: {
          id: 'next',
          always: [
            { guard: 'hasMoveToShow', target: 'showingMove' },
            { guard: 'hasInsightToShow', target: 'insight' },
            { guard: 'hasClashToShow', target: 'clash' },
            { guard: 'hasTurnToShow', target: 'newTurn' },
            { guard: 'isOver', target: 'matchOver' },
            // Before `hasOneMove`: the opponent thinks just as long when it has no choice.
            { guard: 'isOpponentsTurn', target: 'opponentThink' },
            { guard: 'hasOneMove', target: 'onlyMove' },
            { guard: 'isAttacking', target: 'attackPick' },
            { guard: 'isDefending', target: 'defencePick' },
            { target: 'challengePick' },
          ],
        },
        attackPick: { on: { play: playersMove, skip: playersMove } },
        defencePick: { on: { play: playersMove, insight: playersMove, skip: playersMove } },
        challengePick: { on: { insight: playersMove, skip: playersMove } },
        // The opponent sees moves and never time, so making this one for the player tells it nothing.
        onlyMove: {
          invoke: { src: 'pause', input: { ms: BEATS.onlyMove } },
          on: { pauseOver: { target: 'next', actions: 'applyOnlyMove' } },
        },
        opponentThink: {
          invoke: { src: 'pause', input: { ms: BEATS.opponentThink } },
          on: { pauseOver: { target: 'next', actions: 'applyOpponentsMove' } },
        },
        showingMove: showing(BEATS.showingMove, 'next'),
        insight: {
          initial: 'peering',
          states: {
            peering: showing(BEATS.peering, [{ guard: 'findsBluff', target: 'exposed' }, { target: 'genuine' }]),
            exposed: showing(BEATS.exposed, '#next'),
            genuine: showing(BEATS.genuine, '#next'),
          },
        },
        clash: showing(BEATS.clash, 'next'),
        newTurn: showing(BEATS.newTurn, 'next'),
        matchOver: { entry: 'reveal' },
      },
    });
}

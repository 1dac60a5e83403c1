import type { AnyStateMachine } from 'xstate';
import { type Sitting, showingAll, tableSetup } from '../../play/table-chart.ts';
import type { Chamber } from './rules/types.ts';

export const PHASES = ['cardPick', 'targetPick', 'resolve', 'dealerThink', 'matchOver'] as const;

/** Milliseconds at normal speed. None depends on a secret, so no pause gives one away. */
const BEATS = { thinking: 900, showingCard: 1400, heldBreath: 950, fired: 1200, reloading: 800 } as const;

export function createChamberMachine(sitting: Sitting<Chamber>): AnyStateMachine {
  return tableSetup(sitting)
    .extend({
      guards: {
        hasPlayedCard: ({ context }) => context.game.state.played !== null,
        drumCameRound: ({ context }) => context.game.state.slot === 1,
      },
    })
    .createMachine({
      id: 'chamberDeck',
      context: ({ input }) => showingAll(input),
      initial: 'nextTurn',
      states: {
        // Finds the phase from the position alone, which is also how a saved game resumes.
        nextTurn: {
          id: 'nextTurn',
          always: [
            { guard: 'isOver', target: 'matchOver' },
            { guard: 'isOpponentsTurn', target: 'dealerThink' },
            { guard: 'hasPlayedCard', target: 'targetPick' },
            { target: 'cardPick' },
          ],
        },
        cardPick: {
          on: { play: { guard: 'isLegal', target: 'targetPick', actions: ['applyMove', 'reveal'] } },
        },
        targetPick: {
          on: { shoot: { guard: 'isLegal', target: 'resolve', actions: 'applyMove' } },
        },
        dealerThink: {
          initial: 'thinking',
          states: {
            thinking: {
              always: { guard: 'hasPlayedCard', target: 'showingCard' },
              invoke: { src: 'pause', input: { ms: BEATS.thinking } },
              on: { pauseOver: { target: 'showingCard', actions: ['applyOpponentsMove', 'reveal'] } },
            },
            showingCard: {
              invoke: { src: 'pause', input: { ms: BEATS.showingCard } },
              on: { pauseOver: { target: '#resolve', actions: 'applyOpponentsMove' } },
            },
          },
        },
        resolve: {
          id: 'resolve',
          initial: 'heldBreath',
          states: {
            heldBreath: {
              entry: 'announce',
              invoke: { src: 'pause', input: { ms: BEATS.heldBreath } },
              on: { pauseOver: 'fired' },
            },
            fired: {
              entry: 'reveal',
              invoke: { src: 'pause', input: { ms: BEATS.fired } },
              on: { pauseOver: [{ guard: 'drumCameRound', target: 'reloading' }, { target: '#nextTurn' }] },
            },
            reloading: {
              invoke: { src: 'pause', input: { ms: BEATS.reloading } },
              on: { pauseOver: '#nextTurn' },
            },
          },
        },
        matchOver: {},
      },
    });
}

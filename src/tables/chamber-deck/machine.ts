import { shows } from '../../play/reveal.ts';
import { includesMove, type Rules } from '../../play/rules.ts';
import {
  awaitingMove,
  moveIn,
  pausing,
  startContext,
  type TableContext,
  type TableLogic,
  tableSetup,
} from '../../play/table-chart.ts';
import { aftermathMs, BEATS, heldBreathMs } from './beats.ts';
import type { Chamber } from './rules/types.ts';

export const PHASES = ['cardPick', 'targetPick', 'resolve', 'dealerThink', 'matchOver'] as const;

/** How long the table waits on the aim, or the shot, that is on show. */
function shotPause({ context: { game, shown } }: { context: TableContext<Chamber> }): { ms: number } {
  const event = game.events.slice(0, shown.eventCount).findLast((each) => 'target' in each);
  return {
    ms:
      event?.type === 'fired' ? aftermathMs(shown.state, event) : heldBreathMs(shown.state, event?.target ?? 'player'),
  };
}

export function createChamberMachine(rules: Rules<Chamber>): TableLogic<Chamber> {
  const play = { guard: 'isLegal', actions: ['applyMove', 'revealAll'] } as const;
  const goOn = { ...play, target: '#nextTurn' } as const;
  const goOnIfPerson = { ...goOn, guard: 'isLegalForPerson' } as const;
  const shoot = { guard: 'isLegal', target: '#resolve', actions: ['applyMove', 'revealNext'] } as const;
  const chosenShot = { ...shoot, guard: 'choseShot' } as const;
  const endTurn = { target: '#nextTurn', actions: 'revealAll' } as const;

  // Only the aim is revealed by itself, and it changes nothing on the table.
  return tableSetup(rules, (state) => ({ state }))
    .extend({
      guards: {
        showsAim: shows<Chamber>('aimed'),
        showsShot: ({ context }) => context.shown.beat === 'fired',
        showsReload: ({ context }) => context.shown.beat === 'reloading',
        hasPlayedCard: ({ context }) => context.game.state.played !== null,
        hasPlayedPocket: ({ context }) => !!context.game.state.fromPocket,
        choseShot: ({ context, event }) =>
          event.type === 'chosen' &&
          moveIn<Chamber>(event)?.type === 'shoot' &&
          includesMove(rules.legalMoves(context.game.state), moveIn<Chamber>(event)),
        drumCameRound: ({ context }) => context.game.state.slot === 1,
      },
    })
    .createMachine({
      id: 'chamberDeck',
      context: ({ input }) => startContext(input),
      initial: 'nextTurn',
      states: {
        // Finds the state from the context alone, which is also how a game resumes.
        nextTurn: {
          id: 'nextTurn',
          always: [
            { guard: 'showsAim', target: 'resolve.heldBreath' },
            { guard: 'showsShot', target: 'resolve.fired' },
            { guard: 'showsReload', target: 'resolve.reloading' },
            { guard: 'isOver', target: 'matchOver' },
            { guard: 'isOpponentsTurn', target: 'dealerThink' },
            { guard: 'hasPlayedCard', target: 'targetPick' },
            { target: 'cardPick' },
          ],
        },
        cardPick: { ...awaitingMove(['pickingCard']), on: { play: goOn, playPocket: goOn, chosen: goOn } },
        targetPick: { ...awaitingMove(['pickingTarget']), on: { shoot, pocket: goOn, chosen: [chosenShot, goOn] } },
        dealerThink: {
          tags: 'opponentsTurn',
          initial: 'thinking',
          states: {
            thinking: {
              ...awaitingMove([], { ms: BEATS.thinking }),
              always: [
                { guard: 'hasPlayedCard', target: 'showingCard' },
                { guard: 'hasPlayedPocket', target: 'showingPocket' },
              ],
              on: { play: goOnIfPerson, playPocket: goOnIfPerson, chosen: goOn },
            },
            showingPocket: {
              ...awaitingMove([], { ms: BEATS.showingCard }),
              on: { play: goOnIfPerson, chosen: goOn },
            },
            showingCard: {
              ...awaitingMove([], { ms: BEATS.showingCard }),
              on: { shoot: { ...shoot, guard: 'isLegalForPerson' }, pocket: goOnIfPerson, chosen: [chosenShot, goOn] },
            },
          },
        },
        resolve: {
          id: 'resolve',
          tags: 'resolving',
          initial: 'heldBreath',
          states: {
            heldBreath: { invoke: { src: 'pause', input: shotPause }, tags: 'aiming', on: { pauseOver: 'fired' } },
            fired: {
              invoke: { src: 'pause', input: shotPause },
              tags: 'fired',
              entry: ['revealAll', { type: 'markBeat', params: 'fired' }],
              on: { pauseOver: [{ guard: 'drumCameRound', target: 'reloading' }, endTurn] },
            },
            reloading: {
              ...pausing(BEATS.reloading),
              entry: { type: 'markBeat', params: 'reloading' },
              on: { pauseOver: endTurn },
            },
          },
        },
        matchOver: { tags: 'over' },
      },
    });
}

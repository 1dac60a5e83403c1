import { eventOnShow, shows } from '../../play/reveal.ts';
import type { Rules } from '../../play/rules.ts';
import {
  awaitingMove,
  pausing,
  startContext,
  type TableContext,
  type TableLogic,
  tableSetup,
} from '../../play/table-chart.ts';
import { CARDS } from './rules/cards.ts';
import { type Bout, willKnockOut } from './rules/clash.ts';
import { evolve } from './rules/evolve.ts';
import type { Bluff } from './rules/types.ts';

export const PHASES = [
  'attackPick',
  'defencePick',
  'challengePick',
  'onlyMove',
  'opponentThink',
  'showingMove',
  'insight',
  'swing',
  'clash',
  'newTurn',
  'matchOver',
] as const;

/** Milliseconds at normal speed. None depends on a secret, so no pause gives one away. */
export const BEATS = {
  onlyMove: 400,
  opponentThink: 550,
  played: 450,
  skipped: 250,
  peering: 800,
  exposed: 1500,
  genuine: 900,
  swing: 1200,
  lastSwing: 1600,
  clash: 1000,
  newTurn: 200,
} as const;

/** The blow that ends a match falls in slow motion. */
export const swingMs = (bout: Bout): number => (willKnockOut(bout) ? BEATS.lastSwing : BEATS.swing);

/** Like `pausing`, for a pause whose length depends on what is on show. */
function pausingFor(msOf: (context: TableContext<Bluff>) => number) {
  const input = ({ context }: { context: TableContext<Bluff> }): { ms: number } => ({ ms: msOf(context) });
  return { invoke: { src: 'pause', input } } as const;
}

export function createBluffMachine(rules: Rules<Bluff>): TableLogic<Bluff> {
  const move = { guard: 'isLegal', target: 'next', actions: ['applyMove', 'revealNext'] } as const;
  const othersMove = { ...move, guard: 'isLegalForPerson' } as const;
  const forcedMove = { ...move, guard: 'isLegalBetweenPeople' } as const;
  const goOn = { pauseOver: { target: '#next', actions: 'revealNext' } } as const;
  const swingOrGoOn = { pauseOver: [{ guard: 'isClashNext', target: '#swing' }, goOn.pauseOver] } as const;

  return tableSetup(rules, (state, event) => ({ state: evolve(state, event), hasPause: event.type !== 'ended' }))
    .extend({
      guards: {
        showsMove: shows<Bluff>('played', 'skipped'),
        showsInsight: shows<Bluff>('challenged', 'revealed'),
        showsCard: shows<Bluff>('revealed'),
        showsClash: shows<Bluff>('clashed'),
        showsNewTurn: shows<Bluff>('turnBegan'),
        showsBluff: ({ context }) => {
          const event = eventOnShow(context);
          return event?.type === 'revealed' && CARDS[event.card].bluff !== undefined;
        },
        isClashNext: ({ context }) => context.game.events[context.shown.eventCount]?.type === 'clashed',
        isSwinging: ({ context }) => context.shown.beat === 'swing',
        isAttacking: ({ context }) => context.game.state.step === 'attack',
        isDefending: ({ context }) => context.game.state.step === 'defend',
      },
    })
    .createMachine({
      id: 'bluffAndBlade',
      context: ({ input }) => startContext(input),
      initial: 'next',
      states: {
        // Pauses on the event just revealed, or else finds whose move it is. A game resumes here.
        next: {
          id: 'next',
          always: [
            { guard: 'showsMove', target: 'showingMove' },
            { guard: 'showsInsight', target: 'insight' },
            { guard: 'isSwinging', target: 'swing' },
            { guard: 'showsClash', target: 'clash' },
            { guard: 'showsNewTurn', target: 'newTurn' },
            { guard: 'isOver', target: 'matchOver' },
            // Before `hasOneMove`: the opponent thinks just as long when it has no choice.
            { guard: 'isOpponentsTurn', target: 'opponentThink' },
            { guard: 'hasOneMove', target: 'onlyMove' },
            { guard: 'isAttacking', target: 'attackPick' },
            { guard: 'isDefending', target: 'defencePick' },
            { target: 'challengePick' },
          ],
        },
        attackPick: { ...awaitingMove(['picking', 'attacking']), on: { play: move, skip: move, chosen: move } },
        defencePick: {
          ...awaitingMove(['picking', 'defending']),
          on: { play: move, insight: move, skip: move, chosen: move },
        },
        challengePick: { ...awaitingMove(['picking', 'challenging']), on: { insight: move, skip: move, chosen: move } },
        // A strategy sees moves and never time, so against one this move is made for the player.
        onlyMove: {
          ...awaitingMove(['forced'], { ms: BEATS.onlyMove, isForced: true }),
          on: { play: forcedMove, skip: forcedMove, chosen: move },
        },
        opponentThink: {
          ...awaitingMove(['opponentsTurn'], { ms: BEATS.opponentThink }),
          on: { play: othersMove, insight: othersMove, skip: othersMove, chosen: move },
        },
        showingMove: {
          ...pausingFor((context) => (eventOnShow(context)?.type === 'played' ? BEATS.played : BEATS.skipped)),
          tags: 'showingMove',
          on: swingOrGoOn,
        },
        insight: {
          tags: 'insight',
          initial: 'peering',
          states: {
            peering: {
              ...pausing(BEATS.peering),
              tags: 'peering',
              on: { pauseOver: { actions: 'revealNext' } },
              always: [
                { guard: 'showsBluff', target: 'exposed' },
                { guard: 'showsCard', target: 'genuine' },
              ],
            },
            exposed: { ...pausing(BEATS.exposed), tags: 'exposed', on: swingOrGoOn },
            genuine: { ...pausing(BEATS.genuine), on: swingOrGoOn },
          },
        },
        // The clash is revealed after the swordplay, so that no heart breaks before the blow has landed.
        swing: {
          id: 'swing',
          ...pausingFor(({ shown }) => swingMs(shown.state)),
          tags: 'swinging',
          entry: { type: 'markBeat', params: 'swing' },
          on: goOn,
        },
        clash: { ...pausing(BEATS.clash), tags: 'clashing', on: goOn },
        newTurn: { ...pausing(BEATS.newTurn), on: goOn },
        matchOver: { tags: 'over' },
      },
    });
}

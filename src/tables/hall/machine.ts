import type { LevelGame, LevelPhase } from '../../levels/types.ts';
import { shows } from '../../play/reveal.ts';
import type { Rules } from '../../play/rules.ts';
import { awaitingMove, pausing, startContext, type TableLogic, tableSetup } from '../../play/table-chart.ts';
import { BEATS } from './beats.ts';

export function createHallMachine(rules: Rules<LevelGame>): TableLogic<LevelGame> {
  const move = { guard: 'isLegal', target: '#next', actions: ['applyMove', 'revealAll'] } as const;
  const open = { guard: 'isLegal', target: 'passing', actions: ['applyMove', 'revealNext'] } as const;
  const finish = { ...move, target: 'settling.counting' } as const;
  const goOn = { ...move, target: '#leaving' } as const;
  const endPause = { pauseOver: { target: '#next', actions: 'revealAll' } } as const;
  const inPhase = (phase: LevelPhase) => ({ type: 'isInPhase', params: phase }) as const;

  // Only a door's opening is revealed by itself, so that the room stays until the camera is through.
  return tableSetup(rules, (state) => ({ state }))
    .extend({
      guards: {
        showsOpening: shows<LevelGame>('opened'),
        showsCount: ({ context }) => context.shown.beat === 'counting',
        showsClose: ({ context }) => context.shown.beat === 'closing',
        isInPhase: ({ context }, phase: LevelPhase) => context.game.state.phase === phase,
      },
    })
    .createMachine({
      id: 'hall',
      context: ({ input }) => startContext(input),
      initial: 'next',
      states: {
        // Finds the state from the context alone, which is also how a level resumes.
        next: {
          id: 'next',
          always: [
            { guard: 'showsOpening', target: 'doors.passing' },
            { guard: 'showsCount', target: 'settling.counting' },
            { guard: 'showsClose', target: 'ending.closing' },
            { guard: inPhase('opening'), target: 'opening' },
            { guard: inPhase('doors'), target: 'doors' },
            { guard: inPhase('threshold'), target: 'threshold' },
            { guard: inPhase('playing'), target: 'playing' },
            { guard: inPhase('settling'), target: 'settling' },
            { target: 'ending' },
          ],
        },
        opening: { ...awaitingMove(), on: { goOn: move, chosen: move } },
        doors: {
          initial: 'choosing',
          states: {
            choosing: { ...awaitingMove(), on: { open, chosen: open } },
            passing: { ...pausing(BEATS.passing), tags: 'passing', on: endPause },
          },
        },
        threshold: { ...awaitingMove(), on: { buy: move, giveBack: move, sit: move, chosen: move } },
        playing: { ...awaitingMove(), on: { finish, chosen: finish } },
        settling: {
          initial: 'deciding',
          states: {
            counting: {
              ...pausing(BEATS.counting),
              tags: 'counting',
              entry: { type: 'markBeat', params: 'counting' },
              on: endPause,
            },
            deciding: { ...awaitingMove(), on: { goOn, double: move, chosen: goOn } },
            leaving: { id: 'leaving', always: [{ guard: 'isOver', target: '#closing' }, { target: '#next' }] },
          },
        },
        ending: {
          initial: 'over',
          states: {
            closing: {
              id: 'closing',
              ...pausing(BEATS.closing),
              tags: 'closing',
              entry: { type: 'markBeat', params: 'closing' },
              on: endPause,
            },
            over: { tags: 'over' },
          },
        },
      },
    });
}

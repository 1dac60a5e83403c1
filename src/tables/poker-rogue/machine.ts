import { type Evolve, eventOnShow, shows } from '../../play/reveal.ts';
import type { Rules } from '../../play/rules.ts';
import { awaitingMove, startContext, type TableContext, type TableLogic, tableSetup } from '../../play/table-chart.ts';
import { BEATS, countBeat, effectBeat, entranceOf, isTold } from './beats.ts';
import { copyRun, enact, fightOf } from './rules/draft.ts';
import type { Rogue } from './rules/game-types.ts';
import type { Run } from './rules/types.ts';

export const PHASES = [
  'map',
  'deal',
  'clash',
  'resolve',
  'reward',
  'shop',
  'event',
  'edit',
  'victory',
  'runOver',
] as const;

type Context = TableContext<Rogue>;

const isCommitted = ({ scene }: Run): boolean => scene.kind === 'fight' && scene.hand.outcome !== null;

function dealBeat({ game }: Context): number {
  const { rank, hand } = fightOf(game.state);
  return entranceOf(rank, hand.number) + BEATS.deal;
}

/** A skill's own events come before its commit, and are revealed together with it. */
const evolve: Evolve<Rogue> = (before, event) => {
  const state = copyRun(before);
  enact(state, event);
  return { state, hasPause: isCommitted(state) && (event.type !== 'counted' || isTold(event)) };
};

export function createRogueMachine(rules: Rules<Rogue>): TableLogic<Rogue> {
  const sceneIs =
    (kind: Run['scene']['kind']) =>
    ({ context }: { context: Context }): boolean =>
      context.game.state.scene.kind === kind;
  const move = { guard: 'isLegal', target: '#nextScene', actions: ['applyMove', 'revealAll'] } as const;
  const play = { guard: 'isLegal', target: 'played', actions: 'applyMove' } as const;
  const beat = (msOf: (context: Context) => number) =>
    ({
      invoke: { src: 'pause', input: ({ context }: { context: Context }) => ({ ms: msOf(context) }) },
      on: { pauseOver: { target: 'nextBeat', actions: 'revealNext' } },
    }) as const;

  return tableSetup(rules, evolve)
    .extend({
      guards: {
        inFight: sceneIs('fight'),
        atReward: sceneIs('reward'),
        atShop: sceneIs('shop'),
        atEvent: sceneIs('event'),
        atVictory: sceneIs('victory'),
        isEditing: ({ context }) => context.game.state.edit !== null,
        isDealt: ({ context }) => context.shown.beat === 'choosing',
        hasCommitted: ({ context }) => isCommitted(context.game.state),
        showsCommit: shows<Rogue>('acted'),
        showsTurn: ({ context }) =>
          eventOnShow(context)?.type === 'turned' && context.game.events[context.shown.eventCount]?.type === 'turned',
        showsRiver: shows<Rogue>('turned'),
        showsShowdown: shows<Rogue>('showdown'),
        showsDamage: shows<Rogue>('counted'),
        showsEffect: ({ context }) => eventOnShow(context) !== undefined,
      },
    })
    .createMachine({
      id: 'pokerRogue',
      context: ({ input }) => startContext(input),
      initial: 'nextScene',
      states: {
        // Finds the state from the context alone, which is also how a run resumes.
        nextScene: {
          id: 'nextScene',
          always: [
            { guard: 'isOver', target: 'runOver' },
            { guard: 'isEditing', target: 'edit' },
            { guard: 'hasCommitted', target: 'fight.resolve' },
            { guard: 'isDealt', target: 'fight.clash' },
            { guard: 'inFight', target: 'fight' },
            { guard: 'atReward', target: 'reward' },
            { guard: 'atShop', target: 'shop' },
            { guard: 'atEvent', target: 'event' },
            { guard: 'atVictory', target: 'victory' },
            { target: 'map' },
          ],
        },
        map: { ...awaitingMove(), on: { travel: move, shift: move, chosen: move } },
        fight: {
          initial: 'deal',
          states: {
            deal: {
              tags: 'dealing',
              invoke: { src: 'pause', input: ({ context }) => ({ ms: dealBeat(context) }) },
              on: { pauseOver: 'clash' },
            },
            clash: {
              tags: 'choosing',
              initial: 'choosing',
              entry: { type: 'markBeat', params: 'choosing' },
              states: {
                choosing: { ...awaitingMove(), on: { act: play, skill: play, lucky: play, chosen: play } },
                played: {
                  always: [
                    { guard: 'hasCommitted', target: '#resolve', actions: 'revealNext' },
                    { target: 'choosing', actions: ['revealAll', { type: 'markBeat', params: 'choosing' }] },
                  ],
                },
              },
            },
            // The hand is already settled and saved. These states reveal it, pausing on each event.
            resolve: {
              id: 'resolve',
              tags: 'resolving',
              initial: 'nextBeat',
              states: {
                nextBeat: {
                  always: [
                    { guard: 'showsCommit', target: 'commit' },
                    { guard: 'showsTurn', target: 'turn' },
                    { guard: 'showsRiver', target: 'river' },
                    { guard: 'showsShowdown', target: 'showdown' },
                    { guard: 'showsDamage', target: 'counting' },
                    { guard: 'showsEffect', target: 'effect' },
                    { target: 'settled' },
                  ],
                },
                commit: beat(() => BEATS.commit),
                turn: beat(() => BEATS.turn),
                river: beat(() => BEATS.river),
                showdown: beat(() => BEATS.showdown),
                counting: beat(({ shown }) => countBeat(fightOf(shown.state).hand.outcome?.tally ?? [])),
                effect: beat((context) => effectBeat(eventOnShow(context), fightOf(context.shown.state))),
                settled: { ...awaitingMove(['settled']), on: { continue: move, chosen: move } },
              },
            },
          },
        },
        reward: { ...awaitingMove(), on: { take: move, shift: move, continue: move, chosen: move } },
        shop: { ...awaitingMove(), on: { take: move, shift: move, continue: move, chosen: move } },
        event: { ...awaitingMove(), on: { choose: move, continue: move, chosen: move } },
        edit: { ...awaitingMove(), on: { edit: move, continue: move, chosen: move } },
        victory: { ...awaitingMove(), on: { stay: move, continue: move, chosen: move } },
        runOver: { tags: 'over' },
      },
    });
}

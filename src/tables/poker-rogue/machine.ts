import { type Evolve, eventOnShow, shows } from '../../play/reveal.ts';
import type { Rules } from '../../play/rules.ts';
import {
  awaitingMove,
  pausing,
  startContext,
  type TableContext,
  type TableLogic,
  tableSetup,
} from '../../play/table-chart.ts';
import { copyRun, enact } from './rules/draft.ts';
import type { Rogue } from './rules/game-types.ts';
import type { Fight, Run } from './rules/types.ts';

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

/** Milliseconds at normal speed. None depends on a secret. */
const BEATS = {
  deal: 900,
  /** The first deal, while the enemy is introduced. */
  entrance: 2200,
  bossEntrance: 3400,
  commit: 350,
  turn: 600,
  river: 800,
  showdown: 1300,
  counting: 380,
  effect: 500,
} as const;

type Context = TableContext<Rogue>;

const fightIn = ({ game: { state } }: Context): Fight | null => (state.scene.kind === 'fight' ? state.scene : null);
const isCommitted = ({ scene }: Run): boolean => scene.kind === 'fight' && scene.hand.outcome !== null;

function dealBeat(fight: Fight | null): number {
  if (fight?.hand.number !== 1) return BEATS.deal;
  return fight.rank === 'boss' ? BEATS.bossEntrance : BEATS.entrance;
}

/** A skill's own events come before its commit, and are revealed together with it. */
const evolve: Evolve<Rogue> = (before, event) => {
  const state = copyRun(before);
  enact(state, event);
  return { state, hasPause: isCommitted(state) };
};

export function createRogueMachine(rules: Rules<Rogue>): TableLogic<Rogue> {
  const sceneIs =
    (kind: Run['scene']['kind']) =>
    ({ context }: { context: Context }): boolean =>
      context.game.state.scene.kind === kind;
  const move = { guard: 'isLegal', target: '#nextScene', actions: ['applyMove', 'revealAll'] } as const;
  const play = { guard: 'isLegal', target: 'played', actions: 'applyMove' } as const;
  const beat = (name: keyof typeof BEATS) =>
    ({ ...pausing(BEATS[name]), on: { pauseOver: { target: 'nextBeat', actions: 'revealNext' } } }) as const;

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
              invoke: { src: 'pause', input: ({ context }) => ({ ms: dealBeat(fightIn(context)) }) },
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
                commit: beat('commit'),
                turn: beat('turn'),
                river: { ...beat('river'), tags: 'river' },
                showdown: beat('showdown'),
                counting: beat('counting'),
                effect: { ...beat('effect'), tags: 'effect' },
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

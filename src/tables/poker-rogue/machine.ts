import { type AnyStateMachine, assign } from 'xstate';
import { advance } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { type Sitting, showingAll, type TableContext, tableSetup } from '../../play/table-chart.ts';
import { copyRun, enact } from './rules/draft.ts';
import type { Rogue } from './rules/game-types.ts';
import { CONTINUE } from './rules/rules.ts';
import type { Fight, RogueEvent, Run } from './rules/types.ts';

export const PHASES = ['map', 'deal', 'clash', 'resolve', 'reward', 'shop', 'event', 'runOver'] as const;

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
  bonus: 1100,
} as const;

type Context = TableContext<Rogue>;

const fightIn = ({ game: { state } }: Context): Fight | null => (state.scene.kind === 'fight' ? state.scene : null);
const isCommitted = ({ scene }: Run): boolean => scene.kind === 'fight' && scene.hand.outcome !== null;
const untold = ({ game, shown }: Context): RogueEvent | undefined => game.events[shown.eventCount];

function dealBeat(fight: Fight | null): number {
  if (fight?.hand.number !== 1) return BEATS.deal;
  return fight.rank === 'boss' ? BEATS.bossEntrance : BEATS.entrance;
}

/** Shows the run as it stood after one more event. A skill's own events are told together with its commit. */
function tellNext({ game, shown }: Context): Context['shown'] {
  const state = copyRun(shown.state);
  enact(state, at(game.events, shown.eventCount));
  const told = { state, eventCount: shown.eventCount + 1 };
  return isCommitted(state) ? told : tellNext({ game, shown: told });
}

export function createRogueMachine(sitting: Sitting<Rogue>): AnyStateMachine {
  const sceneIs =
    (kind: string) =>
    ({ context }: { context: Context }): boolean =>
      context.game.state.scene.kind === kind;
  const nextIs =
    (type: RogueEvent['type']) =>
    ({ context }: { context: Context }): boolean =>
      untold(context)?.type === type;
  const move = { guard: 'isLegal', target: '#nextScene', actions: ['applyMove', 'reveal'] } as const;
  const play = { guard: 'isLegal', target: 'played', actions: 'applyMove' } as const;
  const beat = (name: keyof typeof BEATS) =>
    ({
      entry: 'tellNext',
      invoke: { src: 'pause', input: { ms: BEATS[name] } },
      on: { pauseOver: 'nextBeat' },
    }) as const;

  return tableSetup(sitting)
    .extend({
      guards: {
        inFight: sceneIs('fight'),
        atReward: sceneIs('reward'),
        atShop: sceneIs('shop'),
        atEvent: sceneIs('event'),
        hasCommitted: ({ context }) => isCommitted(context.game.state),
        enemyIsBroken: ({ context }) => fightIn(context)?.enemyHp === 0 && !fightIn(context)?.end,
        commitIsUntold: ({ context }) => !isCommitted(context.shown.state),
        turnIsNext: ({ context }) =>
          untold(context)?.type === 'turned' && context.game.events[context.shown.eventCount + 1]?.type === 'turned',
        riverIsNext: nextIs('turned'),
        showdownIsNext: nextIs('showdown'),
        damageIsNext: nextIs('counted'),
        hasMoreToTell: ({ context }) => untold(context) !== undefined,
      },
      actions: {
        tellNext: assign({ shown: ({ context }) => tellNext(context) }),
        dealBonusHand: assign(({ context }) => showingAll(advance(sitting.rules, context.game, CONTINUE))),
      },
    })
    .createMachine({
      id: 'pokerRogue',
      context: ({ input }) => showingAll(input),
      initial: 'nextScene',
      states: {
        // Finds the phase from the position alone, which is also how a saved run resumes.
        nextScene: {
          id: 'nextScene',
          always: [
            { guard: 'isOver', target: 'runOver' },
            { guard: 'hasCommitted', target: 'fight.resolve' },
            { guard: 'inFight', target: 'fight' },
            { guard: 'atReward', target: 'reward' },
            { guard: 'atShop', target: 'shop' },
            { guard: 'atEvent', target: 'event' },
            { target: 'map' },
          ],
        },
        map: { on: { travel: move } },
        fight: {
          initial: 'deal',
          states: {
            deal: {
              id: 'deal',
              invoke: { src: 'pause', input: ({ context }) => ({ ms: dealBeat(fightIn(context)) }) },
              on: { pauseOver: 'clash' },
            },
            clash: {
              initial: 'choosing',
              states: {
                choosing: { on: { act: play, skill: play, lucky: play } },
                played: {
                  always: [
                    { guard: 'hasCommitted', target: '#resolve' },
                    { target: 'choosing', actions: 'reveal' },
                  ],
                },
              },
            },
            // The hand is already settled and saved. These states tell it, an event a beat.
            resolve: {
              id: 'resolve',
              initial: 'nextBeat',
              states: {
                nextBeat: {
                  always: [
                    { guard: 'commitIsUntold', target: 'commit' },
                    { guard: 'turnIsNext', target: 'turn' },
                    { guard: 'riverIsNext', target: 'river' },
                    { guard: 'showdownIsNext', target: 'showdown' },
                    { guard: 'damageIsNext', target: 'counting' },
                    { guard: 'hasMoreToTell', target: 'effect' },
                    { guard: 'enemyIsBroken', target: 'bonus', actions: 'reveal' },
                    { target: 'settled', actions: 'reveal' },
                  ],
                },
                commit: beat('commit'),
                turn: beat('turn'),
                river: beat('river'),
                showdown: beat('showdown'),
                counting: beat('counting'),
                effect: beat('effect'),
                // A bonus hand deals itself, so that each takes one tap.
                bonus: {
                  invoke: { src: 'pause', input: { ms: BEATS.bonus } },
                  on: { pauseOver: { target: '#deal', actions: 'dealBonusHand' } },
                },
                settled: { on: { continue: move } },
              },
            },
          },
        },
        reward: { on: { take: move, continue: move } },
        shop: { on: { take: move, continue: move } },
        event: { on: { choose: move, continue: move } },
        runOver: {},
      },
    });
}

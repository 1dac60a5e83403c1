import { seededChance } from '../../../src/play/chance.ts';
import { EVENT_IDS, FOE_IDS, RELIC_IDS, SKILL_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { creditRun } from '../../../src/tables/poker-rogue/meta/credit.ts';
import { newProfile } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { act, fight, LOSING, newRun, steps, WINNING } from '../tables/poker-rogue/position.ts';
import { screenOf, withAllItOpens } from './fit-screens.ts';

const { rules, defaultSetup } = pokerRogue;
const RICH = { path: [0], hp: 90, gold: 200, relics: RELIC_IDS };
const FULL_HAND = SKILL_IDS.slice(0, 4).map((id) => ({ id, upgraded: true }));

const frameAt = (state, events = []) => ({
  phase: state.scene.kind === 'fight' ? 'clash' : state.scene.kind,
  tags: state.scene.kind === 'fight' ? ['choosing'] : [],
  setup: defaultSetup,
  view: rules.view(state, 'player'),
  events,
  moves: rules.legalMoves(state),
});

function after(state, move) {
  const step = rules.apply(state, move, seededChance('fit'));
  return frameAt(step.state, step.events);
}

/** What a short run of random play never meets: every foe, event and skill, late scenes, and a veteran's pages. */
export async function rogueScreens(view) {
  const run = [...steps(1, { hp: 5000, maxHp: 5000 })];
  const late = run.filter((_, index) => index % 12 === 0).map(({ next }) => frameAt(next.state, next.events));
  const shops = run.filter(({ before }) => before.scene.kind === 'shop').map(({ before }) => before);
  const profile = { ...creditRun(newProfile(), run.at(-1).next, 0), markers: 111, difficulty: 5 };
  const events = EVENT_IDS.map((id) =>
    newRun({ ...RICH, relics: ['razor'], scene: { kind: 'event', id, chosen: null } }),
  );
  const reward = (offers) => newRun({ skills: FULL_HAND, scene: { kind: 'reward', gold: 20, relic: 'razor', offers } });
  const viewStates = [
    ...late,
    ...shops.map((state) => frameAt(state)),
    ...FOE_IDS.map((enemy) => ({
      ...frameAt(fight({ enemy, rank: 'boss', hand: { number: 1 } })),
      phase: 'deal',
      tags: ['dealing'],
    })),
    ...events.flatMap((state) => [frameAt(state), ...rules.legalMoves(state).map((move) => after(state, move))]),
    ...SKILL_IDS.map((id) => frameAt(reward(Array(3).fill({ kind: 'upgrade', id })))),
    ...[WINNING, LOSING].map((hand) => after(fight({ hand, shield: 8, run: RICH }), act('strike'))),
  ];
  const hands = SKILL_IDS.filter((_, index) => index % 4 === 0).map((_, index) =>
    SKILL_IDS.slice(4 * index).slice(0, 4),
  );
  const choosing = [
    ...hands.map((skills) => fight({ skills, focus: 5, grit: 5, run: RICH })),
    reward([{ kind: 'skill', id: SKILL_IDS.at(-1) }]),
  ];
  const seen = new Set();
  const opened = [];
  for (const state of choosing) opened.push(await withAllItOpens(screenOf('choice', view, frameAt(state)), {}, seen));
  const pages = ['newRun', 'collection', 'history', 'profile'].map((page) =>
    withAllItOpens(screenOf('veteran', view, late.at(-2), { profile }), { page }),
  );
  return [
    ...viewStates.map((viewState) => screenOf('rare', view, viewState, { isNewcomer: false })),
    ...opened.flat(),
    ...(await Promise.all(pages)).flat(),
  ];
}

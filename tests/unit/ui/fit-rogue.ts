import { seededChance } from '../../../src/play/chance.ts';
import { EVENT_IDS, FOE_IDS, MARK_IDS, RELIC_IDS, SKILL_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { creditRun } from '../../../src/tables/poker-rogue/meta/credit.ts';
import { newProfile } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { DECK } from '../../../src/tables/poker-rogue/poker/cards.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { act, fight, LOSING, newRun, steps, WINNING } from '../tables/poker-rogue/position.ts';
import { screenOf, withAllItOpens } from './fit-screens.ts';

const { rules, defaultSetup } = pokerRogue;
const RICH = { path: [0], hp: 90, gold: 200, relics: RELIC_IDS };
const FULL_HAND = SKILL_IDS.slice(0, 4).map((id) => ({ id, upgraded: true }));

export const frameAt = (state, events = []) => ({
  phase: state.scene.kind === 'fight' ? 'clash' : state.scene.kind,
  tags: state.scene.kind === 'fight' ? ['choosing'] : [],
  setup: defaultSetup,
  view: rules.view(state, 'player'),
  events,
  states: [],
  moves: rules.legalMoves(state),
});

export function after(state, move) {
  const step = rules.apply(state, move, seededChance('fit'));
  return frameAt(step.state, step.events);
}

/** An elite's relic comes with the first choice, and never with the one for the deck. */
export function rewardOf(offers, changes) {
  const relic = ['edit', 'cards', 'level'].includes(offers[0].kind) ? null : 'razor';
  return newRun({ path: [0], scene: { kind: 'reward', gold: 20, relic, offers, later: offers }, ...changes });
}

export const EDITS = [
  { kind: 'remove', count: 4 },
  { kind: 'promote', count: 5 },
  { kind: 'dye', suit: 2, count: 5 },
  ...MARK_IDS.map((mark) => ({ kind: 'mark', mark, count: 3 })),
];

/** A run with something on every page. */
const LATE = {
  ...RICH,
  relics: RELIC_IDS.filter((_id, index) => index % 6 === 0),
  deck: DECK,
  marks: Object.fromEntries(MARK_IDS.map((mark, index) => [DECK[index * 5], mark])),
  levels: [0, 11, 2, 3, 4, 15, 6, 7, 8],
  notebook: Object.fromEntries(
    FOE_IDS.map((id) => [
      id,
      { strike: { strong: 111, weak: 99 }, guard: { strong: 0, weak: 0 }, tell: { strong: 1, weak: 2 } },
    ]),
  ),
  stats: { hands: 211, fights: 40, elites: 11, bosses: 11, bestHit: 8.88e14 },
};

/** The results of hands whose last line is long: an early knock-out with many causes, and a status explained. */
export function longResults(view) {
  const knockOut = after(
    fight({
      hand: { ...WINNING, number: 1 },
      enemyHp: 1,
      run: { relics: ['receipt-spike', 'calling-card', 'lead-pipe', 'ermine-robe'] },
    }),
    act('strike'),
  );
  const events = knockOut.events.slice(0, knockOut.events.findIndex(({ type }) => type === 'broken') + 1);
  return [{ ...knockOut, events }, after(fight({ hand: { ...WINNING, intent: 'dodge' } }), act('guard'))].map((frame) =>
    screenOf('result', view, { ...frame, phase: 'resolve', tags: ['resolving', 'settled'] }, { isNewcomer: false }),
  );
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
  const viewStates = [
    ...late,
    ...shops.map((state) => frameAt(state)),
    ...FOE_IDS.map((enemy) => ({
      ...frameAt(fight({ enemy, rank: 'boss', hand: { number: 1 } })),
      phase: 'deal',
      tags: ['dealing'],
    })),
    ...events.flatMap((state) => [frameAt(state), ...rules.legalMoves(state).map((move) => after(state, move))]),
    ...[{ kind: 'victory' }, { kind: 'over', end: 'won', by: 'long-shot-countess' }].map((scene) =>
      frameAt(newRun({ ...LATE, endless: 'on', scene })),
    ),
    ...[WINNING, LOSING].map((hand) => after(fight({ hand, shield: 8, run: RICH }), act('strike'))),
  ];
  const hands = SKILL_IDS.filter((_, index) => index % 4 === 0).map((_, index) =>
    SKILL_IDS.slice(4 * index).slice(0, 4),
  );
  const choosing = [...hands.map((skills) => fight({ skills, focus: 5, grit: 5, run: RICH }))];
  const seen = new Set();
  const opened = [];
  for (const state of choosing) opened.push(await withAllItOpens(screenOf('choice', view, frameAt(state)), {}, seen));
  const stops = [
    rewardOf(
      SKILL_IDS.slice(-3).map((id) => ({ kind: 'skill', id })),
      { skills: FULL_HAND },
    ),
    shops[0],
    ...EDITS.slice(2, 6).map((edit, index) => newRun({ ...(index % 2 && LATE), edit })),
  ];
  for (const state of stops) {
    // The pages are swept once, below.
    const skipped = new Set(['build', 'deck'].map((page) => JSON.stringify({ page })));
    opened.push(await withAllItOpens(screenOf('stop', view, frameAt(state)), {}, skipped));
  }
  for (const state of [newRun(LATE), fight({ enemy: 'oracle', rank: 'boss', run: LATE })])
    opened.push(await withAllItOpens(screenOf('late', view, frameAt(state)), { page: 'deck' }));
  const pages = ['newRun', 'collection', 'history', 'profile'].map((page) =>
    withAllItOpens(screenOf('veteran', view, late.at(-2), { profile }), { page }),
  );
  return [
    ...viewStates.map((viewState) => screenOf('rare', view, viewState, { isNewcomer: false })),
    ...opened.flat(),
    ...(await Promise.all(pages)).flat(),
  ];
}

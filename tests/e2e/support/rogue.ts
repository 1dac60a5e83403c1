import { seededChance } from '../../../src/play/chance.ts';
import { EVENTS } from '../../../src/tables/poker-rogue/content/events.ts';
import { EVENT_IDS, RELIC_IDS, SKILL_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { describeOffer } from '../../../src/tables/poker-rogue/rules/describe.ts';
import { stockShop } from '../../../src/tables/poker-rogue/rules/offers.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { storedSave } from '../../stored-save.ts';
import { act, fight, LOSING, newRun, play, split } from '../../unit/tables/poker-rogue/position.ts';
import { activate } from './input.ts';
import { control, turn } from './mirror.ts';

const wordiest = (items, words) => items.toSorted((a, b) => words(b).length - words(a).length);
const offersOf = (kind, ids) =>
  wordiest(
    ids.map((id) => ({ kind, id })),
    (offer) => describeOffer(offer).text,
  );
const [skills, upgrades, relics] = [
  offersOf('skill', SKILL_IDS),
  offersOf('upgrade', SKILL_IDS),
  offersOf('relic', RELIC_IDS),
];
const [event] = wordiest(
  EVENT_IDS,
  (id) => EVENTS[id].text + JSON.stringify(EVENTS[id].choices.map(({ result, ...shown }) => shown)),
);
const build = {
  hp: 128,
  maxHp: 200,
  gold: 145,
  skills: ['twist-the-knife', 'shakedown', 'time-stop', 'reroll'].map((id) => ({ id, upgraded: true })),
  relics: RELIC_IDS.filter((_id, index) => index % 3 === 2),
};
const wares = [
  ...skills.slice(0, 2),
  ...relics.slice(0, 3),
  { kind: 'edit', edit: { kind: 'mark', mark: 'glass', count: 3 } },
  { kind: 'level', rank: 3 },
  upgrades[0],
  stockShop(newRun(), seededChance('shop')).stock.at(-1).offer,
];
const crowded = {
  enemy: 'oracle',
  rank: 'boss',
  enemyHp: 120,
  focus: 5,
  grit: 5,
  tempo: 3,
  shield: 8,
  player: { pressure: 2, shield: 2, bleed: 3, lucky: 3, cursed: 3 },
  opponent: { pressure: 2, bleed: 3, stun: 1 },
  hand: { trick: true, intent: 'strike', hole: split('QhTs'), board: split('Qs7d7c3cJh'), enemyHole: split('8h2d') },
  run: { ...build, hp: 60 },
};

/** The fullest that each screen gets. */
export const CROWDED = {
  map: newRun({ ...build, path: [0, 0, 0, 0, 0, 0] }),
  fight: fight(crowded),
  showdown: play(
    fight({ ...crowded, enemy: 'long-shot-countess', hand: { ...crowded.hand, trick: false } }),
    act('strike'),
  ),
  reward: newRun({
    ...build,
    path: [0],
    scene: { kind: 'reward', gold: 30, relic: relics[3].id, offers: [skills[0], relics[0], upgrades[0]], later: [] },
  }),
  shop: newRun({
    ...build,
    path: [0, 0],
    scene: { kind: 'shop', stock: wares.map((offer) => ({ offer, price: 40, sold: false })) },
  }),
  event: newRun({ ...build, path: [0, 0], scene: { kind: 'event', id: event, chosen: null } }),
  edit: newRun({ ...build, path: [0, 0], edit: { kind: 'promote', count: 5 } }),
  victory: newRun({ ...build, path: Array(15).fill(0), scene: { kind: 'victory' } }),
  summary: newRun({ ...build, path: [0, 0], scene: { kind: 'over', end: 'fell', by: 'long-shot-countess' } }),
};

/** The first offer of the crowded reward, which has no room in the build. */
export const NEW_SKILL = `${describeOffer(skills[0]).name}. Skill`;

export const VICTORY = { ...CROWDED.summary, path: Array(15).fill(0), scene: { kind: 'over', end: 'won', by: null } };
export const BEFORE_A_BOSS = newRun({ ...build, path: [0, 0, 0, 0] });

/** One STRIKE from the end of a run. */
export const DOOMED = fight({ hand: LOSING, run: { hp: 1 } });

/** Hands the page a position as another tab would, which is quicker than a reload. */
export async function stage(page, state, seed = 'staged') {
  const game = {
    seed,
    match: 1,
    setup: pokerRogue.defaultSetup,
    state,
    moves: [{ type: 'travel', lane: 0 }],
    events: [],
  };
  await page.evaluate(
    (entry) => {
      localStorage.setItem(...entry);
      document.dispatchEvent(new Event('visibilitychange'));
    },
    storedSave(pokerRogue, game),
  );
  await turn(page);
  if (state.scene.kind !== 'over') await activate(control(page, 'Dismiss'));
}

import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../src/play/chance.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { positionIn } from '../../../src/scenarios/position.ts';
import { RELIC_IDS, SKILL_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { begin, fileOf, read } from './support.ts';

const SEEDS = Number(process.env.POSITION_SEEDS ?? 3);
const pockets = { player: { pocket: true, health: 4 }, opponent: { id: 'abbess', pocket: 'wild-spin' } };
const build = (seed) => ({
  health: 999,
  relics: RELIC_IDS.filter((_id, index) => index % 7 === seed % 7),
  skills: SKILL_IDS.filter((_id, index) => index % 8 === seed % 8).slice(0, 4),
});
const STARTS = [
  ...['standard', 'high-stakes', 'three-live'].flatMap((rules) => [
    ['chamber-deck', rules, () => ({ rules })],
    ['chamber-deck', `${rules} with pockets`, () => ({ rules, ...pockets })],
  ]),
  ...['standard', 'bare-steel'].map((rules) => [
    'bluff-and-blade',
    rules,
    () => ({ rules, opponent: { id: 'miser' } }),
  ]),
  ['poker-rogue', 'a run', (seed) => ({ difficulty: seed % 6, player: build(seed) })],
  ['poker-rogue', 'one fight', (seed) => ({ player: build(seed), fight: { enemy: 'mirror-dealer', health: 90 } })],
];

/** Without what the notes say is lost. */
const KEPT = {
  'chamber-deck': (state) => ({ ...state, possibleLoads: state.possibleLoads.map(String).sort() }),
  'bluff-and-blade': ({ past, ...state }) => state,
  'poker-rogue': ({ notebook, stats, seenEvents, endless, floors, ...run }) => ({
    ...run,
    gold: Math.min(run.gold, 999),
    hp: Math.min(run.hp, 999),
    maxHp: Math.min(run.maxHp, 999),
    floors: floors.map(({ act, nodes }) => ({ act, nodes: nodes.map(({ hp, ...node }) => node) })),
  }),
};

async function randomPlay(id, start, seed, mostMoves = 60) {
  const { table, rules, game } = await begin(fileOf(id, start), `position ${seed}`);
  const [games, chance] = [[game], seededChance('moves', seed)];
  for (let last = game; games.length < mostMoves && !rules.result(last.state); games.push(last))
    last = advance(rules, last, chance.pick('move', rules.legalMoves(last.state)));
  return { table, rules, games, part: await table.scenario() };
}

async function staged(id, start) {
  const { table } = await read(fileOf(id, start));
  return newGame(table.rules, table.defaultSetup, 'another seed', 1);
}

describe.each(STARTS)('a position at %s, %s', (id, _name, startFor) => {
  it('is staged as it stood, at every start of a turn in random play', async () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const { table, rules, games, part } = await randomPlay(id, startFor(seed), seed, SEEDS * 20);
      // A run that goes on after its win has a test of its own.
      const starts = games.filter(({ state }) => part.canStartAt(state) && state.endless !== 'on');
      expect(starts).not.toEqual([]);
      for (const game of starts) {
        const again = await staged(id, positionIn(part, rules, game).start);
        expect(KEPT[id](again.state)).toEqual(KEPT[id](game.state));
        expect(again.setup.opponent).toBe(game.setup.opponent);
        expect(v.is(table.schemas.state, again.state)).toBe(true);
      }
    }
  });

  it('goes back to the start of the turn from anywhere else, and says so', async () => {
    const { rules, games, part } = await randomPlay(id, startFor(1), 1, 20);
    const within = games.findLastIndex(({ state }) => !part.canStartAt(state));
    const turn = games.slice(0, within).findLast(({ state }) => part.canStartAt(state));
    const { start, notes } = positionIn(part, rules, games[within]);
    expect(start).toEqual(positionIn(part, rules, turn).start);
    expect(notes[0]).toMatch(/^It was taken from the start of the turn, \d+ moves? back/);
  });

  it('with stand-ins looks the same to the player, and is the same whatever the secrets were', async () => {
    const { rules, games, part } = await randomPlay(id, startFor(2), 2, 12);
    for (const game of games.filter(({ state }) => part.canStartAt(state))) {
      const hidden = (state) =>
        positionIn(part, rules, { ...game, state }, { standIns: seededChance('stand-ins') }).start;
      const twin = part.redraw(game.state, seededChance('other secrets'));
      expect(rules.view(twin, 'player')).toEqual(rules.view(game.state, 'player'));
      expect(hidden(twin)).toEqual(hidden(game.state));
    }
  });
});

it('leaves out a move that has not been shown yet', async () => {
  const { rules, games, part } = await randomPlay('chamber-deck', {}, 0, 3);
  const { start } = positionIn(part, rules, games[2], { shown: games[2].events.length - 1 });
  expect(start).toEqual(positionIn(part, rules, games[0]).start);
});

it('keeps the last three acts of a run that went on after its win', async () => {
  const { rules, game, table } = await begin(fileOf('poker-rogue', {}));
  const { floors } = game.state;
  const fourth = floors.slice(0, 5).map((floor) => ({ ...floor, act: 4, nodes: [{ ...floor.nodes[0], next: [0] }] }));
  const linked = [...floors, ...fourth].map((floor, row) => ({
    ...floor,
    nodes: floor.nodes.map((node) => ({ ...node, next: row < 19 ? [0] : [] })),
  }));
  const state = { ...game.state, gold: 5000, endless: 'on', floors: linked, path: Array(15).fill(0) };
  const { start, notes } = positionIn(await table.scenario(), rules, { ...game, state });
  const enter = (run) => rules.apply(run, { type: 'travel', lane: 0 }, seededChance()).state.scene.enemyHp;
  expect(enter((await staged('poker-rogue', start)).state)).toBe(enter(state));
  expect(notes.join(' ')).toMatch(/last 3 acts.*lowered/);
});

const twoFloors = [{ floors: [[{ kind: 'shop', next: [2] }], [{ kind: 'fight' }, { kind: 'fight' }]] }];
it.each([
  ['chamber-deck', { drum: { next: 3, seen: 1, known: [1] } }, 'start.drum.known is given with seen.'],
  ['poker-rogue', { path: [1] }, 'start.path is given without a map.'],
  ['poker-rogue', { map: twoFloors, path: [1, 2] }, 'start.path is a list of 2. On this map it can have 1.'],
  ['poker-rogue', { map: twoFloors, path: [1, 1], underWay: {} }, 'start.path[1] is 1. It can be one of: 2.'],
  ['poker-rogue', { map: twoFloors, path: [1], underWay: {} }, 'start.underWay has no fight to be in.'],
  ['poker-rogue', { map: twoFloors, path: [1, 2], underWay: {} }, 'start.underWay.enemy is missing'],
])('refuses %s with %j', (id, start, message) => expect(read(fileOf(id, start))).rejects.toThrow(message));

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { rebuild } from '../../../src/app/inspect/past.ts';
import { gameSchema } from '../../../src/storage/saves.ts';
import { OPPONENT_IDS } from '../../../src/tables/bluff-and-blade/rules/types.ts';
import { DEALER_IDS } from '../../../src/tables/chamber-deck/rules/types.ts';
import { LOADOUTS } from '../../../src/tables/poker-rogue/content/starts.ts';
import { begin, fileOf, finish, TABLE_IDS, textOf } from './support.ts';

const card = (id) => ({ type: 'play', card: id });
const shoot = (target) => ({ type: 'shoot', target });

it.each(TABLE_IDS)('%s needs no start at all', async (id) => {
  const { table, game } = await begin(fileOf(id));
  expect(v.is(gameSchema(table), game)).toBe(true);
  expect(v.is(gameSchema(table), await finish(table, game, 'random'))).toBe(true);
});

it('deals each side its own hands in turn, and loads the drum as scripted', async () => {
  const [first, second, third] = [
    ['read-tell', 'steel-nerve', 'wild-spin'],
    ['stack-odds', 'blood-wager', 'cold-read'],
    ['read-tell', 'wild-spin', 'cold-read'],
  ];
  const start = {
    player: { hands: [first, second] },
    opponent: { hands: [third, first] },
    drum: { live: [1], next: 6, reloads: [[4], [2]] },
  };
  for (const seed of 'abcdef') {
    const { game, play } = await begin(fileOf('chamber-deck', start), seed);
    const reloaded = play(game, card('read-tell'), shoot('opponent'));
    expect(reloaded.state).toMatchObject({ load: [4], sides: { player: { hand: second }, opponent: { hand: third } } });
    const spun = play(reloaded, card('wild-spin'));
    expect(spun.state.load).toEqual([2]);
    expect(play(spun, shoot('player')).state.sides.opponent.hand).toEqual(first);
  }
});

it('has the opponent follow its script at Bluff & Blade, as far as the rules allow', async () => {
  const opponent = { will: 5, attacks: ['skip', 'skip'], defences: ['weak-defend'] };
  for (const seed of 'abcdef') {
    const { table, game } = await begin(fileOf('bluff-and-blade', { first: 'opponent', opponent }), seed);
    const { past } = (await finish(table, game, 'always-attack')).state;
    expect(past.slice(0, 3).map(({ sides }) => sides.opponent.card)).toEqual([
      null,
      'weak-defend',
      expect.stringContaining('attack'),
    ]);
  }
});

it('lays the map, gives the build and deals the hands at PokerRogue', async () => {
  const start = {
    player: { loadout: 'brawler', health: 40, gold: 7, upgraded: ['second-wind'], relics: ['razor'] },
    map: [
      { floors: [[{ kind: 'fight', enemy: 'knight-nit', next: [2] }, { kind: 'event' }]] },
      { floors: [[{ kind: 'shop' }, { kind: 'boss', enemy: 'oracle' }]] },
    ],
    events: ['pianist'],
    hands: [{ player: ['As', 'Kd'], intent: 'dodge', trick: false }, { board: ['2c', '3c', '4c', '5c'] }],
  };
  for (const seed of 'abcdef') {
    const { game, play } = await begin(fileOf('poker-rogue', start), seed);
    expect(game.state).toMatchObject({ hp: 40, maxHp: LOADOUTS.brawler.hp, gold: 7, relics: ['razor'] });
    expect(game.state.skills.map(({ upgraded }) => upgraded)).toEqual([false, true]);
    expect(game.state.floors).toEqual([
      {
        act: 1,
        nodes: [
          { kind: 'fight', enemy: 'knight-nit', next: [1] },
          { kind: 'event', next: [0, 1] },
        ],
      },
      {
        act: 2,
        nodes: [
          { kind: 'shop', next: [] },
          { kind: 'boss', enemy: 'oracle', next: [] },
        ],
      },
    ]);
    expect(play(game, { type: 'travel', lane: 1 }).state.scene.id).toBe('pianist');
    const fight = play(game, { type: 'travel', lane: 0 });
    expect(fight.state.scene.hand).toMatchObject({ hole: ['As', 'Kd'], intent: 'dodge', trick: false });
    const { board } = play(fight, { type: 'act', action: 'guard' }, { type: 'continue' }).state.scene.hand;
    expect(board.slice(0, 4)).toEqual(['2c', '3c', '4c', '5c']);
  }
});

it('gives the deck, its marks, the levels, a tell and an enemy’s HP at PokerRogue', async () => {
  const text = textOf('tests/fixtures/v2/poker-rogue-scenario.json');
  const { game, play } = await begin(text);
  expect(game.state.deck.toSorted()).toEqual(JSON.parse(text).start.player.deck.toSorted());
  expect(game.state.marks).toEqual({ As: 'glass', Kd: 'inked', '2h': 'inked' });
  expect(game.state.levels).toEqual([0, 2, 0, 1, 0, 0, 0, 0, 0]);
  for (const [seed, tell] of [...'abcdef'].map((seed, index) => [seed, index < 3])) {
    const begun = await begin(text.replace('"tell": true', `"tell": ${tell}`));
    const { scene } = begun.play({ ...begun.game, seed }, { type: 'travel', lane: 0 }).state;
    expect(scene).toMatchObject({ enemyHp: 300, hand: { tell } });
  }
  const next = play(game, { type: 'travel', lane: 0 }, { type: 'act', action: 'dodge' }, { type: 'continue' });
  expect(game.state.deck).toEqual(expect.arrayContaining(next.state.scene.hand.hole));
});

const TEN_CARDS = ['As', 'Ks', 'Qs', 'Js', 'Ts', '9s', '8s', '7s', '6s', '5s'];

it('keeps the loadout’s marks on the cards that are still in the deck', async () => {
  const [[kept, mark], [dropped]] = Object.entries(LOADOUTS.brawler.marks);
  const deck = LOADOUTS.brawler.deck.filter((each) => each !== dropped);
  const { game } = await begin(fileOf('poker-rogue', { player: { loadout: 'brawler', deck } }));
  expect([game.state.marks[kept], game.state.marks[dropped]]).toEqual([mark, undefined]);
});

it.each([
  [{ player: { deck: ['As'] } }, 'start.player.deck is'],
  [{ player: { deck: [...TEN_CARDS, 'As'] } }, 'start.player.deck has As twice'],
  [{ player: { deck: TEN_CARDS, marks: { glass: ['2c'] } } }, 'start.player.marks.glass has 2c'],
  [{ player: { deck: TEN_CARDS, marks: { glass: ['As'], inked: ['As'] } } }, 'start.player.marks has As twice'],
  [{ player: { marks: { shiny: [] } } }, 'start.player.marks.shiny is not a field'],
  [{ player: { levels: { pair: -1 } } }, 'start.player.levels.pair is -1'],
  [{ map: [{ floors: [[{ kind: 'shop', health: 5 }]] }] }, 'start.map[0].floors[0][0].health is 5'],
])('refuses %j at PokerRogue', async (start, message) => {
  await expect(begin(fileOf('poker-rogue', start))).rejects.toThrow(message);
});

it('keeps a version 1 map at PokerRogue winnable, with all 52 cards and the HP of its day', async () => {
  const start = {
    map: ['pit-boss', 'oracle', 'mirror-dealer'].map((enemy) => ({ floors: [[{ kind: 'boss', enemy }]] })),
  };
  const wins = async (version) => {
    const { table, game } = await begin(fileOf('poker-rogue', start, version));
    const games = await Promise.all([...'abcdefgh'].map((seed) => finish(table, { ...game, seed }, 'skilled')));
    return games.filter(({ state }) => table.rules.result(state) === 'player').length;
  };
  const { state } = (await begin(fileOf('poker-rogue', start, 1))).game;
  expect([state.hp, state.deck.length]).toEqual([200, 52]);
  expect(await wins(1)).toBeGreaterThan(2);
  expect(await wins(2)).toBe(0);
});

it('starts any accepted duel from a valid position that plays to its end', async () => {
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const upTo = (min, max) => fc.integer({ min, max });
  const first = fc.constantFrom('player', 'opponent');
  const side = { health: upTo(1, 3), will: upTo(0, 5), mustAttack: fc.boolean() };
  const duellist = some({ ...side, id: fc.constantFrom(...OPPONENT_IDS) });
  const dealer = some({
    id: fc.constantFrom(...DEALER_IDS),
    health: upTo(1, 4),
    guard: fc.boolean(),
    pocket: fc.constantFrom(true, false, 'read-tell'),
  });
  const drum = some({ live: fc.subarray([1, 2, 3, 4, 5, 6], { maxLength: 2 }), next: upTo(1, 6), seen: upTo(0, 2) });
  const files = fc.oneof(
    some({ first, turn: upTo(1, 40), player: some(side), opponent: duellist }).map((start) =>
      fileOf('bluff-and-blade', start),
    ),
    some({ first, rules: fc.constant('high-stakes'), drum, opponent: dealer }).map((start) =>
      fileOf('chamber-deck', start),
    ),
  );
  const holds = async (text) => {
    const begun = await begin(text).catch((error) => void expect(error.message).toMatch(/^start\./));
    fc.pre(!!begun);
    for (const game of [begun.game, await finish(begun.table, begun.game, 'random')])
      v.parse(gameSchema(begun.table), game);
  };
  await fc.assert(fc.asyncProperty(files, holds), { seed: 1, numRuns: 150 });
});

it.each(['tests/fixtures/v1/scenario.json', 'assets/scenarios/fools-gold.json'])(
  'lets the inspector rebuild a game of %s from its moves',
  async (path) => {
    const { table, game } = await begin(textOf(path));
    expect(rebuild(table, await finish(table, game, 'random'))).not.toBeNull();
  },
);

it('lets the opponent’s own strategy take the player’s seat, as the demo does', async () => {
  for (const seed of 'abcdefghijkl') {
    const { table, game } = await begin(fileOf('bluff-and-blade', { opponent: { attacks: ['attack'] } }), seed);
    expect(table.rules.result((await finish(table, game, 'classic')).state)).not.toBeNull();
  }
});

it('ends a lone fight at the knock-out, however early, with no hands on credit', async () => {
  const hand = {
    player: ['As', 'Ah'],
    opponent: ['8c', '3d'],
    board: ['Ad', 'Kc', '9h', '5s', 'Jd'],
    intent: 'strike',
  };
  const start = { fight: { enemy: 'pit-boss', health: 1 }, hands: [hand] };
  const { rules, game, play } = await begin(fileOf('poker-rogue', start));
  expect(rules.result(play(game, { type: 'act', action: 'strike' }, { type: 'continue' }).state)).toBe('player');
});

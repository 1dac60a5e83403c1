import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { rebuild } from '../../../src/app/inspect/past.ts';
import { gameSchema } from '../../../src/storage/saves.ts';
import { OPPONENT_IDS } from '../../../src/tables/bluff-and-blade/rules/types.ts';
import { DEALER_IDS } from '../../../src/tables/chamber-deck/rules/types.ts';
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
    expect(game.state).toMatchObject({ hp: 40, maxHp: 200, gold: 7, relics: ['razor'] });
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

it('starts any accepted duel from a valid position that plays to its end', async () => {
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const upTo = (min, max) => fc.integer({ min, max });
  const first = fc.constantFrom('player', 'opponent');
  const side = { health: upTo(1, 3), will: upTo(0, 5), mustAttack: fc.boolean() };
  const duellist = some({ ...side, id: fc.constantFrom(...OPPONENT_IDS) });
  const dealer = some({ id: fc.constantFrom(...DEALER_IDS), health: upTo(1, 3), guard: fc.boolean() });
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

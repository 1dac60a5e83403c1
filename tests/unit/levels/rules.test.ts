import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { matchIn } from '../../../src/levels/match.ts';
import { levelRules } from '../../../src/levels/rules.ts';
import { levelSchemas } from '../../../src/levels/schemas.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { read as readScenario, textOf } from '../scenarios/support.ts';
import { begin, read, readText, says, stepOf, stopAt } from './support.ts';

const night = await readText(textOf('assets/levels/night.json'));
const drum = (fields, start) => stopAt('chamber-deck', { stake: 50, ...fields }, start);
const DOUBLE = { terms: 'Harder.', start: { rules: 'high-stakes', opponent: { health: 3 } } };
const WIN = ['sit', 'finish player'];
const LOSE = ['sit', 'finish opponent'];
const openingOf = ({ table }) => newGame(table.rules, table.defaultSetup, 'any', 1).state;
const wordsIn = ({ lines }) => lines.map((line) => line.says);

describe('a match', () => {
  const steps = [stepOf(drum()), stepOf(drum())];

  it.each([
    ['player', { lives: 3, purse: 50 }],
    ['opponent', { lives: 2, purse: 0 }],
    ['draw', { lives: 3, purse: 0 }],
  ])('that goes to %s is settled, and the next step follows', async (result, standing) => {
    const { play } = await begin({ steps });
    expect(play('open 1.1', 'sit', `finish ${result}`, 'goOn')).toMatchObject({ phase: 'doors', step: 1, ...standing });
  });

  it('that must be won is played again, and its step’s lines are said once', async () => {
    const { play } = await begin({ steps: [{ ...stepOf(drum()), mustWin: true, lines: says('Up.') }, steps[1]] });
    expect(wordsIn(play())).toEqual(['Up.']);
    expect(play('open 1.1', ...LOSE, 'goOn')).toMatchObject({ step: 0, lives: 2, lines: [] });
    expect(play('open 1.1', 'sit', 'finish draw', 'goOn')).toMatchObject({ step: 0, lives: 2 });
    expect(play('open 1.1', ...WIN, 'goOn')).toMatchObject({ step: 1, purse: 50 });
  });

  it('that takes the last life ends the level', async () => {
    const { play, rules, state } = await begin({ lives: 1, steps });
    expect(play('open 1.1', ...LOSE, 'goOn').ending).toEqual({ title: 'You Lose', isWin: false, score: 0 });
    expect([rules.result(state()), rules.toMove(state()), rules.legalMoves(state())]).toEqual(['opponent', null, []]);
  });
});

describe('double or nothing', () => {
  const steps = [{ ...stepOf(drum({ double: DOUBLE }, { opponent: { health: 1, guard: true } })), mustWin: true }];

  it.each([
    ['player', 100, 50],
    ['opponent', 0, -50],
    ['draw', 50, 0],
  ])('that goes to %s costs no life, leaves the step won, and is not offered again', async (result, purse, paid) => {
    const { play } = await begin({ steps });
    expect(play('open 1.1', ...WIN).double).toMatchObject({ terms: 'Harder.', stake: 100 });
    const view = play('double', 'sit', `finish ${result}`);
    expect(view).toMatchObject({ purse, lives: 3, double: undefined });
    expect(view.past.at(-1).paid).toBe(paid);
    expect(play('goOn').phase).toBe('ending');
  });

  it('is not offered after a loss', async () => {
    const { play } = await begin({ steps });
    expect(() => play('open 1.1', ...LOSE, 'double')).toThrow('double was refused');
  });

  it('keeps its stake from being spent', async () => {
    const { play } = await begin({ steps, edges: [{ gives: 'heart', price: 10 }] });
    expect(() => play('open 1.1', ...WIN, 'double', 'buy heart')).toThrow('buy was refused');
  });

  it('changes only the fields that it names', async () => {
    const { play, level, state } = await begin({ steps });
    play('open 1.1', ...WIN, 'double');
    expect(openingOf(matchIn(level, state()))).toMatchObject({
      rules: 'high-stakes',
      sides: { opponent: { health: 3, guard: true } },
    });
  });
});

describe('edges', () => {
  const edges = [
    ...['heart', 'guard', 'pocket', 'will'].map((gives) => ({ gives, price: 10 })),
    ...['razor', 'anvil'].map((name) => ({ gives: 'relic', name, price: 10 })),
  ];
  const blades = stopAt('bluff-and-blade', {}, { rules: 'bare-steel', first: 'opponent' });
  const poker = stopAt('poker-rogue', {}, { player: { relics: ['sling'] }, fight: { enemy: 'oracle' } });

  it.each([
    [drum(), { sides: { player: { health: 4, guard: true, pocket: null } } }],
    [blades, { sides: { player: { health: 8, openingWill: 5 } } }],
    [poker, { relics: ['sling', 'razor', 'anvil'], scene: { kind: 'fight', enemy: 'oracle' } }],
  ])('are all in the match at $scenario.table, and in the scenario that a trace keeps', async (stop, opening) => {
    const { play, level, state } = await begin({ purse: 100, edges, steps: [stepOf(stop)] });
    play(...play('open 1.1').edges.map(({ id }) => `buy ${id}`));
    const match = matchIn(level, state());
    expect(openingOf(match)).toMatchObject(opening);
    expect(openingOf(await readScenario(match.table.source))).toEqual(openingOf(match));
  });

  it('are not sold where they would do nothing', async () => {
    const { play } = await begin({ edges, steps: [stepOf(drum({}, { player: { health: 4, guard: true } }))] });
    expect(play('open 1.1').edges.map(({ id }) => id)).toEqual(['pocket']);
  });

  it('can be given back, and last for one match', async () => {
    const { play } = await begin({ purse: 15, edges, steps: [stepOf(drum()), stepOf(drum())] });
    expect(play('open 1.1', 'buy heart').purse).toBe(5);
    expect(() => play('buy guard')).toThrow('buy was refused');
    expect(play('giveBack heart', 'buy guard').purse).toBe(5);
    expect(play(...WIN, 'goOn', 'open 2.1').edges.filter(({ isBought }) => isBought)).toEqual([]);
  });
});

it('each table and rule is introduced once, when it first comes up', async () => {
  const introductions = Object.fromEntries(
    ['chamber-deck', 'high-stakes', 'pocket', 'double'].map((topic) => [topic, says(topic)]),
  );
  const stop = (start) => drum({ double: DOUBLE, before: says('Sit.'), won: says('Oh.') }, start);
  const steps = [stepOf(stop()), stepOf(stop({ rules: 'high-stakes', opponent: { pocket: true } }))];
  const { play } = await begin({ introductions, steps });
  expect(wordsIn(play('open 1.1'))).toEqual(['Sit.', 'chamber-deck']);
  expect(wordsIn(play(...WIN))).toEqual(['Oh.', 'double']);
  expect(wordsIn(play('double'))).toEqual(['high-stakes']);
  expect(wordsIn(play(...WIN, 'goOn', 'open 2.1'))).toEqual(['Sit.', 'pocket']);
  expect(wordsIn(play(...WIN))).toEqual(['Oh.']);
});

it.each([
  [100, WIN, 'Rich'],
  [0, WIN, 'Alive'],
  [200, LOSE, 'Gone'],
])('the first ending that is earned is played', async (purse, moves, title) => {
  const endings = [
    { title: 'Rich', wins: true, when: { purse: 150 } },
    { title: 'Alive', wins: false, when: {} },
    { title: 'Gone', wins: false },
  ];
  const { play } = await begin({ lives: 1, purse, endings, steps: [stepOf(drum())] });
  expect(play('open 1.1', ...moves, 'goOn').ending.title).toBe(title);
});

it('two doors are dealt from the seed, at different tables where a step has them', async () => {
  const rules = levelRules(await read({ steps: [stepOf(drum(), drum(), stopAt('bluff-and-blade'))] }));
  const dealt = Array.from({ length: 20 }, (_, seed) => newGame(rules, {}, `${seed}`, 1).state.doors.join(' '));
  expect([...new Set(dealt)].sort()).toEqual(['1.1 1.3', '1.2 1.3']);
});

it('any play of the Night stays valid, accounts for every coin, and ends', () => {
  const [rules, schemas] = [levelRules(night), levelSchemas(night)];
  const property = fc.property(fc.string(), fc.infiniteStream(fc.nat()), (seed, picks) => {
    let game = newGame(rules, {}, seed, 1);
    while (!rules.result(game.state)) {
      const moves = rules.legalMoves(game.state);
      // A win is made likelier, so that late steps are reached.
      const pick = picks.next().value;
      game = advance(rules, game, moves[game.state.phase === 'playing' && pick % 5 > 1 ? 0 : pick % moves.length]);
      v.parse(schemas.state, game.state);
      expect(rules.view(game.state, 'player').host.name).not.toBe('');
    }
    for (const event of game.events) v.parse(schemas.event, event);
    for (const move of game.moves) v.parse(schemas.move, move);
    const change = ({ type, price, paid }) => ({ bought: -price, gaveBack: price, settled: paid })[type] ?? 0;
    expect(game.events.reduce((purse, event) => purse + change(event), night.purse)).toBe(game.state.purse);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('a stored state is refused by a level that has lost its stop', async () => {
  const { play, state, level } = await begin({ steps: [stepOf(drum(), drum())] });
  play('open 1.2');
  const shorter = await read({ steps: [stepOf(drum())] });
  expect([level, shorter].map((each) => v.is(levelSchemas(each).state, state()))).toEqual([true, false]);
});

describe('the Night', () => {
  const stops = night.steps.flatMap((step) => step.stops);

  it('has two doors at each of nine steps, and ends at the House over one, two and three live rounds', () => {
    expect(night.steps.map((step) => step.stops.length >= 2)).toEqual(Array(9).fill(true));
    const last = night.steps
      .slice(-3)
      .flatMap((step) => step.stops.map(({ bout }) => bout.scenarioWith([]).table.defaultSetup));
    expect(last.map(({ opponent, rules }) => `${opponent} ${rules}`)).toEqual(
      ['standard', 'high-stakes', 'three-live'].flatMap((rules) => Array(2).fill(`proprietor ${rules}`)),
    );
  });

  it('has someone to introduce every table and rule in it', () => {
    const unsaid = stops
      .flatMap(({ bout, double }) => [bout, double ?? []].flat())
      .flatMap(({ introductions }) => Object.keys(introductions).filter((topic) => introductions[topic].length === 0));
    expect([...new Set(unsaid)]).toEqual(['standard']);
  });
});

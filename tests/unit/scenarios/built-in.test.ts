import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { BUILT_IN_ROOMS } from '../../../src/rooms/built-in.ts';
import { BUILT_IN_SCENARIOS } from '../../../src/scenarios/built-in.ts';
import { gameSchema } from '../../../src/storage/saves.ts';
import { begin, finish, TABLE_IDS, textOf } from './support.ts';

const open = (id) => begin(textOf(`assets/scenarios/${id}.json`));
const nameOf = (move) => move.card ?? move.target ?? move.action ?? move.type;

it('lists eight valid scenarios, for all the tables, in rooms that exist', async () => {
  const files = readdirSync(new URL('../../../assets/scenarios', import.meta.url));
  expect(BUILT_IN_SCENARIOS.map(({ id }) => `${id}.json`).sort()).toEqual(files.sort());
  expect(files).toHaveLength(8);
  const tables = new Set();
  for (const { text } of BUILT_IN_SCENARIOS) {
    const { scenario, table, game } = await begin(text);
    v.parse(gameSchema(table), game);
    expect([undefined, ...BUILT_IN_ROOMS.map(({ id }) => id)]).toContain(scenario.room);
    tables.add(table.id);
  }
  expect([...tables]).toEqual(TABLE_IDS);
});

/** The player's moves that win against every answer, while the game stays `inTime`. */
function forcing({ rules, play }, game, inTime) {
  const wins = (next) => {
    if (rules.result(next.state)) return rules.result(next.state) === 'player';
    if (!inTime(next)) return false;
    const won = rules.legalMoves(next.state).map((move) => wins(play(next, move)));
    return rules.toMove(next.state) === 'player' ? won.includes(true) : !won.includes(false);
  };
  return rules.legalMoves(game.state).filter((move) => wins(play(game, move)));
}

it.each([
  ['second-strike', ['stack-odds', 'opponent']],
  ['through-the-guard', ['cold-read', 'player', 'blood-wager', 'opponent']],
  ['three-in-a-row', ['stack-odds', 'player', 'stack-odds', 'player', 'cold-read', 'opponent']],
  ['something-put-by', ['cold-read', 'stack-odds', 'player', 'playPocket', 'stack-odds', 'opponent']],
])('%s has one sure win before the dealer moves, from what the player can see', async (id, solution) => {
  const puzzle = await open(id);
  const withoutLuck = ({ state }) => state.turn === 'player' && state.round === 1 && state.played !== 'wild-spin';
  let { game } = puzzle;
  expect(game.state.possibleLoads).toHaveLength(1);
  for (const step of solution) {
    // Filling the pocket again before the winning shot changes nothing.
    const moves = forcing(puzzle, game, withoutLuck).filter(({ type }) => type !== 'pocket' || !game.state.fromPocket);
    expect(moves.map(nameOf)).toEqual([step]);
    game = puzzle.play(game, moves[0]);
  }
  expect(puzzle.rules.result(game.state)).toBe('player');
});

it('count-the-will forces a bluff, which only the Insight card wins against this turn', async () => {
  const puzzle = await open('count-the-will');
  const attacks = puzzle.rules.legalMoves(puzzle.game.state);
  expect(attacks.map(nameOf)).toEqual(['bluff-attack']);
  const answers = forcing(puzzle, puzzle.play(puzzle.game, attacks[0]), ({ state }) => state.turn === 1);
  expect(answers.map(nameOf)).toEqual(['insight-card']);
});

it('last-bell is won against any defence by a true Attack alone, with Insight for a Defend', async () => {
  const puzzle = await open('last-bell');
  const sure = (game) => forcing(puzzle, game, () => true).map(nameOf);
  expect(sure(puzzle.game)).toEqual(['attack']);
  const defended = puzzle.play(puzzle.game, { type: 'play', card: 'attack' }, { type: 'play', card: 'bluff-defend' });
  expect(sure(defended)).toEqual(['insight']);
});

it('fools-gold is won by following the Odds, punishes each pretty hand, and beats any one action', async () => {
  const { table, rules, game: start, play } = await open('fools-gold');
  let game = start;
  while (!rules.result(game.state)) {
    const moves = rules.legalMoves(game.state);
    const action = rules.view(game.state, 'player').scene.odds > 50 ? 'strike' : 'dodge';
    if (moves.length > 1 && action === 'dodge')
      for (const wrong of ['strike', 'guard'])
        expect(play(game, { type: 'act', action: wrong }).state.hp).toBeLessThanOrEqual(1);
    game = play(game, moves.find((move) => move.action === action) ?? moves[0]);
  }
  expect(rules.result(game.state)).toBe('player');
  for (const player of ['always-strike', 'always-guard', 'always-dodge'])
    expect(rules.result((await finish(table, start, player)).state)).toBe('opponent');
});

/** Keeps left, takes nothing, and plays its Odds: with the two skills where it can, or never. */
function cutting({ rules, play }, start, usesSkills) {
  let game = start;
  while (!rules.result(game.state)) {
    const moves = rules.legalMoves(game.state);
    const { odds, intent, statuses } = rules.view(game.state, 'player').scene;
    const action = odds >= 50 || intent === 'dodge' ? 'strike' : 'dodge';
    const skill = usesSkills && (statuses?.opponent.some(({ id }) => id === 'bleed') ? 'twist-the-knife' : 'paper-cut');
    const plays = moves.filter((move) => move.action === action);
    const goingOn = moves.find(({ type }) => type === 'continue');
    game = play(game, plays.find((move) => move.skill === skill) ?? plays[0] ?? goingOn ?? moves[0]);
  }
  return rules.result(game.state);
}

it('thousand-cuts is won by opening a wound and twisting the knife, and lost without', async () => {
  const lesson = await open('thousand-cuts');
  expect([true, false].map((usesSkills) => cutting(lesson, lesson.game, usesSkills))).toEqual(['player', 'opponent']);
  const { state } = await finish(lesson.table, lesson.game, 'skilled');
  expect(lesson.rules.result(state)).toBe('player');

  // A player who strays meets other cards, so the lesson must not hang on one seed.
  const games = Array.from({ length: 40 }, (_, seed) => ({ ...lesson.game, seed: `${seed}` }));
  const wins = (usesSkills) => games.filter((game) => cutting(lesson, game, usesSkills) === 'player').length;
  expect(wins(true)).toBeGreaterThan(games.length * 0.6);
  expect(wins(false)).toBeLessThan(games.length * 0.4);
});

import { describe, expect, it } from 'vitest';
import { findPuzzle, MARGIN, OPENINGS } from '../../../src/daily/puzzle.ts';
import {
  dayAfter,
  marksOf,
  resultText,
  solved,
  streakOn,
  totalsOn,
  UNTRIED,
  withSlip,
} from '../../../src/daily/tries.ts';
import { briefingOf, nextPuzzleText } from '../../../src/daily/words.ts';
import { advance, chanceFor } from '../../../src/play/game.ts';
import { chooseMove } from '../../../src/play/seats.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { begin } from '../scenarios/support.ts';

// A whole round of the openings, over a leap day.
const puzzles = [await findPuzzle('2028-02-25')];
while (puzzles.length < OPENINGS.length) puzzles.push(await findPuzzle(dayAfter(puzzles.at(-1).day)));

it('opens each of eleven days running with a different pair of cards', () => {
  const openings = puzzles.map(({ turns }) => `${turns.slice(0, 2).map(({ card }) => card.rated[0].move.card)}`);
  expect(new Set(openings).size).toBe(11);
});

describe.each(puzzles)('the puzzle of $day', (puzzle) => {
  const choices = puzzle.turns.flatMap(({ card, target }) => [card, target]);

  it('has one clearly best move at each choice, and an obvious line that is clearly worse', () => {
    for (const { rated } of choices)
      expect(rated[0].winChance - rated[1].winChance).toBeGreaterThanOrEqual(MARGIN.move);
    const { card, trap } = puzzle.turns.find((turn) => turn.trap);
    expect(card.rated[0].winChance - trap.winChance).toBeGreaterThanOrEqual(MARGIN.obvious);
  });

  it('never calls a card obvious that would do nothing, or that only looks', () => {
    for (const { card, trap } of puzzle.turns) {
      const { player, opponent } = card.state.sides;
      const idle = ['read-tell', player.guard && 'steel-nerve', !opponent.guard && 'cold-read'];
      expect(idle).not.toContain(trap?.move.card);
    }
  });

  it('states its rules without naming another rule set', () => {
    expect(briefingOf(puzzle)).toContain(`${puzzle.turns[0].card.state.load.length} of the 6 chambers are live`);
    expect(briefingOf(puzzle)).toContain('A blank at yourself keeps the turn');
  });

  it('is won by its line, when it is played as a scenario', async () => {
    const { seed, start } = puzzle;
    let { table, rules, game } = await begin(
      JSON.stringify({ version: 2, title: 'Daily', table: 'chamber-deck', seed, start }),
    );
    const seats = { player: 'human', opponent: await loadStrategy(table, 'perfect', game.setup) };
    for (const { state, rated } of choices) {
      while (rules.toMove(game.state) === 'opponent')
        game = advance(rules, game, chooseMove(rules, seats, game.state, chanceFor(game, 'seats')));
      expect(game.state).toEqual(state);
      game = advance(rules, game, rated[0].move);
    }
    expect(rules.result(game.state)).toBe('player');
  });
});

describe('the record', () => {
  const slips = (...choices) =>
    choices.reduce((tried, choice, move) => withSlip(tried, { choice, move: `${move}` }), UNTRIED);
  const won = solved(UNTRIED);

  it('charges once for the same slip, and never changes a finished day', () => {
    expect(withSlip(slips(0), { choice: 0, move: '0' }).slips).toHaveLength(1);
    expect(withSlip(won, { choice: 0, move: 'a' })).toEqual(won);
    expect(solved(slips(0, 1)).isSolved).toBe(true);
    expect(solved(slips(0, 1, 2)).isSolved).toBe(false);
  });

  it('marks each turn', () => {
    expect(marksOf(solved(slips(3)))).toEqual(['clean', 'slipped', 'clean']);
    expect(marksOf(slips(0, 2, 3))).toEqual(['slipped', 'failed', 'unreached']);
    expect(marksOf(UNTRIED, 1)).toEqual(['clean', 'unreached', 'unreached']);
  });

  it.each([
    ['an open day', { '2026-12-31': won, '2026-12-30': won }, 2],
    ['a solved day', { '2027-01-01': won, '2026-12-31': won, '2026-12-29': won }, 2],
    ['a failed day', { '2027-01-01': slips(0, 0, 1), '2026-12-31': won }, 0],
    ['a missed day', { '2026-12-30': won }, 0],
  ])('counts the streak after %s', (_name, record, streak) => {
    expect(streakOn(record, '2027-01-01')).toBe(streak);
  });

  it('totals the days, with a best streak that outlasts a miss', () => {
    const run = { '2026-12-27': won, '2026-12-28': won, '2026-12-29': won };
    const record = { ...run, '2026-12-30': slips(0, 0, 1), '2026-12-31': slips(0), '2027-01-01': won };
    expect(totalsOn(record, '2027-01-01')).toEqual({ played: 6, solved: 4, streak: 1, bestStreak: 3 });
    expect(totalsOn({}, '2027-01-01')).toEqual({ played: 0, solved: 0, streak: 0, bestStreak: 0 });
  });

  it('is shared without a card or a target', () => {
    const record = { '2027-01-01': solved(withSlip(UNTRIED, { choice: 2, move: 'Wild Spin' })), '2026-12-31': won };
    expect(resultText(record, '2027-01-01')).toBe('Chamber Deck daily 2027-01-01 🟩🟨🟩 2 days running');
  });
});

describe('the wait for the next puzzle', () => {
  it.each([
    ['2027-01-05T00:00Z', 'Next puzzle in 24 hours'],
    ['2027-01-05T08:10Z', 'Next puzzle in 16 hours'],
    ['2027-01-05T22:40Z', 'Next puzzle in 1 hour'],
    ['2027-01-05T23:35Z', 'Next puzzle in 25 minutes'],
    ['2027-01-05T23:59:50Z', 'Next puzzle in 1 minute'],
    ['2027-01-06T00:00Z', 'A new puzzle waits in the lobby'],
  ])('is told at %s', (now, words) => {
    expect(nextPuzzleText('2027-01-05', Date.parse(now))).toBe(words);
  });
});

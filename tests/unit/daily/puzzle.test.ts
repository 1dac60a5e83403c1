import { describe, expect, it } from 'vitest';
import { findPuzzle, MARGIN } from '../../../src/daily/puzzle.ts';
import { marksOf, resultText, solved, streakOn, UNTRIED, withSlip } from '../../../src/daily/record.ts';
import { advance, chanceFor } from '../../../src/play/game.ts';
import { chooseMove } from '../../../src/play/seats.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { begin } from '../scenarios/support.ts';

describe.each(['2027-01-05', '2027-01-06', '2028-02-29'])('the puzzle of %s', async (day) => {
  const puzzle = await findPuzzle(day);
  const choices = puzzle.turns.flatMap(({ card, target }) => [card, target]);

  it('has one clearly best move at each choice, and an obvious line that is clearly worse', () => {
    for (const { rated } of choices)
      expect(rated[0].winChance - rated[1].winChance).toBeGreaterThanOrEqual(MARGIN.move);
    const { card, trap } = puzzle.turns.find((turn) => turn.trap);
    expect(card.rated[0].winChance - trap.winChance).toBeGreaterThanOrEqual(MARGIN.obvious);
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

  it('is shared without a card or a target', () => {
    const record = { '2027-01-01': solved(withSlip(UNTRIED, { choice: 2, move: 'Wild Spin' })), '2026-12-31': won };
    expect(resultText(record, '2027-01-01')).toBe('Chamber Deck daily 2027-01-01 🟩🟨🟩 2 days running');
  });
});

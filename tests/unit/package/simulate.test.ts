import { describe, expect, it } from 'vitest';
import { simulate } from '../../../src/index.ts';
import { simulateTable } from '../../../src/play/simulate.ts';
import { TABLES } from '../../../src/tables/headless.ts';

const OPTIONS = { table: 'bluff-and-blade', player: 'random', matches: 50, seed: 'a' };

describe('simulate', () => {
  const seatings = TABLES.flatMap(({ id, strategies, choices }) =>
    Object.keys(strategies).map((name) => [id, name, choices.opponent.length > 0 ? name : undefined]),
  );
  it.each(seatings)('counts every match at %s with %s in each seat', async (table, player, opponent) => {
    const { wins, losses, draws } = await simulate({ table, player, opponent, matches: 4, seed: 'a' });
    expect(wins + losses + draws).toBe(4);
  });

  it('gives the same figures for the same seed alone, however the names are typed', async () => {
    const tally = await simulate(OPTIONS);
    expect(await simulate({ ...OPTIONS, table: ' Bluff-And-Blade', opponent: 'CLASSIC ' })).toEqual(tally);
    expect(await simulate({ ...OPTIONS, seed: 'b' })).not.toEqual(tally);
  });

  it('alternates who moves first', async () => {
    // Between these two there is no chance, so the first move settles the match.
    const mirror = { ...OPTIONS, player: 'always-attack', opponent: 'always-attack' };
    expect(await simulate(mirror)).toMatchObject({ wins: 25, losses: 25 });
  });

  it('reports its progress', async () => {
    const played = [];
    await simulate({ ...OPTIONS, matches: 3, onProgress: (count) => played.push(count) });
    expect(played).toEqual([1, 2, 3]);
  });

  it.each([
    [{ table: 'snap' }, 'There is no table "snap". There are: chamber-deck, bluff-and-blade'],
    [{ player: 'house' }, 'bluff-and-blade has no "house". It has: classic, master, always-attack, cadet, '],
    [{ opponent: 'constructor' }, 'has no "constructor"'],
    [{ rules: 'three-live' }, 'bluff-and-blade has no rules "three-live". It has: standard, bare-steel.'],
    [{ table: 'chamber-deck', rules: 'low' }, 'It has: standard, high-stakes, three-live.'],
    [{ matches: 0 }, 'matches must be a whole number from 1 up, not 0.'],
    [{ matches: 1.5 }, 'matches must be a whole number from 1 up, not 1.5.'],
    [{ matches: '10' }, 'matches must be a whole number from 1 up, not "10".'],
    [{ seed: 7 }, 'seed must be text, not 7.'],
    [{ seed: undefined }, 'simulate needs the option "seed".'],
    [{ oponent: 'master' }, 'simulate has no option "oponent".'],
  ])('refuses %j', async (change, message) => {
    await expect(simulate({ ...OPTIONS, ...change })).rejects.toThrow(message);
  });

  it('refuses a call without options', async () => {
    await expect(simulate()).rejects.toThrow('simulate takes an object of options');
  });

  it('refuses an opponent at a table that is played alone', async () => {
    const solo = { ...TABLES[0], defaultSetup: {} };
    await expect(simulateTable(solo, { ...OPTIONS, opponent: 'random' })).rejects.toThrow('takes no opponent');
  });
});

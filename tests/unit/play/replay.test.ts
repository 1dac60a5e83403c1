import { describe, expect, test } from 'vitest';
import { LONGEST_LINK, readReplay, writeReplay } from '../../../src/play/replay.ts';
import { notation as bluffNotation } from '../../../src/tables/bluff-and-blade/notation.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { notation as chamberNotation } from '../../../src/tables/chamber-deck/notation.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
// Links as version 1 wrote them. They must open in every release, so this file is never regenerated.
import KEPT from '../../fixtures/v1/replays.json';
import { playedOut } from './played-out.ts';

describe.each([
  [
    'chamber-deck',
    chamberDeck,
    chamberNotation,
    [
      { rules: 'standard', opponent: 'house' },
      { rules: 'high-stakes', opponent: 'perfect', first: 'opponent' },
    ],
  ],
  [
    'bluff-and-blade',
    bluffAndBlade,
    bluffNotation,
    [
      { rules: 'standard', opponent: 'classic' },
      { rules: 'bare-steel', opponent: 'master', first: 'player' },
    ],
  ],
])('%s', (id, table, notation, setups) => {
  const { link, ...kept } = KEPT[id];
  // Without opponents, and with no seed in the link, neither a retuning nor a new hash can reach a replay.
  const read = (text) => readReplay({ ...table, strategies: {} }, notation, text);

  test('the kept link opens', () => {
    const { setup, state, moves } = read(link).at(-1);
    expect({
      setup,
      result: table.rules.result(state),
      health: [state.sides.player.health, state.sides.opponent.health],
      moves: moves.map((move) => move.card ?? move.target ?? move.type).join(' '),
    }).toEqual({ ...kept, setup: { rules: 'standard', ...kept.setup } });
  });

  test('any match comes back whole from a link that needs no escaping', () => {
    for (let seed = 0; seed < 60; seed++) {
      const game = playedOut(table, setups[seed % 2], `${seed}`);
      const written = writeReplay(table.rules, notation, game);
      expect(written).toMatch(/^[a-z0-9-]+$/);
      expect(read(written)).toHaveLength(game.moves.length + 1);
      expect(read(written).at(-1)).toEqual({ ...game, seed: '' });
    }
  });

  test('letter case, spaces and a trailing stop do not matter', () => {
    expect(read(` ${link.toUpperCase()}). `)).toEqual(read(link));
  });

  test('every cut, dropped letter and changed letter is noticed', () => {
    for (let index = 0; index < link.length; index++) {
      const [before, after] = [link.slice(0, index), link.slice(index + 1)];
      for (const damaged of [before, before + after, before + (link[index] === 'p' ? 'o' : 'p') + after])
        expect(() => read(damaged)).toThrow('damaged or cut short');
    }
  });

  test('says when a link is too long, newer, illegal or for an unknown opponent', () => {
    const game = playedOut(table, setups[0], 'a');
    const misspelled = (change) => writeReplay(table.rules, { ...notation, ...change }, game);
    expect(() => read(link.padEnd(LONGEST_LINK + 1, 'a'))).toThrow('too long');
    expect(() => read(link.replace('1-', '2-'))).toThrow('newer release');
    expect(() => read(misspelled({ move: () => 'z' }))).toThrow('damaged');
    expect(() => read(misspelled({ setup: { ...notation.setup, opponent: {} } }))).toThrow('does not have');
  });

  test('refuses to write a match that its seed does not give', () => {
    const game = playedOut(table, setups[0], 'a');
    const tampered = { ...game, events: game.events.slice(1) };
    expect(() => writeReplay(table.rules, notation, tampered)).toThrow('cannot be retraced');
  });
});

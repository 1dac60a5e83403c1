import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { times } from '../../../../src/play/lists.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { simulateTable } from '../../../../src/play/simulate.ts';
import { loadStrategy } from '../../../../src/play/table.ts';
import { HABITS } from '../../../../src/tables/bluff-and-blade/opponents/habits/habits.ts';
import { actionOf } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { openingState, bluffRules as rules } from '../../../../src/tables/bluff-and-blade/rules/rules.ts';
import { HABIT_IDS } from '../../../../src/tables/bluff-and-blade/rules/types.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { lineOnHabit } from '../../../../src/tables/bluff-and-blade/view/habits.ts';
import { play } from './position.ts';

const SETUP = { rules: 'bare-steel' };

/** All that a strategy does next, over many draws, in a match that the opponent opened with these actions. */
async function choicesOf(name, actions) {
  const strategy = await loadStrategy(bluffAndBlade, name, SETUP);
  const { state, events } = play(openingState(SETUP.rules, 'opponent'), actions);
  const seats = { player: strategy, opponent: strategy };
  return [...new Set(times(60, (seed) => actionOf(chooseMove(rules, seats, state, seededChance(seed), events))))];
}

describe('the duellists with habits', () => {
  const REAL = 'attack weak-defend skip';
  const UNSEEN = 'bluff-attack weak-defend skip';
  const CAUGHT = 'bluff-attack insight-card skip';

  it.each([
    ['cadet', '', ['attack']],
    ['cadet', REAL, ['attack']],
    ['colonel', '', ['attack', 'skip']],
    ['colonel', REAL, ['bluff-attack', 'skip']],
    ['colonel', 'skip skip', ['attack']],
    ['counter-colonel', 'attack', ['defend', 'bluff-defend', 'weak-defend']],
    ['counter-colonel', `${REAL} bluff-attack`, ['insight-card']],
    ['harlequin', '', ['bluff-attack', 'skip']],
    ['harlequin', UNSEEN, ['bluff-attack', 'skip']],
    ['counter-harlequin', 'bluff-attack', ['insight-card']],
    ['inquisitor', 'skip attack', ['insight-card', 'insight']],
    ['inquisitor', 'attack defend', ['insight']],
    ['counter-inquisitor', 'skip', ['attack', 'skip']],
    ['miser', 'skip attack', ['defend', 'bluff-defend', 'weak-defend']],
    ['miser', 'attack defend', ['skip']],
    ['counter-miser', 'attack', ['bluff-defend']],
  ])('%s, after "%s", keeps to %j', async (name, actions, allowed) => {
    expect(allowed).toEqual(expect.arrayContaining(await choicesOf(name, actions)));
  });

  it('Harlequin is free of his habit for the one attack after he is caught', () => {
    function isFreeAfter(actions) {
      const { state, events } = play(openingState(SETUP.rules, 'opponent'), actions);
      return !HABITS.harlequin.habit(rules.view(state, 'opponent'), () => events).attack;
    }
    const later = `${CAUGHT} bluff-attack weak-defend bluff-attack weak-defend`;
    expect([UNSEEN, CAUGHT, later].map(isFreeAfter)).toEqual([false, true, false]);
  });

  it.each(HABIT_IDS)('%s loses far more often to its counter than to the master', async (opponent) => {
    const winsOf = async (player) =>
      (await simulateTable(bluffAndBlade, { ...SETUP, player, opponent, matches: 100, seed: 'quick' })).wins;
    expect((await winsOf(`counter-${opponent}`)) - (await winsOf('master'))).toBeGreaterThan(10);
  });

  it('have their habit hinted at after a loss, and named after a win', () => {
    const lineAfter = (result, opponent = 'colonel') => lineOnHabit({ setup: { opponent }, view: { result } });
    expect(lineAfter('opponent')).toMatch(/^A hint: (?!.*bluff)/);
    expect(lineAfter('player')).toBe('The habit: his attacks go real, bluff, real, bluff.');
    expect(lineAfter('player', 'master')).toBeUndefined();
  });
});

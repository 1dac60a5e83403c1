import { describe, expect, it } from 'vitest';
import { times } from '../../../../src/play/lists.ts';
import { simulateTable } from '../../../../src/play/simulate.ts';
import { loadMaster, MASTER_TABLES } from '../../../../src/tables/bluff-and-blade/opponents/master.ts';
import { cellOf, sharesIn, situationOf } from '../../../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { alwaysAttack, classic } from '../../../../src/tables/bluff-and-blade/opponents/simple.ts';
import { actionOf } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { RULE_SET_IDS, RULE_SETS } from '../../../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { play, position, randomMatch } from './position.ts';

const { rules } = bluffAndBlade;
const master = await loadMaster('standard');

function chances(mix, setUp, actions) {
  const { state } = play(position(setUp), actions);
  const moves = rules.legalMoves(state);
  const weights = mix(rules.view(state, rules.toMove(state)), moves);
  const total = weights.reduce((sum, weight) => sum + weight);
  return Object.fromEntries(moves.flatMap((move, i) => (weights[i] ? [[actionOf(move), weights[i] / total]] : [])));
}

it('shows no opponent more than its own view', async () => {
  for (const load of Object.values(bluffAndBlade.strategies))
    expect((await load(bluffAndBlade.defaultSetup)).sees).toBe('view');
});

describe('classic', () => {
  const WARY = { insight: 0.5, defend: 0.5 };
  it.each([
    [{ player: { will: 3 } }, '', { attack: 0.5, 'bluff-attack': 0.25, skip: 0.25 }],
    [{ player: { mustAttack: true } }, '', { attack: 0.5, 'bluff-attack': 0.5 }],
    [{ player: { will: 2 } }, '', { 'bluff-attack': 0.5, skip: 0.5 }],
    [{ player: { will: 2, mustAttack: true } }, '', { 'bluff-attack': 1 }],
    [{}, 'attack defend', { insight: 0.5, skip: 0.5 }],
    [{}, 'attack insight defend', { insight: 0.5, skip: 0.5 }],
    [{}, 'bluff-attack insight defend', { skip: 1 }],
    [{ player: { will: 3 } }, 'attack defend', { skip: 1 }],
    [{}, 'attack', WARY],
    [{ player: { will: 2, wills: [2, 3, 4] }, opponent: { will: 2 } }, 'bluff-attack', WARY],
    [
      { player: { will: 3, wills: [2, 3] } },
      'attack',
      { 'bluff-defend': 0.5, 'insight-card': 0.25, 'weak-defend': 0.25 },
    ],
    [{}, 'bluff-attack insight', { 'weak-defend': 1 }],
    [{ opponent: { will: 3 } }, 'attack insight', { defend: 1 }],
    [{ opponent: { will: 2 } }, 'attack insight', { 'bluff-defend': 1 }],
    [{ opponent: { will: 1 } }, 'attack', { 'bluff-defend': 0.5, 'weak-defend': 0.5 }],
    [{ opponent: { will: 0 } }, 'attack', { 'weak-defend': 1 }],
  ])('from %j after "%s" plays %j', (setUp, actions, expected) => {
    expect(chances(classic, setUp, actions)).toEqual(expected);
  });
});

describe('always-attack', () => {
  it.each([
    [{}, '', 'attack'],
    [{ player: { will: 2 } }, '', 'bluff-attack'],
    [{}, 'attack', 'defend'],
    [{ opponent: { will: 1 } }, 'attack', 'bluff-defend'],
    [{ opponent: { will: 0 } }, 'attack', 'weak-defend'],
    [{}, 'attack defend', 'skip'],
  ])('from %j after "%s" plays %s', (setUp, actions, action) => {
    expect(chances(alwaysAttack, setUp, actions)).toEqual({ [action]: 1 });
  });
});

describe('master', () => {
  function viewsAtChoices(matches) {
    const states = matches.flatMap((steps) => steps.map(({ state }) => state));
    const choices = states.filter((state) => rules.legalMoves(state).length > (state.step === 'defend' ? 2 : 1));
    return choices.map((state) => rules.view(state, rules.toMove(state)));
  }

  it.each(RULE_SET_IDS)('knows every choice after a %s start with other hearts or extra Will', async (ruleSet) => {
    const { TRAINED } = await MASTER_TABLES[ruleSet]();
    const most = RULE_SETS[ruleSet].health + 1;
    const matches = times(192, (seed) => {
      const player = { health: 1 + (seed % most), will: 5 };
      const opponent = { health: 1 + (Math.floor(seed / most) % most), will: 3 + (Math.floor(seed / 64) % 3) };
      return randomMatch(seed, ruleSet, position({ rules: ruleSet, player, opponent }));
    });
    expect(viewsAtChoices(matches).filter((view) => !sharesIn(TRAINED, view, []))).toEqual([]);
  });

  it.each(RULE_SET_IDS)('has a trained row for every choice that random play meets under %s', async (ruleSet) => {
    const { TRAINED } = await MASTER_TABLES[ruleSet]();
    const views = viewsAtChoices(times(500, (seed) => randomMatch(seed, ruleSet)));
    expect(views.length).toBeGreaterThan(3000);
    expect(views.filter((view) => !TRAINED[situationOf(view)]?.split('|')[0].split(',')[cellOf(view)])).toEqual([]);
  });

  it.each([
    [1, 1, [0, 0, 64]],
    [37, 1, [0, 0, 64]],
    [38, 1, [0, 64, 0]],
    [39, 1, [0, 0, 64]],
    [40, 1, [64, 0, 0]],
    [40, 2, [32, 32, 0]],
  ])('reads that turn’s own cell, or else the usual one, on turn %i against %i hearts', (turn, health, shares) => {
    const state = position({ turn, player: { health: 1 }, opponent: { health } });
    const table = { 'a5/5/5': '00,ww|_0||0_' };
    expect(sharesIn(table, rules.view(state, 'player'), rules.legalMoves(state))).toEqual(shares);
  });

  it('plays as classic in a position that no match reaches', () => {
    const setUp = { player: { wills: [2, 5] } };
    expect(chances(master, setUp, '')).toEqual(chances(classic, setUp, ''));
  });

  it.each([
    ['standard', 'classic', 0.8],
    ['standard', 'random', 0.88],
    ['standard', 'always-attack', 0.9],
    ['bare-steel', 'classic', 0.78],
  ])('under %s beats %s at least %d of the time', async (rules, opponent, share) => {
    const { wins } = await simulateTable(bluffAndBlade, {
      rules,
      player: 'master',
      opponent,
      matches: 5000,
      seed: 'test',
    });
    expect(wins / 5000).toBeGreaterThanOrEqual(share);
  });
});

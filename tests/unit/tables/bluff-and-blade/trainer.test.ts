import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TRAINED } from '../../../../src/tables/bluff-and-blade/opponents/master.generated.ts';
import { master } from '../../../../src/tables/bluff-and-blade/opponents/master.ts';
import { classic } from '../../../../src/tables/bluff-and-blade/opponents/simple.ts';
import { bluffRules as rules } from '../../../../src/tables/bluff-and-blade/rules/rules.ts';
import { bluffModel, playResponder, respondTo } from '../../../../tools/trainer/bluff-model.ts';
import { solveKuhn } from '../../../../tools/trainer/kuhn.ts';
import { layOut, policyOf } from '../../../../tools/trainer/solver.ts';
import { compressedBytes, encode, TABLE_FILE, toSource } from '../../../../tools/trainer/table-file.ts';
import { play } from './position.ts';

describe('the trainer', () => {
  it('finds the value of Kuhn poker from both sides', () => {
    const { atLeast, atMost } = solveKuhn();
    expect(atLeast).toBeLessThanOrEqual(-1 / 18);
    expect(atMost).toBeGreaterThanOrEqual(-1 / 18);
    expect(atMost - atLeast).toBeLessThan(0.002);
  });

  it('would write the committed table as it is', () => {
    expect(toSource(TRAINED) === readFileSync(TABLE_FILE, 'utf8')).toBe(true);
  });

  it('keeps the table within 60 kB compressed', () => {
    expect(compressedBytes()).toBeLessThanOrEqual(60_000);
  });

  // The whole duel takes too long to lay out here; `npm run master:report` does that.
  describe('with one health each', () => {
    // Both cards are revealed on the way, so the responder starts with no secret that it should not know.
    const openings = bluffModel.openings.map((opening) => {
      const { state } = play(opening, 'attack insight skip attack insight skip skip skip');
      return { ...state, turn: 1, past: [] };
    });
    const model = { ...bluffModel, openings };
    const solver = layOut(model);

    it('scores in real matches what it worked out, and far more against classic than against master', () => {
      const [againstClassic, againstMaster] = [classic, master].map((mix) => {
        const response = respondTo(solver, mix, 12);
        expect(Math.abs(playResponder(openings, response, mix, 4000, 'test') - response.score)).toBeLessThan(0.02);
        return response.score;
      });
      expect(againstMaster).toBeLessThanOrEqual(0.62);
      expect(againstClassic).toBeGreaterThan(againstMaster + 0.2);
    });

    it('writes a policy as the master reads it', () => {
      const policy = policyOf(solver, ({ state }) => master(rules.view(state, 'player'), rules.legalMoves(state)));
      const firstCells = Object.entries(encode(solver.rows, policy)).map(([key, cells]) => [key, cells.split(',')[0]]);
      expect(firstCells.length).toBeGreaterThan(1000);
      expect(firstCells.filter(([key, cell]) => TRAINED[key].split(',')[0] !== cell)).toEqual([]);
    });
  });
});

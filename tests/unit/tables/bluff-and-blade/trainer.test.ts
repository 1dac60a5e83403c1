import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadMaster, MASTER_TABLES } from '../../../../src/tables/bluff-and-blade/opponents/master.ts';
import { SHARES } from '../../../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { classic } from '../../../../src/tables/bluff-and-blade/opponents/simple.ts';
import { RULE_SET_IDS } from '../../../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { bluffModel, playResponder, policiesFrom, respondTo } from '../../../../tools/trainer/bluff-model.ts';
import { solveKuhn } from '../../../../tools/trainer/kuhn.ts';
import { layOut } from '../../../../tools/trainer/solver.ts';
import { compressedBytes, encode, tableFile, toSource } from '../../../../tools/trainer/table-file.ts';
import { play } from './position.ts';

const master = await loadMaster('standard');
const { TRAINED } = await MASTER_TABLES.standard();

describe('the trainer', () => {
  it('finds the value of Kuhn poker from both sides', () => {
    const { atLeast, atMost } = solveKuhn();
    expect(atLeast).toBeLessThanOrEqual(-1 / 18);
    expect(atMost).toBeGreaterThanOrEqual(-1 / 18);
    expect(atMost - atLeast).toBeLessThan(0.002);
  });

  it.each(RULE_SET_IDS)('would write the committed %s table as it is', async (rules) => {
    expect(toSource((await MASTER_TABLES[rules]()).TRAINED) === readFileSync(tableFile(rules), 'utf8')).toBe(true);
  });

  it.each(RULE_SET_IDS)('keeps the %s table within 60 kB compressed', (rules) => {
    expect(compressedBytes(rules)).toBeLessThanOrEqual(60_000);
  });

  // The whole duel takes too long to lay out here; `npm run master:report` does that.
  describe('with one health each', () => {
    // Both cards are revealed on the way, so the responder starts with no secret that it should not know.
    const openings = bluffModel('standard').openings.map((opening) => {
      const { state } = play(opening, 'attack insight skip attack insight skip skip skip');
      return { ...state, turn: 1, past: [] };
    });
    const model = { ...bluffModel('standard'), openings };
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
      const written = Object.entries(encode(solver.rows, policiesFrom(solver, master), () => SHARES));
      const firstCells = (line) => line.replace(/,[^|]*/g, '').replace(/\|+$/, '');
      expect(written.length).toBeGreaterThan(1000);
      expect(written.filter(([, line]) => line.includes('|')).length).toBeGreaterThan(100);
      expect(written.filter(([key, line]) => firstCells(TRAINED[key]) !== firstCells(line))).toEqual([]);
    });
  });
});

import { expect, test } from 'vitest';
import { createPaintBudget } from '../../../src/ui/paint-budget.ts';

test('a panel larger than the whole budget is painted when it is the first', () => {
  const budget = createPaintBudget(100);
  expect(budget.isUsed()).toBe(false);
  expect([budget.allows(500, true), budget.isUsed(), budget.hasRefused()]).toEqual([true, true, false]);
});

test('past the budget, only what cannot wait is painted', () => {
  const budget = createPaintBudget(100);
  const answers = [budget.allows(60, true), budget.allows(60, true), budget.allows(40, true), budget.allows(60, false)];
  expect(answers).toEqual([true, false, true, true]);
  expect(budget.hasRefused()).toBe(true);
});

import { type Costs, PHONE_BUDGET } from './loaded-room.ts';

const COST_NAMES: Record<keyof Costs, string> = {
  triangles: 'Triangles',
  drawCalls: 'Draw calls',
  textureMegabytes: 'Texture memory',
};

export interface BudgetLine {
  readonly words: string;
  /** Of a phone's budget. */
  readonly share: number;
}

export function budgetOf(costs: Costs): BudgetLine[] {
  const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });
  return (Object.keys(COST_NAMES) as (keyof Costs)[]).map((cost) => {
    const share = costs[cost] / PHONE_BUDGET[cost];
    const unit = cost === 'textureMegabytes' ? ' MB' : '';
    const used = `${figure(costs[cost])} of ${figure(PHONE_BUDGET[cost])}${unit}`;
    return { share, words: `${COST_NAMES[cost]}: ${used}${share > 1 ? ', over budget' : ''}` };
  });
}

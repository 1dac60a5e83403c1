import { formatFigure, formatRow } from '../format.ts';
import type { Comparison } from './compare.ts';
import { METRIC_LABELS, METRICS, type Metric } from './metrics.ts';

const FAULT_LABELS = [
  ['errors', 'console errors'],
  ['otherOrigins', 'other-origin requests'],
  ['warnings', 'warnings'],
] as const;

/** The comparison as lines of text. */
export function comparisonTable(comparison: Comparison): string[] {
  const { runs, loadAverage, baseline, game } = comparison;
  const sites = [baseline, game];
  return [
    formatRow(`median of ${runs}, load average ${loadAverage.toFixed(1)}`, [baseline.name, game.name]),
    ...METRICS.map((metric) => metricRow(metric, comparison)),
    ...FAULT_LABELS.flatMap(([kind, label]) => [
      formatRow(label, [String(baseline[kind].length), String(game[kind].length)]),
      ...sites.flatMap((site) => site[kind].map((fault) => `  ${site.name}: ${fault}`)),
    ]),
    ...sites.map(({ name, shots }) => `screenshot of ${name}: ${shots[0]}`),
  ];
}

function metricRow(metric: Metric, { baseline, game, ratios }: Comparison): string {
  const ratio = ratios[metric];
  const gameCell = formatFigure(game.medians[metric]) + (ratio === null ? '' : ` (${ratio.toFixed(2)}x)`);
  return formatRow(METRIC_LABELS[metric], [formatFigure(baseline.medians[metric]), gameCell]);
}

import { formatFigure, formatRow } from './format.ts';

/** A figure held against its target. A figure that could not be measured misses it. */
export interface Verdict {
  label: string;
  measured: number | null;
  target: string;
  met: boolean;
}

export function atMost(label: string, measured: number | null, limit: number): Verdict {
  return { label, measured, target: `at most ${limit}`, met: measured !== null && measured <= limit };
}

export function atLeast(label: string, measured: number | null, limit: number): Verdict {
  return { label, measured, target: `at least ${limit}`, met: measured !== null && measured >= limit };
}

export function verdictTable(verdicts: Verdict[]): string[] {
  return [
    formatRow('', ['measured', 'target', 'verdict']),
    ...verdicts.map(({ label, measured, target, met }) =>
      formatRow(label, [formatFigure(measured), target, met ? 'met' : 'MISSED']),
    ),
  ];
}

import type { Verdict } from './verdict.ts';

export type Cell = string | number | null | Verdict;

/** The first row holds the headings, and the first cell of each row its name. */
export type Table = readonly (readonly Cell[])[];

const isVerdict = (cell: Cell): cell is Verdict => typeof cell === 'object' && cell !== null;

/** Three significant digits, or the whole number from 100 up. */
function formatFigure(value: number | null): string {
  if (value === null) return '-';
  return value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(3)));
}

function formatCell(cell: Cell): string {
  if (!isVerdict(cell)) return typeof cell === 'string' ? cell : formatFigure(cell);
  const figure = formatFigure(cell.measured);
  return `${cell.met ? figure : `**${figure}, missed**`} (${cell.target})`;
}

/** Aligned, so that it reads as well in a terminal as in the manual. */
export function markdown(table: Table): string {
  const [headings = [], ...rows] = table.map((row) => row.map(formatCell));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function verdictsIn(table: Table): (Verdict & { label: string })[] {
  return table.flatMap((row) => row.filter(isVerdict).map((verdict) => ({ label: String(row[0]), ...verdict })));
}

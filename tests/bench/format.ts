/** Three significant digits, or the whole number from 100 up. */
export function formatFigure(value: number | null): string {
  if (value === null) return '-';
  return value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(3)));
}

export function formatRow(label: string, cells: string[]): string {
  return label.padEnd(34) + cells.map((cell) => cell.padStart(22)).join('');
}

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

/** Results go to `stdout`; progress and errors to `stderr`. */
export interface Terminal {
  readonly stdout: Output;
  readonly stderr: Output;
}

export interface Progress {
  show(done: number): void;
  clear(): void;
}

const ERASE_LINE = '\r\u001b[K';

/** One line that is rewritten at each percent on a terminal; in a log, a line at each tenth. */
export function createProgress(output: Output, label: string, total: number): Progress {
  const stride = output.isTTY ? 1 : 10;
  let shown = 0;
  return {
    show(done: number): void {
      const percent = Math.floor((done * 100) / total / stride) * stride;
      if (percent === shown) return;
      shown = percent;
      output.write(output.isTTY ? `${ERASE_LINE}${label}: ${percent}%` : `${label}: ${percent}%\n`);
    },
    clear(): void {
      if (output.isTTY) output.write(ERASE_LINE);
    },
  };
}

/** Rows of cells in columns: the first `names` columns to the left, and figures to the right. */
export function columns(rows: readonly (readonly string[])[], names: number): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column < names ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => `${row.map(pad).join('  ')}\n`).join('');
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

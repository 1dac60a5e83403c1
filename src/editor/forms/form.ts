// One form's draft, with its history and the mistake that its reader finds.
import { causeOf, pathText } from '../../play/file-problem.ts';
import { createHistory, type History } from '../history.ts';
import { type Draft, textOf } from './draft.ts';
import type { Field, Option } from './field.ts';
import { createOutline, type Outline } from './outline.ts';
import { type Fields, type Path, valueAt, withValue } from './values.ts';

export interface TableFields extends Option {
  readonly start: Field;
  /** What an edge of each kind can name here. */
  readonly edges: Readonly<Record<string, readonly Option[] | undefined>>;
}

/** All that a form's fields need besides their own values. */
export interface Catalogue {
  readonly root: Field;
  readonly tables: readonly TableFields[];
  rooms(): readonly Option[];
  /** The reader that a file gets. It rejects with a message for the designer. */
  read(text: string): Promise<unknown>;
}

export interface Form extends Catalogue {
  readonly outline: Outline;
  file(): Fields;
  change(file: unknown, run?: string): void;
  /** The reader's first complaint, which starts with the path to its field. */
  mistake(): string | undefined;
  /** The same, once the latest change has been read. */
  checked(): Promise<string | undefined>;
  /** The file with the scenario at `path` moved to another table, at the position that it last had there. */
  atTable(path: Path, tableId: unknown): unknown;
}

export const blankHistory = (): History<Draft> => createHistory<Draft>({ file: {} });

export function createForm(catalogue: Catalogue, history: History<Draft>, onChange: () => void): Form {
  const file = (): Fields => history.present().file;
  /** No table takes another's fields, so these wait in case the designer comes back. */
  const putAside = new Map<string, unknown>();
  let mistake: string | undefined;
  let checking: Promise<string | undefined>;

  function check(): void {
    const reading = catalogue.read(textOf(file())).then(() => undefined, causeOf);
    checking = reading;
    void reading.then((found) => {
      if (checking !== reading || found === mistake) return;
      mistake = found;
      onChange();
    });
  }
  check();
  history.subscribe(check);

  return {
    ...catalogue,
    file,
    outline: createOutline(onChange),
    change: (next, run) => history.change({ ...history.present(), file: next as Fields }, run),
    mistake: () => mistake,
    checked: () => checking,
    atTable(path, tableId): unknown {
      const before = valueAt(file(), [...path, 'table']);
      const moved = withValue(file(), [...path, 'table'], tableId);
      // A table's name that was misspelt is only being put right.
      if (before === tableId || !catalogue.tables.some(({ value }) => value === before)) return moved;
      const double = [...path.slice(0, -1), 'double'];
      const holders = path.length > 0 && valueAt(moved, double) ? [path, double] : [path];
      return holders.reduce((next, holder) => {
        const start = [...holder, 'start'];
        putAside.set(`${pathText(start)} ${before}`, valueAt(next, start));
        return withValue(next, start, putAside.get(`${pathText(start)} ${tableId}`));
      }, moved);
    },
  };
}

import type { JSX } from 'preact';
import { pathText } from '../../play/file-problem.ts';
import type { Field } from './field.ts';
import type { Form } from './form.ts';
import { isWithin } from './outline.ts';
import { type Path, valueAt } from './values.ts';

/** A field at its place in the file. Every part of a form takes one as its props. */
export interface Slot<F extends Field = Field> {
  readonly form: Form;
  readonly field: F;
  readonly path: Path;
  readonly label: string;
  readonly value: unknown;
  /** Undefined leaves the field out. `run` is as in a history. */
  set(value: unknown, run?: string): void;
  /** For an item of a list, what moves or removes it. */
  readonly tools?: { readonly button: JSX.Element; readonly row: JSX.Element | false };
}

/** The reader's complaint, if it is of this field, with the label in place of the path. */
export function mistakeAt(
  { form, path, label }: Pick<Slot, 'form' | 'path' | 'label'>,
  orWithin = false,
): string | undefined {
  const message = form.mistake();
  const rest = isWithin(message, path) ? message?.slice(pathText(path).length) : undefined;
  return rest && (orWithin || rest.startsWith(' ')) ? label + rest : undefined;
}

/** The values in the lists beside this one, which a new card must not repeat. */
export function besides({ form, path }: Slot): unknown[] {
  return Object.values(Object(valueAt(form.file(), path.slice(0, -1)))).flat();
}

/** In a double, what is left out is as in its scenario, whatever the help says. */
function asChanges(field: Field): Field {
  const help = field.help?.replace(/Left out, [^.]*\./, 'Left out, unchanged.');
  if (field.kind !== 'group') return { ...field, help };
  const fields = Object.entries(field.fields).map(([key, each]) => [key, asChanges(each)]);
  return { ...field, help, fields: Object.fromEntries(fields) };
}

/** The field as it is here, where that depends on the page or on another field. Nothing, if it has no use here. */
export function fieldAt(form: Form, field: Field, path: Path): Field | undefined {
  const beside = (...keys: Path): unknown => valueAt(form.file(), [...path.slice(0, -1), ...keys]);
  if (field.holds === 'table') return { ...field, kind: 'choice', options: form.tables };
  if (field.holds === 'edge') {
    const options = form.tables.flatMap(({ edges }) => (valueAt(edges, [String(beside('gives'))]) as never) ?? []);
    return options.length > 0 || beside('name') !== undefined ? { ...field, kind: 'choice', options } : undefined;
  }
  if (field.holds !== 'start') return field;
  const tableId = beside('table') ?? valueAt(form.file(), [...path.slice(0, -2), 'scenario', 'table']);
  const start = form.tables.find(({ value }) => value === tableId)?.start;
  return (
    start && { ...(beside('table') ? start : asChanges(start)), isOptional: true, label: field.label, help: field.help }
  );
}

/** Opens what has just been added, with the first item of each list that it came with. */
export function openAdded(form: Form, field: Field, path: Path): void {
  if (field.kind === 'list') openAdded(form, field.of, [...path, 0]);
  if (field.kind === 'group')
    for (const [key, each] of Object.entries(field.fields)) if (!each.isOptional) openAdded(form, each, [...path, key]);
  form.outline.setOpen(path, true);
}

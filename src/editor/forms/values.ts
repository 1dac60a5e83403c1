// A form holds plain JSON, which may be wrong in any way, and replaces it as a whole at each change.
import * as v from 'valibot';
import { brief } from '../../play/file-problem.ts';
import { complaint } from '../../play/json-file.ts';
import type { Field, FieldOf } from './field.ts';

export type Path = readonly (string | number)[];
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (Object.hasOwn(Object(value), key) ? (value as Fields)[key] : undefined), root);
}

/** Undefined leaves the field out. A new one takes its place in `order`, so that a saved file reads as its form does. */
export function withField(fields: Fields, key: string, value: unknown, order: readonly string[] = []): Fields {
  const entries = Object.entries(fields);
  if (value === undefined) return Object.fromEntries(entries.filter(([each]) => each !== key));
  if (Object.hasOwn(fields, key)) return { ...fields, [key]: value };
  const place = entries.findLastIndex(([each]) => !order.includes(key) || order.indexOf(each) < order.indexOf(key));
  return Object.fromEntries(entries.toSpliced(place + 1, 0, [key, value]));
}

export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') return (root as unknown[]).with(key, inner);
  return withField(isFields(root) ? root : {}, key, inner);
}

/** The least that a field needs. It keeps clear of what is `taken`, since most lists refuse a repeat. */
export function blankOf(field: Field, taken: readonly unknown[] = []): unknown {
  if (field.initial !== undefined) return field.initial;
  switch (field.kind) {
    case 'text':
      return '';
    case 'number':
      return field.least;
    case 'choice':
      return (field.options.find(({ value }) => !taken.includes(value)) ?? field.options[0])?.value;
    case 'list': {
      const items: unknown[] = [];
      while (items.length < Math.max(1, field.least)) items.push(blankOf(field.of, [...taken, ...items]));
      return items;
    }
    case 'group': {
      const needed = Object.entries(field.fields).filter(([, each]) => !each.isOptional || each.initial !== undefined);
      return Object.fromEntries(
        needed.map(([key, each]) => [
          key,
          blankOf(
            each,
            taken.map((other) => valueAt(other, [key])),
          ),
        ]),
      );
    }
    case 'open':
      return {};
  }
}

/** A new item, with a title that tells it from the others. */
export function amongOthers(item: unknown, others: readonly unknown[]): unknown {
  const titles = others.map((other) => valueAt(other, ['title']));
  const title = valueAt(item, ['title']);
  if (typeof title !== 'string' || !titles.includes(title)) return item;
  const stem = title.replace(/ \d+$/, '');
  let number = 2;
  while (titles.includes(`${stem} ${number}`)) number++;
  return withValue(item, ['title'], `${stem} ${number}`);
}

/** What a file's reader would say of this value by itself. */
export function complaintAbout({ schema }: Field, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return v.safeParse(schema, value, { abortEarly: true, message: complaint }).issues?.[0].message;
}

export const written = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function nameOf(field: Field, value: unknown): string {
  return (
    (field.kind === 'choice' && field.options.find((option) => option.value === value)?.name) ||
    brief(written(value), 80)
  );
}

export const isToggled = (field: Field): field is FieldOf<'list'> & { of: FieldOf<'choice'> } =>
  field.kind === 'list' && !!field.isSet && field.of.kind === 'choice';

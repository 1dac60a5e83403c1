import { titled } from '../../play/titled.ts';
import { type Field, isLeaf, itemNameOf, labelOf } from './field.ts';
import { isFields, nameOf, valueAt } from './values.ts';

/** More would not fit on the line. */
const MOST_NAMED = 8;

/** What a folded section holds, in a line. */
export function summaryOf(field: Field, value: unknown, label: string): string {
  if (value === undefined) return '';
  if (field.kind === 'list' && Array.isArray(value)) {
    const name = itemNameOf(label, field);
    if (value.length === 0) return 'None';
    if (value.length === 1) return summaryOf(field.of, value[0], name) || `1 ${name.toLowerCase()}`;
    if (isLeaf(field.of) && value.length <= MOST_NAMED) return value.map((item) => nameOf(field.of, item)).join(', ');
    return `${value.length} ${name.toLowerCase()}s`;
  }
  if (field.kind !== 'group' || !isFields(value)) return nameOf(field, value);
  const headline = valueAt(value, ['title']) ?? valueAt(value, ['scenario', 'title']) ?? value.says ?? value.terms;
  if (typeof headline === 'string') return headline;
  const parts = Object.entries(field.fields).flatMap(([key, each]) => {
    const [held, name] = [value[key], labelOf(key, each)];
    if (held === undefined) return [];
    if (each.kind === 'group') return name;
    if (each.kind === 'list') return each.isOptional ? name : summaryOf(each, held, name);
    if (typeof held === 'boolean') return held ? name : `${name}: no`;
    if (each.holds === 'edge') return titled(nameOf(each, held));
    return typeof held === 'number' ? `${name} ${held}` : nameOf(each, held);
  });
  return parts.join(' · ');
}

export type Path = readonly (string | number)[];

/** The value now at a path. Without one, the field is gone. */
export interface Change {
  readonly path: Path;
  readonly value?: unknown;
}

type Branch = Record<string | number, unknown>;

export function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** What turns `before` into `after`. Parts that the two share are not entered, and a list that grew gives only its new items. */
export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (Object.is(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    const changes: Change[] = [];
    for (let index = 0; index < after.length; index++)
      if (before[index] !== after[index])
        changes.push(...changesBetween(before[index], after[index], [...path, index]));
    return changes;
  }
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) || Array.isArray(after))
    return [{ path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}

/** Leaves `start` and the changes as they are. Throws on a path that leads nowhere. */
export function applyChanges(start: unknown, changes: Iterable<Change>): unknown {
  // Each part is copied once, however many changes pass through it.
  const copies = new Set<unknown>();

  function put(target: unknown, { path, value }: Change, depth: number): unknown {
    const key = path[depth];
    if (key === undefined) return value;
    const fits = Array.isArray(target)
      ? typeof key === 'number' && key >= 0 && key <= target.length
      : isBranch(target) && key !== '__proto__';
    if (!fits) throw new RangeError(`there is no ${path.slice(0, depth + 1).join('.')} to change`);
    const copy = (
      copies.has(target) ? target : Array.isArray(target) ? [...target] : { ...(target as Branch) }
    ) as Branch;
    copies.add(copy);
    const next = put(Object.hasOwn(copy, key) ? copy[key] : undefined, { path, value }, depth + 1);
    if (next === undefined) delete copy[key];
    else copy[key] = next;
    return copy;
  }

  let result = start;
  for (const change of changes) result = put(result, change, 0);
  return result;
}

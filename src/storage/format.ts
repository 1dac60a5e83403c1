import * as v from 'valibot';

/** A kind of stored JSON. When its shape changes, raise `version`, add a migration and keep a file in tests/fixtures. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** By the version that each one reads. It gives the data of the next version, and may throw on data that is damaged. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
}

/** The version that these migrations lead to, when the first reads version 1 and each follows the last. */
export function versioned(
  steps: readonly ((data: unknown) => unknown)[],
): Pick<Format<never>, 'version' | 'migrations'> {
  return { version: steps.length + 1, migrations: Object.fromEntries(steps.map((step, index) => [index + 1, step])) };
}

/** `foreign` is well formed, but names a card, a relic or the like that this release does not have. */
export type Unreadable = 'damaged' | 'newer' | 'foreign';

export type Parsed<T> =
  | { readonly data: T }
  /** `field` is the path to what is wrong, where there is one. */
  | { readonly problem: Unreadable; readonly field?: string };

const envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.string(), version: v.pipe(v.number(), v.safeInteger()), data: v.unknown() }),
);

export function makeStored<T>({ name, version }: Format<T>, data: T): string {
  return JSON.stringify({ format: name, version, data });
}

export function parseStored<T>(format: Format<T>, text: string): Parsed<T> {
  const outer = v.safeParse(envelope, text);
  if (!outer.success || outer.output.format !== format.name) return { problem: 'damaged' };
  let { version, data } = outer.output;
  if (version > format.version) return { problem: 'newer' };
  try {
    for (; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) return { problem: 'damaged' };
      data = migrate(data);
    }
  } catch {
    return { problem: 'damaged' };
  }
  const inner = v.safeParse(format.schema, data, { abortEarly: true });
  if (inner.success) return { data: inner.output };
  const [issue] = inner.issues;
  const isUnknownId = ['picklist', 'variant'].includes(issue.type) && typeof issue.input === 'string';
  return { problem: isUnknownId ? 'foreign' : 'damaged', field: v.getDotPath(issue) ?? undefined };
}

import * as v from 'valibot';

/** A kind of stored JSON. Raise `version` when its shape changes, and migrate the older ones in `parseStored`. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export type Unreadable = 'damaged' | 'newer';

export function makeStored<T>({ name, version }: Format<T>, data: T): string {
  return JSON.stringify({ format: name, version, data });
}

export function parseStored<T>(format: Format<T>, text: string): { data: T } | { problem: Unreadable } {
  const envelope = v.object({ format: v.literal(format.name), version: v.number(), data: v.unknown() });
  const outer = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
  if (!outer.success) return { problem: 'damaged' };
  if (outer.output.version > format.version) return { problem: 'newer' };
  const inner = v.safeParse(format.schema, outer.output.data);
  return inner.success && outer.output.version === format.version ? { data: inner.output } : { problem: 'damaged' };
}

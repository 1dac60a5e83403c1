// Reads a file's schema as the fields of a form, so that a new field needs no code here.
import type { GenericSchema } from 'valibot';
import { times } from '../../play/lists.ts';
import type { Hints } from '../../play/scenario-fields.ts';
import { titled } from '../../play/titled.ts';

/** A range of no more numbers than this is picked from a list. */
const MOST_LISTED = 12;

export interface Option {
  readonly value: unknown;
  readonly name: string;
  readonly text?: string;
}

interface Common extends Hints {
  readonly schema: GenericSchema;
  readonly help?: string;
  readonly isOptional: boolean;
}

interface Bounds {
  readonly least: number;
  readonly most: number;
}

export type Field = Common &
  (
    | ({ readonly kind: 'text' } & Bounds)
    | ({ readonly kind: 'number' } & Bounds)
    | { readonly kind: 'choice'; readonly options: readonly Option[] }
    | ({ readonly kind: 'list'; readonly of: Field } & Bounds)
    | { readonly kind: 'group'; readonly fields: Readonly<Record<string, Field>> }
    /** What it holds depends on another field. */
    | { readonly kind: 'open' }
  );
export type FieldOf<Kind extends Field['kind']> = Extract<Field, { kind: Kind }>;

/** The parts of valibot's schemas and actions that are read here. */
interface Piece extends Pick<GenericSchema, 'type'> {
  readonly pipe?: readonly Piece[];
  readonly wrapped: Piece;
  readonly default?: unknown;
  readonly entries: Readonly<Record<string, Piece>>;
  readonly item: Piece;
  readonly options: readonly unknown[];
  readonly requirement?: number;
  readonly description?: string;
  readonly metadata?: Hints;
}

const piecesOf = (piece: Piece): Piece[] => piece.pipe?.flatMap(piecesOf) ?? [piece];

const YES_AND_NO: readonly Option[] = [
  { value: true, name: 'Yes' },
  { value: false, name: 'No' },
];

function read(piece: Piece): Field {
  if (piece.type === 'optional') {
    const field = read(piece.wrapped);
    return { ...field, isOptional: true, ...(piece.default !== undefined && { initial: undefined }) };
  }
  const pieces = piecesOf(piece);
  const last = (prefix: string): Piece | undefined => pieces.findLast(({ type }) => type.startsWith(prefix));
  const hints: Hints = Object.assign({}, ...pieces.map(({ metadata }) => metadata));
  const schema = piece as unknown as GenericSchema;
  const common = { ...hints, schema, help: last('description')?.description, isOptional: false };
  const bounds = { least: last('min_')?.requirement ?? 0, most: last('max_')?.requirement ?? Number.POSITIVE_INFINITY };
  const choice = (options: readonly Option[]): Field => ({ ...common, kind: 'choice', options });
  const optionOf = (value: unknown): Option => {
    const { name = titled(String(value)), text } = hints.about?.(value as never) ?? {};
    return { value, name, text };
  };

  switch (piece.type) {
    case 'string':
      return { ...common, ...bounds, kind: 'text' };
    case 'number': {
      const count = bounds.most - bounds.least + 1;
      if (count > MOST_LISTED) return { ...common, ...bounds, kind: 'number' };
      return choice(times(count, (index) => optionOf(bounds.least + index)));
    }
    case 'boolean':
      return choice(YES_AND_NO);
    case 'picklist':
      return choice(piece.options.map(optionOf));
    case 'union':
      return choice((piece.options as Piece[]).flatMap((each) => (read(each) as FieldOf<'choice'>).options));
    case 'array':
      return { ...common, ...bounds, kind: 'list', of: read(piece.item) };
    case 'strict_object': {
      const fields = Object.entries(piece.entries).map(([key, entry]) => [key, read(entry)]);
      return { ...common, kind: 'group', fields: Object.fromEntries(fields) };
    }
    case 'unknown':
      return { ...common, kind: 'open' };
    default:
      throw new Error(`A form has no field for a ${piece.type}`);
  }
}

export const fieldOf = (schema: GenericSchema<unknown, unknown>): Field => read(schema as unknown as Piece);

/** Such as "Must win", for `mustWin`. */
export function labelOf(key: string, { label }: Pick<Hints, 'label'>): string {
  return label ?? titled(key).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export const itemNameOf = (label: string, { item }: Field): string => item ?? label.replace(/s$/, '');

export const isLeaf = ({ kind }: Field): boolean => kind === 'text' || kind === 'number' || kind === 'choice';

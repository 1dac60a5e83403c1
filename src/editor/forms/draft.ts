import * as v from 'valibot';
import { FileProblem } from '../../play/file-problem.ts';
import { parseDesignerFile } from '../../scenarios/read.ts';
import type { Format } from '../../storage/format.ts';
import { type Fields, isFields } from './values.ts';

export type FileKind = 'scenario' | 'level';

/** What a form holds, mistakes and all. */
export interface Draft {
  readonly file: Fields;
  /** Of the file that it was opened from. Without one, it is named after its title. */
  readonly fileName?: string;
  /** The address of that file, from which those of its rooms count. */
  readonly from?: string;
}

export function draftFormat(kind: FileKind): Format<Draft> {
  const schema = v.object({
    file: v.custom<Fields>(isFields),
    fileName: v.optional(v.string()),
    from: v.optional(v.string()),
  });
  return { name: `${kind} draft`, version: 1, schema };
}

export const textOf = (file: Fields): string => `${JSON.stringify(file, null, 2)}\n`;

/** A mistake in a field does not keep a file out, since the form is where it is put right. Throws a message for the designer. */
export function fileIn(text: string, kind: FileKind, newest: number): Fields {
  const file = parseDesignerFile(text, kind, newest);
  if (!isFields(file)) throw new FileProblem(`It is not a ${kind}.`);
  try {
    textOf(file);
  } catch {
    throw new FileProblem('It is nested too deeply.');
  }
  return file;
}

export function fileNameFor({ file, fileName }: Draft, kind: FileKind): string {
  const words = typeof file.title === 'string' ? file.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) : null;
  return fileName ?? `${words?.join('-') ?? kind}.json`;
}

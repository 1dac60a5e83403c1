// The one way in for a designer's files, whether dropped or picked.

/** Something that the showcase can open. */
export interface FileKind {
  /** As the end of "Drop …". */
  readonly wanted: string;
  matches(file: File): boolean;
  /** `all` is everything that came with it. */
  open(file: File, all: readonly File[]): Promise<void>;
}

/** Opens the first file of each kind, in the order of the kinds. */
export async function takeFiles(
  files: readonly File[],
  kinds: readonly FileKind[],
  complain: (text: string) => void,
): Promise<void> {
  const [first] = files;
  if (first && !kinds.some(({ matches }) => files.some(matches)))
    complain(`${first.name} cannot be opened here. Drop ${kinds.map(({ wanted }) => wanted).join(', or ')}.`);
  for (const { matches, open } of kinds) {
    const file = files.find(matches);
    if (file) await open(file, files);
  }
}

// Encryption hides what a message says, but not how long it is, and `bluff-attack` is longer than `attack`.

/** The size of every `move` request, as JSON. */
export const MOVE_SIZE = 128;

/** Adds a field that brings a message's JSON to exactly `size` characters. Whoever reads it ignores that field. */
export function padded<T extends object>(message: T, size: number): T {
  const filled = { ...message, padding: '' };
  filled.padding = ' '.repeat(Math.max(0, size - JSON.stringify(filled).length));
  return filled;
}

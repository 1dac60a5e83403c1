// An animated WebP made of whole frames. libwebp's own animation encoder keeps any block that barely differs from the
// last frame's, which leaves patches all over a dark room as its light changes.

/** "RIFF", the file's length and "WEBP". */
const HEADER_BYTES = 12;
const IS_ANIMATED = 2;

/** Little-endian numbers of three bytes each. */
function numbers(...values: readonly number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value, value >> 8, value >> 16]));
}

/** Every part here has an even length, so none needs padding. */
function chunk(name: string, ...parts: readonly Buffer[]): Buffer {
  const [body, length] = [Buffer.concat(parts), Buffer.alloc(4)];
  length.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(name), length, body]);
}

/** Loops for ever. `stills` are opaque WebP files of this size, without metadata. */
export function animatedWebp(stills: readonly Buffer[], width: number, height: number, frameMs: number): Buffer {
  const size = numbers(width - 1, height - 1);
  const frameOf = (still: Buffer): Buffer =>
    chunk('ANMF', numbers(0, 0), size, numbers(frameMs), Buffer.alloc(1), still.subarray(HEADER_BYTES));
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', Buffer.from([IS_ANIMATED, 0, 0, 0]), size),
    chunk('ANIM', Buffer.alloc(6)),
    ...stills.map(frameOf),
  );
}

// Decodes a designer's environment map.
import { RGBE_ReadHeader, RGBE_ReadPixels } from '@babylonjs/core/Misc/HighDynamicRange/hdr.js';
import { FileProblem } from '../../play/file-problem.ts';

/** The widest texture that every phone takes. */
const WIDEST = 4096;
/** How a run-length encoded row of an .hdr begins. */
const PACKED_ROW = [2, 2];
const LONGEST_RUN = 128;

/** Equirectangular, with its first row straight up. */
export type Panorama = { readonly width: number; readonly height: number } & (
  | { readonly linearRgb: Float32Array }
  | { readonly shownRgba: Uint8Array }
);

function checkShape(width: number, height: number): void {
  if (Math.abs(width / height - 2) > 0.25)
    throw new FileProblem(`It is ${width} by ${height}, and a panorama is twice as wide as it is high.`);
}

/** The engine reads on past the end of a file that is cut short, and makes up the rest. This makes it throw there. */
function withBadRow(bytes: Uint8Array): Uint8Array {
  const longer = new Uint8Array(bytes.length + 2 * LONGEST_RUN);
  longer.set(bytes);
  longer.set(PACKED_ROW, bytes.length);
  return longer;
}

function readHdr(bytes: Uint8Array): Panorama {
  const header = RGBE_ReadHeader(bytes);
  const { width, height, dataPosition } = header;
  checkShape(width, height);
  // It is decoded whole, at twelve bytes a pixel.
  if (width > WIDEST) throw new FileProblem(`It is ${width} pixels wide, and the limit for .hdr is ${WIDEST}.`);
  const isPacked = PACKED_ROW.every((byte, index) => bytes[dataPosition + index] === byte);
  if (!isPacked && bytes.length < dataPosition + 4 * width * height) throw new FileProblem('It is cut short.');
  return { width, height, linearRgb: RGBE_ReadPixels(withBadRow(bytes), header) };
}

async function readPicture(bytes: Uint8Array): Promise<Panorama> {
  const image = await createImageBitmap(new Blob([bytes.slice()]));
  try {
    checkShape(image.width, image.height);
    const width = Math.min(WIDEST, image.width);
    const height = Math.ceil(width / 2);
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    if (!canvas) throw new FileProblem('This device has no memory left for it.');
    canvas.drawImage(image, 0, 0, width, height);
    return { width, height, shownRgba: new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer) };
  } finally {
    image.close();
  }
}

/** It throws the cause if the file cannot be used. */
export async function readPanorama(bytes: Uint8Array): Promise<Panorama> {
  try {
    return String.fromCharCode(...bytes.subarray(0, 2)) === '#?' ? readHdr(bytes) : await readPicture(bytes);
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem('It is damaged, or is not an .hdr, .jpg, .png or .webp panorama.');
  }
}

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import subsetFont from 'subset-font';
import { times } from '../../src/play/lists.ts';

const charactersFrom = (first: number, last: number): string =>
  times(last - first + 1, (index) => String.fromCharCode(first + index)).join('');

const ASCII = charactersFrom(0x20, 0x7e);
const WORDS = `${ASCII.replace(/[^\w .,:!?&'%+/-]|1/g, '')}’×…`;
const PLAIN = `${ASCII}’“”…×·–`;
/** Every Latin letter, with the punctuation and currency signs that follow them. */
const LATIN = charactersFrom(0x20, 0x2212);

const cinzel = (part: string): string => `@fontsource/cinzel/files/cinzel-${part}-700-normal.woff2`;
const barlow = (part: string): string => `@fontsource/barlow/files/barlow-${part}-500-normal.woff2`;

/** The first two hold the game's own words. The others wait until a player's or a designer's text needs them. */
export const FONTS = {
  cinzel: { file: cinzel('latin'), characters: WORDS },
  barlow: { file: barlow('latin'), characters: PLAIN },
  'cinzel-western': { file: cinzel('latin'), characters: LATIN },
  'cinzel-extended': { file: cinzel('latin-ext'), characters: LATIN },
  'barlow-western': { file: barlow('latin'), characters: LATIN },
  'barlow-extended': { file: barlow('latin-ext'), characters: LATIN },
  'barlow-vietnamese': { file: barlow('vietnamese'), characters: LATIN },
};

const woff2 = (font: Buffer, characters: string): Promise<Uint8Array> =>
  subsetFont(font, characters, { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true });

export async function subset({ file, characters }: { file: string; characters: string }): Promise<Uint8Array> {
  return woff2(await readFile(createRequire(import.meta.url).resolve(file)), characters);
}

/** Cinzel's 1 passes for its I, so that 11 reads as II. This one has a long flag, and Cinzel's weight and width. */
export function figureOne(): Promise<Uint8Array> {
  const path = new opentype.Path();
  path.moveTo(95, 0);
  path.lineTo(385, 0);
  path.lineTo(385, 12);
  path.quadTo(320, 12, 320, 70);
  path.lineTo(320, 714);
  path.lineTo(240, 714);
  path.quadTo(140, 590, 5, 520);
  path.lineTo(40, 448);
  path.quadTo(115, 482, 175, 535);
  path.lineTo(175, 70);
  path.quadTo(175, 12, 95, 12);
  path.close();
  const font = new opentype.Font({
    familyName: 'Figure One',
    styleName: 'Regular',
    unitsPerEm: 1000,
    ascender: 976,
    descender: -372,
    glyphs: [
      new opentype.Glyph({ name: '.notdef', advanceWidth: 0, path: new opentype.Path() }),
      new opentype.Glyph({ name: 'one', unicode: 0x31, advanceWidth: 393, path }),
    ],
  });
  const bytes = Buffer.from(font.toArrayBuffer());
  // opentype.js writes the time into the `head` table, which would make every build differ.
  const head = bytes.readUInt32BE(bytes.indexOf('head') + 8);
  return woff2(bytes.fill(0, head + 20, head + 36), '1');
}

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import { times } from '../../src/play/lists.ts';

const ASCII = times(95, (index) => String.fromCharCode(32 + index)).join('');
const WORDS = `${ASCII.replace(/[^\w .,:!?&'%+/-]/g, '')}’×`;

/** Any other character falls back to the system's font. */
export const FONTS = {
  cinzel: { file: '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2', characters: WORDS },
  barlow: { file: '@fontsource/barlow/files/barlow-latin-500-normal.woff2', characters: `${ASCII}’“”…×·–` },
};

export async function subset({ file, characters }: { file: string; characters: string }): Promise<Uint8Array> {
  const whole = await readFile(createRequire(import.meta.url).resolve(file));
  return subsetFont(whole, characters, { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true });
}

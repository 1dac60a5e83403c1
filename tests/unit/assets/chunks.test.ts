import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHUNKS, isUnder, SOURCE, TOOLS } from '../../../tools/vite/chunks.ts';

const FILES = readdirSync(SOURCE, { recursive: true }).map((path) => SOURCE + path);

test.each([...Object.values(CHUNKS).flat(), ...TOOLS])('src/%s, named in tools/vite/chunks.ts, is there', (path) => {
  expect(FILES.filter((file) => isUnder([path], file))).not.toEqual([]);
});

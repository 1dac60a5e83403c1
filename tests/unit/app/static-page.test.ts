import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import config from '../../../vite.config.ts';

const [, script] = /<script>(.*?)<\/script>/s.exec(readFileSync('index.html', 'utf8'));

test('the page’s own script is ES5, which any browser can read', () => {
  expect(parse(script, { ecmaVersion: 5 }).body.length).toBeGreaterThan(0);
});

test('it names the browsers that the game is built for', () => {
  const named = script.match(/(Safari|Chrome|Firefox) \d+(\.\d+)?/g);
  expect(named.map((browser) => browser.replace(' ', '').toLowerCase())).toEqual(config.build.target);
});

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findBrowser, findProgram, findTestBrowser } from '../browser.ts';

let home = '';
const at = (name) => path.join(home, name);

beforeEach(() => {
  home = mkdtempSync(path.join(tmpdir(), 'find browser '));
  for (const folder of ['first', 'second']) mkdirSync(at(folder));
});
afterEach(() => rmSync(home, { recursive: true }));

function program(name, source = '') {
  writeFileSync(at(name), `#!${process.execPath}\n${source}`, { mode: 0o755 });
  return at(name);
}

/** A stand-in that logs how it was called and, when told to install, leaves a program behind. */
function installer(name, { leaves, status = 0 }) {
  program(
    name,
    `const fs = require('node:fs');
    const args = process.argv.slice(2);
    const leaves = ${JSON.stringify(leaves ? at(leaves) : null)};
    fs.appendFileSync(${JSON.stringify(at('calls'))}, ['${path.basename(name)}', ...args].join(' ') + '\\n');
    if (leaves && args[0] === 'install') fs.writeFileSync(leaves, '', { mode: 0o755 });
    process.exit(${status});`,
  );
}

function bothInstallers() {
  installer('first/apt-get', { leaves: 'second/chromium' });
  installer('playwright', { leaves: 'downloaded' });
}

const calls = () => (existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : []);

const machine = ({ isRoot = true, ...env } = {}) => ({
  env: { PATH: [at('first'), at('second')].join(path.delimiter), ...env },
  isRoot,
  playwright: { cli: at('playwright'), browser: at('downloaded') },
});
const find = (options) => findBrowser(machine(options));

test('CHROMIUM, as a path or a name, comes before PATH', () => {
  program('first/chromium');
  const chosen = program('second/my-browser');
  expect(find({ CHROMIUM: chosen })).toBe(chosen);
  expect(find({ CHROMIUM: 'my-browser' })).toBe(chosen);
});

test('a CHROMIUM that names no program is an error, and an empty one is unset', () => {
  const onPath = program('first/chromium');
  expect(() => find({ CHROMIUM: at('typo') })).toThrow(`CHROMIUM is set to "${at('typo')}"`);
  expect(find({ CHROMIUM: '' })).toBe(onPath);
});

test.each(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'])(
  '%s on PATH is used, and nothing is installed',
  (name) => {
    bothInstallers();
    const onPath = program(`second/${name}`);
    expect(find()).toBe(onPath);
    expect(calls()).toEqual([]);
  },
);

test('Chromium comes before Chrome', () => {
  program('first/google-chrome');
  const chromium = program('second/chromium');
  expect(find()).toBe(chromium);
});

test('folders and files that cannot run are passed over', () => {
  mkdirSync(at('first/chromium'));
  writeFileSync(at('second/chromium'), '', { mode: 0o644 });
  const chrome = program('second/google-chrome');
  expect(find()).toBe(chrome);
});

test("root installs Debian's package, once", () => {
  bothInstallers();
  expect([find(), find()]).toEqual([at('second/chromium'), at('second/chromium')]);
  expect(calls()).toEqual(['apt-get update', 'apt-get install --yes chromium']);
});

test("anyone else installs Playwright's, once", () => {
  bothInstallers();
  expect([find({ isRoot: false }), find({ isRoot: false })]).toEqual([at('downloaded'), at('downloaded')]);
  expect(calls()).toEqual(['playwright install --no-shell chromium']);
});

test("root without apt-get installs Playwright's", () => {
  installer('playwright', { leaves: 'downloaded' });
  expect(find()).toBe(at('downloaded'));
});

test('a failed install names the command and the way out', () => {
  installer('first/apt-get', { status: 100 });
  expect(() => find()).toThrow(/apt-get update` failed.*set CHROMIUM/);
  expect(calls()).toEqual(['apt-get update']);
});

test.each([true, false])('an install that leaves no browser is an error (root: %s)', (isRoot) => {
  installer('first/apt-get', {});
  installer('playwright', {});
  expect(() => find({ isRoot })).toThrow('left no browser');
});

test('tests get the headless shell, which root adds to Debian’s Chromium once, unless CHROMIUM is set', () => {
  const [chromium, shell] = [program('second/chromium'), at('second/chromium-headless-shell')];
  installer('first/apt-get', { leaves: 'second/chromium-headless-shell' });
  expect(findTestBrowser(machine({ isRoot: false }))).toBe(chromium);
  expect([findTestBrowser(machine()), findTestBrowser(machine())]).toEqual([shell, shell]);
  expect(calls()).toEqual(['apt-get install --yes chromium-headless-shell']);
  expect([findTestBrowser(machine({ CHROMIUM: 'chromium' })), find()]).toEqual([chromium, chromium]);
});

test('tests get the whole browser where the shell cannot be installed', () => {
  const chromium = program('second/chromium');
  installer('first/apt-get', { status: 100 });
  expect(findTestBrowser(machine())).toBe(chromium);
});

test('root installs any other program that is missing, and anyone else is told to', () => {
  installer('first/apt-get', { leaves: 'second/unzip' });
  const env = { PATH: [at('first'), at('second')].join(path.delimiter) };
  expect(() => findProgram('unzip', { env, isRoot: false })).toThrow('Install unzip');
  expect(findProgram('unzip', { env, isRoot: true })).toBe(at('second/unzip'));
  expect(calls()).toEqual(['apt-get update', 'apt-get install --yes unzip']);
  expect(() => findProgram('WebKitWebDriver', { env, isRoot: false })).toThrow('Install webkit2gtk-driver');
});

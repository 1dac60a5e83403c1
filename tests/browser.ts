import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from '@playwright/test';

/** Keeps the browser off the network and draws WebGL on the CPU, so that every machine takes the same path. */
export const BROWSER_FLAGS: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--use-gl=angle',
  // Plain `swiftshader` would put HTML on the emulated GPU too, where the compositor's shaders take seconds to compile.
  '--use-angle=swiftshader-webgl',
  '--enable-unsafe-swiftshader',
];

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const HEADLESS_SHELL = 'chromium-headless-shell';
/** For the programs whose package has another name. */
const DEBIAN_PACKAGES: Readonly<Record<string, string>> = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };
const ADVICE = 'Install Chromium or Chrome, then put it on PATH or set CHROMIUM to its full path.';

/** All that the search depends on. */
export interface Machine {
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  /** Playwright's command-line script, and where it keeps its own Chromium. */
  playwright: { cli: string; browser: string };
}

/** The path of a whole browser, which is installed first if the machine has none. */
export function findBrowser(machine: Machine = thisMachine()): string {
  const { env, playwright } = machine;
  if (env.CHROMIUM) return chosenBrowser(env.CHROMIUM, env);

  const present = findOnPath(BROWSER_NAMES, env);
  if (present) return present;

  const usedApt = installWithApt('chromium', machine, ADVICE);
  if (!usedApt && !isProgram(playwright.browser))
    runInstaller(process.execPath, [playwright.cli, 'install', '--no-shell', 'chromium'], env, ADVICE);
  const installed = usedApt ? findOnPath(BROWSER_NAMES, env) : playwright.browser;
  if (!installed || !isProgram(installed)) throw new Error(`The installer left no browser. ${ADVICE}`);
  return installed;
}

/**
 * The browser for the tests: Debian's Chromium without its window where that can be had, since opening a window for each
 * test takes more CPU than loading the game.
 */
export function findTestBrowser(machine: Machine = thisMachine()): string {
  const { env, isRoot } = machine;
  const findShell = (): string | undefined => findOnPath([HEADLESS_SHELL], env);
  if (env.CHROMIUM) return findBrowser(machine);
  const present = findShell();
  if (present) return present;

  const browser = findBrowser(machine);
  // Not every release has the package, and the tests pass without it.
  const aptGet = isRoot && path.basename(browser) === 'chromium' ? findOnPath(['apt-get'], env) : undefined;
  if (aptGet) spawnSync(aptGet, ['install', '--yes', HEADLESS_SHELL], { env: unattended(env), stdio: 'ignore' });
  return findShell() ?? browser;
}

/** The path of a program that Debian packages, which is installed first if the machine lacks it. */
export function findProgram(name: string, machine: Machine = thisMachine()): string {
  const debianPackage = DEBIAN_PACKAGES[name] ?? name;
  const advice = `Install ${debianPackage}, and put it on PATH.`;
  const find = (): string | undefined => findOnPath([name, `${name}.exe`], machine.env);
  if (!find()) installWithApt(debianPackage, machine, advice);
  const found = find();
  if (!found) throw new Error(`The tests need ${name}. ${advice}`);
  return found;
}

const unattended = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({ ...env, DEBIAN_FRONTEND: 'noninteractive' });

/** False where there is no apt, or no right to use it. */
function installWithApt(name: string, { env, isRoot }: Machine, advice: string): boolean {
  const aptGet = isRoot ? findOnPath(['apt-get'], env) : undefined;
  if (!aptGet) return false;
  runInstaller(aptGet, ['update'], unattended(env), advice);
  runInstaller(aptGet, ['install', '--yes', name], unattended(env), advice);
  return true;
}

function thisMachine(): Machine {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return {
    env: process.env,
    isRoot: process.getuid?.() === 0,
    playwright: { cli, browser: chromium.executablePath() },
  };
}

/** A mistyped choice is an error: another browser would quietly give other results. */
function chosenBrowser(choice: string, env: NodeJS.ProcessEnv): string {
  const found = isProgram(choice) ? path.resolve(choice) : findOnPath([choice], env);
  if (!found) throw new Error(`CHROMIUM is set to "${choice}", which is not a program.`);
  return found;
}

function findOnPath(names: string[], env: NodeJS.ProcessEnv): string | undefined {
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(isProgram);
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function runInstaller(program: string, args: string[], env: NodeJS.ProcessEnv, advice: string): void {
  // Its progress goes to stderr, because stdout may be carrying a JSON report.
  const { status } = spawnSync(program, args, { env, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`\`${[program, ...args].join(' ')}\` failed. ${advice}`);
}

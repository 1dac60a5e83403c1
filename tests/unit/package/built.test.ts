import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { run } from '../../../src/cli/run.ts';
import { simulate } from '../../../src/index.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const project = mkdtempSync(join(tmpdir(), 'chamber-deck-'));
const bin = join(project, 'node_modules', '.bin', 'chamber-deck');
const TSC = resolve('node_modules/typescript/bin/tsc');
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

function npm(cwd, command) {
  const { status, stderr } = spawnSync(`npm ${command}`, { cwd, encoding: 'utf8', shell: true });
  expect(status, stderr).toBe(0);
}

// Packed and installed by npm, beside its runtime dependencies alone, with a stand-in for the site.
beforeAll(() => {
  const checkout = join(project, 'checkout');
  const build = node(TSC, '-p', resolve('tsconfig.lib.json'), '--outDir', join(checkout, 'lib'));
  expect(build).toMatchObject({ status: 0, stdout: '' });
  for (const path of ['.gitignore', 'README.md', 'CHANGELOG.md', 'LICENSE', 'assets', 'docs', 'public'])
    cpSync(path, join(checkout, path), { recursive: true });
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  mkdirSync(join(checkout, 'dist'));
  writeFileSync(join(checkout, 'dist', 'index.html'), '<title>Stand-in</title>');
  writeFileSync(join(checkout, 'dist', 'game.js'), '');
  npm(checkout, 'pack');

  // Linked from this checkout, so that nothing is downloaded.
  const linked = Object.keys(manifest.dependencies).map((name) => [name, `file:${resolve('node_modules', name)}`]);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies: Object.fromEntries(linked) }));
  npm(project, `install --offline --ignore-scripts --no-audit ./checkout/${manifest.name}-${manifest.version}.tgz`);
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

describe('the built package', () => {
  it('does not install Babylon', () => {
    expect(Object.keys(manifest.dependencies).filter((name) => name.startsWith('@babylonjs'))).toEqual([]);
  });

  it('simulates in plain Node, the trained table included, without a warning', async () => {
    const options = { table: 'bluff-and-blade', player: 'master', matches: 20, seed: 'a' };
    const script = `import { simulate } from 'chamber-deck';
      console.log(JSON.stringify(await simulate(${JSON.stringify(options)})));`;
    const { stdout, stderr } = node('--input-type=module', '--eval', script);
    expect([stdout.trim(), stderr]).toEqual([JSON.stringify(await simulate(options)), '']);
  });

  it.each([
    '--table poker-rogue --player skilled --matches 5',
    '--compare loadouts --matches 3',
    '--level tests/fixtures/v1/tiny-level.json --player random --matches 30',
    '--table bluff-and-blade --player master --opponent classic --matches 333',
  ])('prints the same on three threads as the source does on one, for %s', async (line) => {
    const args = ['simulate', ...line.split(' ').map((word) => (word.endsWith('.json') ? resolve(word) : word))];
    let alone = '';
    await run(args, '', { stdout: { write: (text) => (alone += text) }, stderr: { write() {} } });
    expect(node(bin, ...args, '--threads', '3')).toMatchObject({ status: 0, stdout: alone });
  });

  it('passes on what a thread refuses, and ends', () => {
    expect(node(bin, 'simulate', '--table', 'poker-rogue', '--player', 'master', '--threads', '2')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^chamber-deck: poker-rogue has no "master"[^\n]*\n$/),
    });
  });

  it('holds all that its README and docs link to', () => {
    const installed = join(project, 'node_modules', manifest.name);
    const pages = readdirSync(installed, { recursive: true }).filter((path) => path.endsWith('.md'));
    const targets = pages.flatMap((page) =>
      [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    );
    expect(targets).toContain(join('docs', 'playing.md'));
    expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
  });

  it('prints its version, and says when Node is too old', () => {
    expect(node(bin, '--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    const asInNode18 = 'data:text/javascript,delete Array.prototype.toSorted';
    expect(node('--import', asInNode18, bin, 'simulate')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`It needs Node ${manifest.engines.node.replace('>=', '')} or later`),
    });
  });

  it('has types', () => {
    const script = `import { simulate } from 'chamber-deck';
      export const wins: string = (await simulate({ table: '', player: '', matches: 1, seed: '' })).wins;`;
    writeFileSync(join(project, 'use.mts'), script);
    const { stdout } = node(TSC, '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'use.mts');
    expect(stdout.trim()).toMatch(/^use\.mts.* Type 'number' is not assignable to type 'string'\.$/);
  });

  it('serves the site alone, on loopback, and says when its port is taken', async () => {
    const server = spawn(bin, ['--port', '0', '--data', join(project, 'duels')]);
    onTestFinished(() => server.kill());
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec((await once(server.stdout, 'data')).toString());
    expect(await (await fetch(`${address}?table=bluff-and-blade`)).text()).toBe('<title>Stand-in</title>');
    expect((await fetch(`${address}game.js`)).headers.get('content-type')).toContain('text/javascript');
    // `fetch` would tidy these paths before sending them.
    for (const path of ['/missing.js', '/../package.json', '/%2e%2e/package.json', '/%']) {
      const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
      expect(response.resume().statusCode).toBe(404);
    }
    const stderr = `chamber-deck: Port ${port} is in use. Choose another with --port.\n`;
    expect(node(bin, '--port', port, '--data', join(project, 'duels'))).toMatchObject({ status: 1, stderr });
  });
});

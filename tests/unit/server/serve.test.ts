import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get, Server } from 'node:http';
import os from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../../../src/cli/run.ts';
import { client, serve, standInSite, yardForFile } from './support.ts';

const yard = yardForFile();

describe('the site', () => {
  it('names its server in its page, and has each file revalidated', async () => {
    const { url, site } = await serve(yard);
    writeFileSync(join(site, 'game.js'), 'play();'.repeat(1000));
    for (const path of ['', '?friend=abc', 'index.html'])
      expect(await (await fetch(url + path)).text()).toContain('<meta name="chamber-deck-server" content="./"></head>');
    for (const path of ['', 'game.js']) {
      const { headers } = await fetch(url + path);
      expect(headers.get('cache-control')).toBe('no-cache');
      expect((await fetch(url + path, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
    }
    expect((await fetch(`${url}game.js`)).headers.get('content-encoding')).toBe('gzip');
    expect((await fetch(`${url}missing.js`)).status).toBe(404);
  });

  it('lets only pages of this machine fetch its files', async () => {
    const { url } = await serve(yard);
    const allowed = async (origin) =>
      (await fetch(url, { headers: { origin } })).headers.get('access-control-allow-origin');
    expect([await allowed('http://localhost:3000'), await allowed('https://localhost.example')]).toEqual([
      'http://localhost:3000',
      null,
    ]);
  });

  it('outlives requests that make no sense', async () => {
    const server = await serve(yard);
    writeFileSync(join(server.site, 'game.js'), 'play();');
    const upgrade = { connection: 'upgrade', upgrade: 'websocket' };
    for (const [path, headers] of [
      ['/game.js', { range: 'bytes=5-2' }],
      ['/game.js', { range: 'bytes=-' }],
      ['/%00', {}],
      ['//[', {}],
      ['/duels/?EIO=4&transport=polling', {}],
      ['/duels/?EIO=4&transport=__proto__', upgrade],
      ['/duels/?EIO=4&transport=websocket&sid=__proto__', upgrade],
      ['/duels/?EIO=4&transport=websocket', upgrade],
    ]) {
      const request = get({ host: '127.0.0.1', port: server.port, path, headers });
      await once(request, 'response').then(([response]) => response.resume(), String);
    }
    expect((await client(server)).socket.connected).toBe(true);
  });

  it('moves to a spare port only if it is given some', async () => {
    const { port } = await serve(yard);
    await expect(serve(yard, { port })).rejects.toThrow(`Port ${port} is in use.`);
    expect((await serve(yard, { port, sparePorts: 20 })).port).toBeGreaterThan(port);
  });
});

describe('the command', () => {
  const site = standInSite(yard);
  async function runWith(...args) {
    let text = '';
    const output = { write: (more) => (text += more) };
    const code = await run(['--port=0', `--data=${yard.folder()}`, ...args], site, { stdout: output, stderr: output });
    return { code, text };
  }
  async function complaint(...args) {
    const { code, text } = await runWith(...args);
    expect(code).toBe(1);
    return text;
  }

  it.each([
    [['--data', join(site, 'duels')], 'must be outside'],
    [['--data', join(import.meta.filename, 'duels')], 'Choose another folder with --data.'],
    [['--data='], '--data must name a folder.'],
    [['--limit', 'hats=1'], 'There is no limit "hats". There are: messageBytes,'],
    [['--limit', 'duels'], '--limit duels must be a whole number'],
    [['--host', '--proxies', 'some'], '--proxies must be a whole number'],
  ])('refuses bad options: %#', async (args, message) => {
    expect(await complaint(...args)).toContain(message);
  });

  it.each([
    [[], '127.0.0.1'],
    [['--host'], undefined],
    [['--host', '--proxies=0'], undefined],
    [['--host', '0.0.0.0'], '0.0.0.0'],
  ])('with %j listens at %s, and says where other devices find it', async (args, host) => {
    // Whatever is asked for, a test opens nothing to the network.
    const { listen } = Server.prototype;
    const listening = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port) {
      onTestFinished(() => void this.close());
      return listen.call(this, port, '127.0.0.1');
    });
    vi.spyOn(os, 'networkInterfaces').mockReturnValue({
      lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
      wifi: [{ address: '192.0.2.7', family: 'IPv4', internal: false }],
    });
    onTestFinished(() => vi.restoreAllMocks());
    const { text } = await runWith(...args);
    expect(listening.mock.calls).toEqual([[0, host]]);
    expect(text.match(/(?<=http:..)[\d.]+/g)).toEqual(['127.0.0.1', ...(args.length > 0 ? ['192.0.2.7'] : [])]);
  });

  it('says why Redis cannot be used, and never its password', async () => {
    const redis = await yard.redis('right');
    const url = redis.url.replace('right', 'hunter2');
    const complaints = [await complaint('--redis', url)];
    await redis.kill();
    for (const args of [
      ['--redis', url],
      ['--redis', url.replace('redis:', 'http:')],
      ['--redis', url.replace('hunter2', 'hunter2/#')],
      [url],
    ])
      complaints.push(await complaint(...args));
    const causes = ['WRONGPASS', 'ECONNREFUSED', '--redis takes', '--redis takes', 'Unexpected argument'];
    expect(complaints).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(complaints.join()).not.toContain('hunter2');
  });

  it('loads no server to check a file, and nor does the package', () => {
    const script = `import { createRequire } from 'node:module';
      import './src/index.ts';
      import { run } from './src/cli/run.ts';
      await run(['check', 'assets/scenarios/last-bell.json'], '', process);
      console.log(Object.keys(createRequire(import.meta.url).cache).join());`;
    const { stdout } = spawnSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', script], {
      encoding: 'utf8',
    });
    expect(stdout).toContain('No mistake');
    expect(stdout).not.toMatch(/socket\.io|libsql|ioredis|compression/);
  });
});

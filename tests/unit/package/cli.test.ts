import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from '../../../src/cli/run.ts';
import { simulate } from '../../../src/index.ts';

async function cli(line, isTTY = false) {
  const written = { stdout: '', stderr: '' };
  const output = (name) => ({ isTTY, write: (text) => (written[name] += text) });
  const code = await run(line.split(' '), 'no-such-folder', { stdout: output('stdout'), stderr: output('stderr') });
  return { code, ...written };
}

describe('the command line', () => {
  it.each(['--help', '-h', 'help', 'simulate --help'])('explains itself for %s', async (line) => {
    const { code, stdout } = await cli(line);
    expect(code).toBe(0);
    expect(stdout).toMatch(/--port.*--matches.*bluff-and-blade\s+strategies: classic, master/s);
  });

  it.each(['--version', '-v', '-V', 'version', 'simulate --version'])('prints its version for %s', async (line) => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await cli(line)).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('prints the figures that simulate gives', async () => {
    const options = { table: 'bluff-and-blade', player: 'classic', opponent: 'random', matches: 100, seed: 'Seed' };
    const { wins, losses, draws, moves } = await simulate(options);
    const { stdout } = await cli(
      'simulate --player Classic --opponent random --rules standard --matches 100 --seed Seed',
    );
    const [title, , row] = stdout.split('\n');
    expect(title).toBe('bluff-and-blade, standard rules: 100 matches a row, seed "Seed"');
    const [winShare, lossShare, drawShare] = [wins, losses, draws].map((count) => `${count}.0%`);
    const margin = expect.stringMatching(/^[5-9]\.\d%$/);
    const length = (moves / 100).toFixed(1);
    expect(row.split(/ +/)).toEqual(['classic', 'random', winShare, margin, lossShare, drawShare, length]);
  });

  it('prints the measures that simulate gives for PokerRogue', async () => {
    const { measures } = await simulate({ table: 'poker-rogue', player: 'skilled', matches: 3, seed: 'a' });
    const { stdout } = await cli('simulate --table poker-rogue --player skilled --matches 3 --seed a');
    const [, headings, row] = stdout.split('\n').map((line) => line.split(/ {2,}/));
    const shares = { empty: measures.emptyHands, credit: measures.creditHands, ...measures.actions };
    for (const [heading, share] of Object.entries(shares))
      expect(row[headings.indexOf(heading)]).toBe(`${(100 * share).toFixed(1)}%`);
  });

  it('covers every table, rule set and pairing unless told otherwise', async () => {
    const { stdout } = await cli('simulate --matches 2');
    expect(stdout.match(/^.* rules(?=:)/gm)).toEqual([
      ...['standard', 'high-stakes', 'three-live'].map((rules) => `chamber-deck, ${rules} rules`),
      ...['standard', 'bare-steel'].map((rules) => `bluff-and-blade, ${rules} rules`),
    ]);
    expect(stdout.match(/^(classic|master|always-attack|random) +(classic|master) /gm)).toHaveLength(16);
    // A counter plays its own opponent alone.
    expect(stdout.match(/^counter-cadet +\w+/gm).map((row) => row.split(/ +/)[1])).toEqual(['cadet', 'cadet']);
    expect(stdout).not.toMatch(/^cadet /m);
  });

  it('prints PokerRogue’s tables with progress: two by default, and any on request', async () => {
    const titles = ({ stdout }) => stdout.match(/(?<=^poker-rogue, )\w+/gm);
    expect(titles(await cli('simulate --table poker-rogue --matches 1'))).toEqual(['players', 'loadouts']);
    const asked = await cli('simulate --compare Skills,difficulties --matches 1');
    expect(titles(asked)).toEqual(['skills', 'difficulties']);
    expect(asked.stdout).toMatch(/^none +(0|100)\.0% +0\.0 +0\.0 /m);
    expect(asked.stderr).toContain('poker-rogue: 100%');
  });

  it('shows progress apart from the results, and erases it on a terminal', async () => {
    const line = 'simulate --table bluff-and-blade --rules standard --opponent classic --matches 20';
    const [logged, shown] = [await cli(line), await cli(line, true)];
    expect(logged.stderr.match(/\d+%\n/g)).toHaveLength(10);
    expect(shown.stderr).toContain('bluff-and-blade, standard rules: 55%');
    expect(shown.stderr.endsWith('\r\u001b[K')).toBe(true);
    expect(shown.stdout).toBe(logged.stdout);
  });

  it.each([
    ['simulat', 'There is no command "simulat"'],
    ['--prot 1', "Unknown option '--prot'. See chamber-deck --help."],
    ['--port 70000', '--port must be a whole number from 0 to 65535, not "70000".'],
    ['--port 0', 'There is no built game in no-such-folder'],
    ['simulate master', "Unexpected argument 'master'"],
    ['simulate --matches', 'argument missing'],
    ['simulate --matches 0', '--matches must be a whole number from 1 up, not "0".'],
    ['simulate --matches 20,000', 'not "20,000"'],
    ['simulate --threads 0', '--threads must be a whole number from 1 to 256, not "0".'],
    ['simulate --compare hats', 'not "hats"'],
    ['simulate --compare all --table chamber-deck', '--compare is for poker-rogue'],
    ['simulate --table snap', 'There is no table "snap"'],
    ['simulate --player master --opponent house', 'No table has "master" with "house"'],
    ['simulate --table chamber-deck --player master', 'chamber-deck has no "master"'],
  ])('refuses "%s"', async (line, message) => {
    expect(await cli(line)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('check', () => {
  const folder = mkdtempSync(join(tmpdir(), 'check-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'loft é.glb'), '');
  const tiny = JSON.parse(readFileSync('tests/fixtures/v1/tiny-level.json', 'utf8'));
  const ending = (title, when) => ({ title, wins: true, when });
  function check(json) {
    writeFileSync(join(folder, 'mine.json'), JSON.stringify(json));
    return cli(`check ${join(folder, 'mine.json')}`);
  }

  it.each(['assets/levels/night.json', 'assets/scenarios/last-bell.json'])('passes %s', async (path) => {
    expect(await cli(`check ${path}`)).toEqual({ code: 0, stdout: expect.stringContaining('No mistake'), stderr: '' });
  });

  it('does not simulate for ever a step that must be won, and is always drawn', async () => {
    const start = { turn: 40, first: 'opponent', opponent: { attacks: ['skip'] } };
    const stops = [{ scenario: { title: 'A', table: 'bluff-and-blade', start } }];
    await check({ version: 1, title: 'A', steps: [{ title: 'A', mustWin: true, stops }] });
    expect(await cli(`simulate --level ${join(folder, 'mine.json')} --player random --matches 1`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Step 1 must be won, but its matches are always drawn'),
    });
  });

  it('finds a room from the file, and a debt that can just be paid', async () => {
    expect(await check({ ...tiny, room: 'loft%20é.glb', debt: 40 })).toMatchObject({ code: 0 });
    expect(await check({ version: 1, model: 'loft é.glb', up: 'z' })).toMatchObject({ code: 0 });
  });

  it.each([
    [{ ...tiny, lives: 0 }, 'could not be used. lives is 0.'],
    [{ ...tiny, steps: undefined, stages: tiny.steps }, 'steps is missing, and "stages" is not a field'],
    [{ ...tiny, room: 'rooms/loft.glb' }, 'The room "rooms/loft.glb" was not found'],
    [{ ...tiny, debt: 41 }, '"You Win" cannot be reached: it needs 41, and the purse can hold at most 40.'],
    [{ ...tiny, endings: [ending('A', { lives: 5 }), ending('B')] }, 'it needs 5 lives, and the player has 4.'],
    [
      { ...tiny, endings: [ending('Paid', { purse: 20 }), ending('Rich', { purse: 30 }), ending('Out')] },
      '"Rich" cannot be reached: "Paid" comes first',
    ],
    [{ ...tiny, endings: [ending('Alive', {}), ending('Dead')] }, '"Dead" cannot be reached: "Alive" comes first'],
    [{ ...tiny, endings: [ending('A', { purse: 20 }), ending('A')] }, 'endings has "A" twice.'],
    [{ version: 1, title: 'A', Steps: tiny.steps.map(({ stops }) => ({ Stops: stops })) }, 'steps is missing'],
    [{ ...tiny, endings: [{ title: 'A', wins: false }] }, 'No ending wins.'],
    [{ version: 2, title: 'A', table: 'chamber-deck', room: 'valt' }, 'The room "valt" is not built in.'],
    [{ version: 1, model: 'gone.glb' }, 'The file "gone.glb" was not found'],
    [{ version: 1, model: 'loft é.glb', up: 'Z' }, 'up is "Z".'],
  ])('fails a file with a mistake: %#', async (json, message) => {
    expect(await check(json)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});

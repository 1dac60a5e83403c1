import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { SOCKET_PATH } from '../../../src/friend/protocol.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { startServer } from '../../../src/server/server.ts';
import { movesIn, newToken } from '../../duels/player.ts';
import { openYard } from '../../duels/processes.ts';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
/** The answer to a move that has just been made. */
export const MADE = { made: expect.objectContaining({ view: expect.any(Object) }) };
/** Tests play far faster than people. */
const UNHURRIED = { requestsPerSecond: 1e6, requestsPerSecondPerAddress: 1e6 };

/** Folders and processes that last as long as the file that asks for them. */
export function yardForFile() {
  const yard = openYard();
  afterAll(yard.clear);
  return yard;
}

export function standInSite(yard) {
  const site = yard.folder();
  writeFileSync(join(site, 'index.html'), '<head><title>Stand-in</title></head>');
  return site;
}

/** A server in this process, until the test ends. */
export async function serve(yard, { limits, ...changes } = {}) {
  const warnings = [];
  const options = {
    site: standInSite(yard),
    host: '127.0.0.1',
    port: 0,
    sparePorts: 0,
    data: yard.folder(),
    proxies: 0,
    limits: { ...LIMITS, ...UNHURRIED, ...limits },
    warn: (message) => warnings.push(message),
    ...changes,
  };
  const { port, close } = await startServer(options);
  onTestFinished(close);
  return { ...options, port, url: `http://127.0.0.1:${port}/`, warnings, close };
}

/** A bare client, which notes all that it hears. `from` is what it puts in X-Forwarded-For. */
export async function client({ url }, from) {
  const socket = io(url, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    extraHeaders: from ? { 'x-forwarded-for': from } : {},
  });
  onTestFinished(() => socket.disconnect());
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  const self = {
    socket,
    heard: [],
    traffic: [],
    async ask(name, request) {
      const reply = await socket.emitWithAck(name, request);
      if (reply.state) Object.assign(self, reply);
      if (reply.made) takeMove(reply.made);
      return reply;
    },
    /** Settles once it has heard of this version. */
    reach: (version) =>
      new Promise((resolve) => {
        const check = () => (self.state.version >= version ? resolve() : socket.io.engine.once('message', later));
        const later = () => setImmediate(check);
        check();
      }),
    play: (move) => self.ask('move', { match: self.state.match, moveCount: self.state.moveCount, move }),
  };
  socket.io.engine.on('message', (text) => self.traffic.push(text));
  socket.onAny((name, news) => self.heard.push([name, news]));
  socket.on('presence', (news) => Object.assign(self, news));
  socket.on('changed', (state) => Object.assign(self, { state }));
  socket.on('moved', takeMove);
  function takeMove({ version, view, events, end }) {
    const { state } = self;
    self.state = {
      ...state,
      ...end,
      version,
      view,
      moveCount: state.moveCount + 1,
      events: [...state.events, ...events],
    };
  }
  return self;
}

export const terms = (changes) => ({
  token: newToken(),
  table: 'bluff-and-blade',
  rules: 'standard',
  mask: 'witch',
  ...changes,
});

/** Two clients in one duel. Each has its `seat`. */
export async function pair(server, changes, guestServer = server) {
  const [host, guest] = await Promise.all([client(server), client(guestServer)]);
  const invitation = terms(changes);
  const { duel, code } = (await host.ask('invite', invitation)).state;
  host.seat = { duel, token: invitation.token };
  guest.seat = { duel, token: newToken() };
  await guest.ask('join', { ...guest.seat, mask: 'harlequin' });
  await until(() => expect([host.state.version, host.isFriendHere, guest.isFriendHere]).toEqual([2, true, true]));
  return Object.assign([host, guest], { code });
}

/** Has whoever is to move make this move, or else one of their own choosing. False if the match is over. */
export async function step(both, choose) {
  const mover = both.find(({ state }) => movesIn(state).length > 0);
  if (!mover) return false;
  const { version } = mover.state;
  expect(await mover.play(typeof choose === 'function' ? choose(movesIn(mover.state)) : choose)).toEqual(MADE);
  await Promise.all(both.map((each) => each.reach(version + 1)));
  return true;
}

export async function playOut(both, chance) {
  while (await step(both, (moves) => chance.pick('move', moves)));
}

/** The command from its source, in a process of its own, with a stand-in for the site. */
export function command(yard, ...args) {
  const script = `import { run } from './src/cli/run.ts';
    process.exitCode = await run(process.argv.slice(2), process.argv[1], process);`;
  const limits = Object.entries(UNHURRIED).map(([name, limit]) => `--limit=${name}=${limit}`);
  return yard.server(['--import=tsx', '--input-type=module', '--eval', script, standInSite(yard), ...limits, ...args]);
}

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { friendSetup } from '../../../lib/friend/setup.js';
import { SIDES } from '../../../lib/play/rules.js';
import { TABLES } from '../../../lib/server/match.js';
import { groupCommits, openDatabase } from '../../../lib/server/stores/sqlite.js';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Async } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');
const { original } = require('immer');

const { values } = parseArgs({ options: { port: { type: 'string' }, data: { type: 'string' } } });

const chanceOf = (random) => ({ pick: (_label, options) => options[random.Die(options.length) - 1] });

function gameOf({ id, rules }) {
  function move({ G, ctx, random, events }, made) {
    const { state } = original(G);
    const step = rules.apply(state, made, chanceOf(random));
    if (step.state === state) return INVALID_MOVE;
    const next = SIDES.indexOf(rules.toMove(step.state));
    if (next >= 0 && `${next}` !== ctx.currentPlayer) events.endTurn();
    return step;
  }
  return {
    name: id,
    disableUndo: true,
    setup: ({ random }) => rules.start(friendSetup('standard', 1), chanceOf(random)),
    moves: { move: { move, client: false, redact: true } },
    endIf: ({ G }) => rules.result(G.state) ?? undefined,
    playerView: ({ G, playerID }) => ({
      view: rules.view(G.state, SIDES[playerID]),
      events: G.events.flatMap((event) => rules.eventFor(event, SIDES[playerID]) ?? []),
    }),
  };
}

class Sqlite extends Async {
  matches = new Map();

  async connect() {
    const database = openDatabase(join(values.data, 'rival.sqlite'));
    database.exec(`
      create table matches (id text primary key, state text, metadata text, initialState text);
      create table log (id text, entries text);`);
    this.write = groupCommits(database);
    this.insert = database.prepare('insert into matches values (?, ?, ?, ?)');
    this.updateState = database.prepare('update matches set state = ? where id = ?');
    this.updateMetadata = database.prepare('update matches set metadata = ? where id = ?');
    this.append = database.prepare('insert into log values (?, ?)');
  }

  createMatch(id, { initialState, metadata }) {
    this.matches.set(id, { state: initialState, initialState, metadata, log: [] });
    const state = JSON.stringify(initialState);
    return this.write(() => this.insert.run([id, state, JSON.stringify(metadata), state]));
  }

  setState(id, state, entries = []) {
    const match = this.matches.get(id);
    match.state = state;
    match.log.push(...entries);
    return this.write(() => {
      this.updateState.run([JSON.stringify(state), id]);
      this.append.run([id, JSON.stringify(entries)]);
    });
  }

  setMetadata(id, metadata) {
    this.matches.get(id).metadata = metadata;
    return this.write(() => this.updateMetadata.run([JSON.stringify(metadata), id]));
  }

  async fetch(id) {
    return this.matches.get(id) ?? {};
  }
}

const server = Server({ games: Object.values(TABLES).map(gameOf), db: new Sqlite(), origins: [] });
// It has no option for where to listen.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, '127.0.0.1', ready);
await server.run(Number(values.port), () => console.log(`http://127.0.0.1:${values.port}/`));

import { readFileSync } from 'node:fs';
import { NullEngine, Scene, TransformNode } from '@babylonjs/core/pure.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sound } from '../../../../src/sound/sound.ts';
import { loadBuiltIn, requireNode } from '../../../../src/stage/gltf.ts';
import { createTweens } from '../../../../src/stage/tweens.ts';
import { BEATS } from '../../../../src/tables/bluff-and-blade/machine.ts';
import { createProps } from '../../../../src/tables/bluff-and-blade/view/props.ts';
import { EXCHANGES, exchangeFor } from '../../../../src/tables/bluff-and-blade/view/staging/exchanges.ts';
import { createStaging } from '../../../../src/tables/bluff-and-blade/view/staging/staging.ts';
import { framesOf } from './frames.ts';
import { position } from './position.ts';

/** Shares of each pause at which a frame is drawn. */
const GLANCES = [0.1, 0.45, 0.8, 1];

/** Stages a game with the real models. Gives all that was asked of the figure, camera and speakers, and each frame's nodes. */
async function film(state, actions, { calm = false, glances = GLANCES } = {}) {
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const scene = new Scene(engine);
  const materials = { assign() {} };
  const load = (name) => loadBuiltIn(new Uint8Array(readFileSync(`assets/props/${name}.glb`)), scene, materials);
  const [model, arms] = [await load('bluff-and-blade'), await load('arms')];
  let now = 0;
  const tweens = createTweens({ now: () => now, stretch: (ms) => ms, isHeld: () => false });
  const table = new TransformNode('table', scene);
  const stage = { scene, table, materials, tweens, isCalm: () => calm, isSeated: () => true, requestFrame() {} };

  const orders = [];
  const resolved = (_, value) => (typeof value === 'function' && value.length === 0 ? value() : value);
  const note =
    (name) =>
    (...given) =>
      void orders.push(`${name} ${now} ${JSON.stringify(given, resolved)}`);
  const [figure, camera, effects] = ['figure', 'camera', 'effects'].map(
    (part) => new Proxy({}, { get: (_, method) => note(`${part}.${method}`) }),
  );
  for (const method of ['play', 'hush', 'vibrate']) vi.spyOn(sound, method).mockImplementation(note(`sound.${method}`));
  const props = createProps(model, stage, figure);
  const after = (_, action) => action(false);
  const staging = await createStaging({ stage, model, figure, camera, effects, after, loadModel: async () => arms });

  const { viewStates, times } = await framesOf(state, actions);
  const frames = [];
  for (const [index, viewState] of viewStates.entries()) {
    const news = index === 0 ? [] : viewState.events.slice(viewStates[index - 1].events.length);
    const [start, length] = [now, times[index + 1] - times[index] || 3000];
    for (const part of [props, staging]) part.show(viewState, news);
    for (const share of glances) {
      now = start + length * share;
      for (const part of [props, staging]) part.pose(0);
      const shown = [...model.transformNodes, ...arms.transformNodes].filter((node) => node.isEnabled());
      const nodes = shown.map((node) => [node.name, [...node.computeWorldMatrix(true).asArray()]]);
      frames.push({ phase: viewState.states.at(-1), nodes: Object.fromEntries(nodes) });
    }
    now = start + length;
  }
  return { orders, frames, viewStates, shows: (name) => requireNode(arms, name).isEnabled() };
}

const defending = (opponent = {}) => position({ attacker: 'opponent', opponent });
const seen = ({ orders, frames }) => ({ orders, frames });

describe('nothing that moves, sounds or is framed gives away a card of the opponent’s', () => {
  test.each([
    ['a Bluff Attack that is parried', defending(), 'attack defend skip', 'bluff-attack defend skip'],
    ['a Bluff Attack that lands', defending(), 'attack weak-defend', 'bluff-attack weak-defend'],
    ['a Bluff Defend', position(), 'attack defend skip', 'attack bluff-defend skip'],
  ])('%s', async (_, state, real, bluff) => {
    const honest = await film(state, real);
    expect(honest.orders.filter((order) => order.startsWith('sound.play')).length).toBeGreaterThan(3);
    expect(seen(await film(state, bluff))).toEqual(seen(honest));
  });

  test('until Insight has finished looking at it', async () => {
    const [real, bluff] = [await film(defending(), 'attack insight'), await film(defending(), 'bluff-attack insight')];
    const parting = bluff.frames.findIndex(({ phase }) => phase === 'exposed');
    expect(bluff.frames[parting - 1].phase).toBe('peering');
    expect(bluff.frames.slice(0, parting)).toEqual(real.frames.slice(0, parting));
    expect([real.shows('opponentSteel'), bluff.shows('opponentSteel'), bluff.shows('opponentStump')]).toEqual([
      true,
      false,
      true,
    ]);
  });
});

test('the player sees their own wooden sword, and the duellist acts as if it were steel', async () => {
  const [real, bluff] = [
    await film(position(), 'attack weak-defend'),
    await film(position(), 'bluff-attack weak-defend'),
  ];
  const hasWood = ({ frames }) => frames.some(({ nodes }) => 'playerStump' in nodes);
  const gestures = ({ orders }) => orders.filter((order) => order.startsWith('figure'));
  const swordplay = ({ frames }) => frames.map(({ nodes }) => [nodes.opponentSword, nodes.opponentHeld]);
  expect([hasWood(real), hasWood(bluff)]).toEqual([false, true]);
  expect([gestures(bluff), swordplay(bluff)]).toEqual([gestures(real), swordplay(real)]);
});

const CLASHES = {
  parried: 'attack defend skip',
  unopposed: 'attack skip',
  grazed: 'attack weak-defend',
  guardBroken: 'attack bluff-defend insight',
  snappedOnSword: 'bluff-attack insight defend skip',
  snappedOnBuckler: 'bluff-attack insight weak-defend',
  woodOnWood: 'bluff-attack insight bluff-defend insight',
  rapped: 'bluff-attack insight skip',
  reflected: 'bluff-attack insight-card',
  misread: 'attack insight-card',
};
const BARE_STEEL_CLASHES = {
  drivenThrough: 'attack defend skip',
  rappedPastBuckler: 'bluff-attack insight weak-defend',
  rappedPastWood: 'bluff-attack insight bluff-defend insight',
};

test('steel that lands draws a slash, and wood draws none', async () => {
  const films = [await film(position(), CLASHES.unopposed), await film(position(), CLASHES.rapped)];
  expect(films.map(({ frames }) => frames.some(({ nodes }) => 'Slash' in nodes))).toEqual([true, false]);
});

test.each(Object.keys(EXCHANGES))('%s fills its pauses, and strikes whoever the rules say is hurt', async (name) => {
  const rules = name in CLASHES ? 'standard' : 'bare-steel';
  const { viewStates } = await framesOf(position({ rules }), CLASHES[name] ?? BARE_STEEL_CLASHES[name]);
  const fought = viewStates.filter(({ phase }) => phase === 'swing' || phase === 'clash');
  expect(fought.map(({ view }) => exchangeFor(view))).toEqual([name, name]);
  const { swing, after } = EXCHANGES[name];
  const struck = [...swing.contacts, ...after.contacts].find(({ kind }) => kind === 'body' || kind === 'rap')?.on;
  expect({ attacker: 'player', defender: 'opponent' }[struck] ?? null).toBe(fought[1].events.at(-1).hurt);
  expect(Math.max(...[...swing.attacker, ...swing.defender].map(([ms]) => ms))).toBe(BEATS.swing);
});

test('the end shows the wooden sword that won, however few frames were drawn, and under reduced motion too', async () => {
  const match = [position({ attacker: 'opponent', player: { health: 1 } }), 'bluff-attack weak-defend'];
  const watched = await film(...match);
  expect(watched.frames.find(({ nodes }) => 'opponentStump' in nodes).phase).toBe('matchOver');
  for (const options of [{ glances: [1] }, { calm: true }])
    expect((await film(...match, options)).frames.at(-1)).toEqual(watched.frames.at(-1));
});

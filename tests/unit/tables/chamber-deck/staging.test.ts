import { readFileSync } from 'node:fs';
import { NullEngine, Scene } from '@babylonjs/core/pure.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadBuiltIn, requireNode } from '../../../../src/stage/gltf.ts';
import { createSchedule } from '../../../../src/stage/staging/schedule.ts';
import { createTweens } from '../../../../src/stage/tweens.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { createProps } from '../../../../src/tables/chamber-deck/view/props.ts';
import { createStaging } from '../../../../src/tables/chamber-deck/view/staging/staging.ts';
import { sitAt } from '../../play/sit-at.ts';
import { position } from './position.ts';

/** Stages a position. `calls` is all that has been asked of the camera, the effects and the figure. */
async function staged(setUp) {
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const scene = new Scene(engine);
  const load = (name) => {
    const bytes = readFileSync(new URL(`../../../../assets/props/${name}.glb`, import.meta.url));
    return loadBuiltIn(new Uint8Array(bytes), scene, { assign() {} });
  };
  const [model, extras] = [await load('chamber-deck'), await load('chamber-deck-staging')];
  const { open, clock } = await sitAt(chamberDeck, { state: position(setUp) });
  const stage = { tweens: createTweens(clock), isCalm: () => false };
  const calls = [];
  const spy = (...names) => Object.fromEntries(names.map((name) => [name, (...args) => calls.push([name, ...args])]));
  const [schedule, figure] = [createSchedule(stage.tweens), spy('direct', 'play')];
  const effects = spy('flash', 'blackout', 'redden', 'swingLamp', 'dimLamp', 'spotlight', 'emit');
  const kit = { stage, model, figure, effects, camera: spy('to', 'shake'), after: schedule.after };
  const parts = [createProps(model, stage, figure), await createStaging({ ...kit, loadModel: async () => extras })];
  let told = 0;
  function show() {
    const viewState = open.viewState();
    for (const part of parts) part.show(viewState, viewState.events.slice(told));
    told = viewState.events.length;
  }
  function draw() {
    schedule.runDue();
    for (const part of parts) part.pose(0);
  }
  show();
  open.actor.subscribe(show);
  const cradle = requireNode(model, 'Cradle');
  const visible = () => extras.meshes.filter((mesh) => mesh.isEnabled() && mesh.getTotalVertices() > 0);
  const asked = (name) => calls.filter(([each]) => each === name).map(([, first]) => first);
  return { open, clock, stage, calls, asked, draw, cradle, visible };
}

async function fired(setUp, target = 'opponent') {
  const table = await staged({ played: 'stack-odds', ...setUp });
  table.open.send({ type: 'shoot', target });
  table.clock.hurry();
  table.draw();
  return table;
}

describe('the staging of a shot', () => {
  it.each([
    ['player', 1],
    ['opponent', -1],
  ])('raises the drum and turns it on the %s', async (target, facing) => {
    const { open, stage, draw, cradle } = await staged({ played: 'stack-odds' });
    open.send({ type: 'shoot', target });
    stage.tweens.finish();
    draw();
    expect(cradle.position.y).toBeGreaterThan(0.38);
    expect(Math.sin(cradle.rotation.x) * facing).toBeGreaterThan(0.9);
  });

  it('holds the breath in the same way, and for as long, whatever the chamber holds', async () => {
    const held = [];
    for (const load of [[1], [4]]) {
      const { open, clock, calls, draw } = await staged({ played: 'blood-wager', load, opponent: { guard: true } });
      open.send({ type: 'shoot', target: 'opponent' });
      draw();
      const [asked, start] = [JSON.stringify(calls), clock.now()];
      clock.hurry();
      held.push({ asked, ms: Math.round(clock.now() - start) });
    }
    expect(held[0].asked).toContain('spotlight');
    expect(held[1]).toEqual(held[0]);
  });

  it('keeps the red background, the dark and the swinging lamp for a live hit', async () => {
    const marksOf = async (setUp) => {
      const { asked } = await fired(setUp);
      return ['redden', 'blackout', 'swingLamp'].filter((name) => asked(name).length > 0);
    };
    expect(await marksOf({ load: [1] })).toEqual(['redden', 'blackout', 'swingLamp']);
    expect(await marksOf({ load: [1], opponent: { guard: true } })).toEqual(['swingLamp']);
    expect(await marksOf({ load: [4], played: 'blood-wager' })).toEqual([]);
    expect(await marksOf({ load: [4] })).toEqual([]);
  });

  it('has the dealer flinch at its own hit, gloat at the player’s, and sigh at a click', async () => {
    expect((await fired({ load: [1] })).asked('play')).toEqual(['flinch']);
    expect((await fired({ load: [1] }, 'player')).asked('play')).toEqual(['gloat']);
    expect((await fired({ load: [4] })).asked('play')).toEqual(['sigh']);
  });

  it.each([
    ['a guarded wager', { load: [4], played: 'blood-wager', opponent: { guard: true } }],
    ['a block', { load: [1], opponent: { guard: true } }],
    ['the last shot', { load: [1], opponent: { health: 1 } }],
  ])('leaves nothing behind when %s is hurried through', async (_, setUp) => {
    const { clock, stage, draw, cradle, visible, asked } = await fired(setUp);
    expect(visible()).not.toEqual([]);
    while (clock.hurry());
    stage.tweens.finish();
    draw();
    expect([...cradle.position.asArray(), ...cradle.rotation.asArray()].map(Math.abs)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(visible()).toEqual([]);
    expect([asked('to').at(-1), asked('spotlight').at(-1)]).toEqual([undefined, undefined]);
  });
});

import { readFileSync } from 'node:fs';
import { NullEngine, Scene } from '@babylonjs/core/pure.js';
import { expect, it, onTestFinished } from 'vitest';
import { loadBuiltIn, requireNode } from '../../../../src/stage/gltf.ts';
import { createTweens } from '../../../../src/stage/tweens.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { createProps } from '../../../../src/tables/chamber-deck/view/props.ts';
import { sitAt } from '../../play/sit-at.ts';
import { position } from './position.ts';

const TURN = 2 * Math.PI;

/** Makes a move and plays on to its result, then looks at the props before and after their motion. */
async function watch(setUp, move) {
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const bytes = readFileSync(new URL('../../../../assets/props/chamber-deck.glb', import.meta.url));
  const model = await loadBuiltIn(new Uint8Array(bytes), new Scene(engine), { assign() {} });
  const { open, clock } = await sitAt(chamberDeck, { state: position(setUp) });
  const tweens = createTweens(clock);
  const props = createProps(model, { tweens, isCalm: () => false }, { direct() {}, play() {} });
  const angle = () => {
    tweens.finish();
    props.pose(0);
    return requireNode(model, 'Drum').rotation.y;
  };
  const before = open.viewState();
  props.show(before, []);
  const start = angle();
  open.send(move);
  clock.hurry();
  const after = open.viewState();
  props.show(after, after.events.slice(before.events.length));
  const end = angle();
  return { turns: (end - start) / TURN, slot: (Math.round((end / TURN) * 6) % 6) + 1, view: after.view };
}

const SHOT = { type: 'shoot', target: 'opponent' };

it('turns the drum one slot after a shot, and spins it on a reload or a Wild Spin', async () => {
  const shot = await watch({ played: 'read-tell', slot: 2 }, SHOT);
  const reload = await watch({ played: 'read-tell', slot: 6, load: [1] }, SHOT);
  const spin = await watch({ player: { hand: ['wild-spin'] } }, { type: 'play', card: 'wild-spin' });
  expect(shot.turns).toBeCloseTo(1 / 6);
  expect(Math.min(reload.turns, spin.turns)).toBeGreaterThan(1.99);
  for (const { slot, view } of [shot, reload, spin]) expect(slot).toBe(view.slot);
});

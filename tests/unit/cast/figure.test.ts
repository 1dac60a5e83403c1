import { AssetContainer } from '@babylonjs/core/pure.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bytesOf, change, sit } from './sit.ts';

const GESTURES = 'flinch gloat nod shake shrug sigh slam deal bet present entrance rouse chin'.split(' ');

const countsOf = ({ meshes, skeletons, transformNodes, geometries }) =>
  [meshes, skeletons, transformNodes, geometries].map((list) => list.length);
const guestArrives = (scene) => vi.waitFor(() => expect(scene.skeletons).toHaveLength(2), { interval: 2 });

it.each(['house', 'classic', 'croupier'])(
  '%s sits at the table before any code moves it, and does not jump when it comes',
  async (id) => {
    const { frame, wake, fetched } = await sit(id);
    const modelled = frame();
    expect(Math.max(...modelled.map(({ y }) => y))).toBeGreaterThan(0.8);
    await wake();
    expect(change(modelled, frame(0, 7))).toBeLessThan(0.003);
    expect(change(frame(1000, 8), frame(0, 9))).toBeGreaterThan(0.005);
    expect(fetched).toEqual([]);
  },
);

it('ends every gesture where it began, and moves only the face under reduced motion', async () => {
  for (const calm of [false, true]) {
    const { figure, frame, wake } = await sit('house', { calm });
    await wake();
    const resting = frame();
    for (const gesture of GESTURES) {
      figure.play(gesture);
      const most = Math.max(change(resting, frame(220)), change(resting, frame(300)));
      if (calm) expect(most, gesture).toBeLessThan(0.07);
      else expect(most, gesture).toBeGreaterThan(0.07);
      expect(change(resting, frame()), gesture).toBe(0);
    }
  }
});

it('follows a moving point with its hand, and stops short of one that is out of reach', async () => {
  const { figure, frame, wake } = await sit('house');
  let point = [-0.3, 0.2, -0.7];
  figure.direct({ left: { at: () => point } });
  await wake();
  frame();
  point = [-0.6, 0.7, -0.9];
  frame(0);
  expect(figure.anchors.left.position.asArray()).toEqual(point.map((part) => expect.closeTo(part, 2)));
  point = [0, 0.2, 2];
  frame(0);
  expect(figure.anchors.left.position.z).toBeLessThan(0.3);
});

it('moves the mouth for as long as it speaks', async () => {
  const { figure, model, frame, wake } = await sit('house');
  await wake();
  const jawAt = (seconds) => frame(1000, seconds) && model.transformNodes.find(({ name }) => name === 'jaw').position.y;
  const shut = jawAt(10);
  figure.speaking(2);
  expect(Math.min(jawAt(11), jawAt(11.1))).toBeLessThan(shut - 0.005);
  expect(jawAt(12.1)).toBe(shut);
});

it('fetches a character once when it is expected, and leaves nothing behind', async () => {
  const { figure, scene, fetched, wake, remove } = await sit('croupier');
  await wake();
  const withHost = countsOf(scene);
  figure.prepare(['witch', 'twins', 'croupier']);
  await vi.waitFor(() => expect(fetched).toEqual(['witch', 'twins']), { interval: 2 });
  for (const character of ['witch', 'twins']) {
    figure.direct({ character });
    await guestArrives(scene);
  }
  expect(fetched).toEqual(['witch', 'twins']);
  figure.direct({ character: 'croupier' });
  expect(countsOf(scene)).toEqual(withHost);
  figure.direct({ character: 'oracle' });
  await guestArrives(scene);
  remove();
  expect(countsOf(scene)).toEqual([0, 0, 0, 0]);
});

it('seats the last character asked for, whichever model comes first', async () => {
  let release = () => {};
  const slow = new Promise((resolve) => {
    release = () => resolve(new Response(bytesOf('witch')));
  });
  const answer = (id) => (id === 'witch' ? slow : new Response(bytesOf(id)));
  const { figure, scene, frame, wake } = await sit('croupier', { answer });
  await wake();
  figure.direct({ character: 'witch' });
  expect(frame()).toEqual([]);
  figure.direct({ character: 'twins' });
  await guestArrives(scene);
  const twins = frame().length;
  const discarded = vi.spyOn(AssetContainer.prototype, 'dispose');
  onTestFinished(() => discarded.mockRestore());
  release();
  await vi.waitFor(() => expect(discarded).toHaveBeenCalledOnce(), { interval: 2 });
  expect(frame()).toHaveLength(twins);
  expect(scene.skeletons).toHaveLength(2);
});

it.each([
  ['is missing', () => new Response('', { status: 404 })],
  ['is damaged', () => new Response('not a model')],
])('has the host stand in for a character whose model %s', async (_, answer) => {
  const { figure, frame, wake } = await sit('house', { answer });
  await wake();
  const host = frame().length;
  figure.direct({ character: 'sharp' });
  await vi.waitFor(() => expect(frame()).toHaveLength(host), { interval: 2 });
});

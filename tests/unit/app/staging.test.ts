import { NullEngine, Scene, TransformNode } from '@babylonjs/core/pure.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stageTable } from '../../../src/app/staging.ts';
import { createClock } from '../../../src/play/clock.ts';
import { createTweens } from '../../../src/stage/tweens.ts';

const VIEW_STATE = { tags: [] };

function stageWith(...loaders) {
  const engine = new NullEngine();
  const scene = new Scene(engine);
  vi.stubGlobal('reportError', vi.fn());
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => {
    engine.dispose();
    warn.mockRestore();
    vi.unstubAllGlobals();
  });
  const table = new TransformNode('table', scene);
  const stage = { scene, table, tweens: createTweens(createClock()), isCalm: () => false, setFrameHooks() {} };
  return stageTable({ stage, redraw() {}, presenter: { viewState: () => VIEW_STATE } }, {}, loaders);
}

const spied = (changes) => ({ show: vi.fn(), reset: vi.fn(), dispose: vi.fn(), ...changes });
const giving = (staging) => async () => ({ createStaging: () => staging });

it('goes on with the others when a staging fails to load, or throws', async () => {
  const broken = spied({
    dress() {
      throw new Error('broken');
    },
  });
  const sound = spied({ dress: (screen) => `${screen}, dressed` });
  const staged = stageWith(() => Promise.reject(new Error('offline')), giving(broken), giving(sound));
  await staged.ready;
  expect(staged.dress('screen')).toBe('screen, dressed');
  staged.show({}, VIEW_STATE, ['news']);
  expect(sound.show.mock.calls).toEqual([
    [VIEW_STATE, []],
    [VIEW_STATE, ['news']],
  ]);
  expect([broken.show, broken.dispose, reportError].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1]);
});

it('resets its stagings for another game, and not for another step of the same', async () => {
  const staging = spied();
  const staged = stageWith(giving(staging));
  await staged.ready;
  const [first, second] = [{}, {}];
  for (const game of [first, first, second, second]) staged.show(game, VIEW_STATE, []);
  expect(staging.reset).toHaveBeenCalledTimes(1);
});

it('disposes of a staging that arrives after its table has gone, and never shows it', async () => {
  const late = spied();
  const staged = stageWith(async () => ({
    async createStaging() {
      staged.clear();
      return late;
    },
  }));
  await staged.ready;
  expect(late.dispose).toHaveBeenCalledTimes(1);
  expect(late.show).not.toHaveBeenCalled();
});

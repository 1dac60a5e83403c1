import { expect, test } from 'vitest';
import { withConstantValues, withLoaderFields } from '../../../tools/vite/babylon-plugin.ts';

test.each([
  ['set(Constants.ALPHA_ADD, SceneComponentConstants.NAME_LAYER)', 'set(1, "Layer")'],
  ['mode === Constants.ALPHA_ADD', 'mode === 1'],
  ['Constants.ALPHA_ADD = 1;', 'Constants.ALPHA_ADD = 1;'],
  ['[OtherConstants.ALPHA_ADD, own.Constants.ALPHA_ADD, Constants.UNKNOWN]', undefined],
])('%s keeps its meaning', (code, expected = code) => {
  expect(withConstantValues(code)).toBe(expected);
});

test('the old loader keeps its fields, and nothing after it touches it', () => {
  const code = withLoaderFields('class SceneLoader {\n}\nSceneLoader.A = 1;\nSceneLoader.B = [2];');
  expect(code.trim().endsWith('}')).toBe(true);
  expect(new Function(`${code}; return { ...SceneLoader };`)()).toEqual({ A: 1, B: [2] });
});

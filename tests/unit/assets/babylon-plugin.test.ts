import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withConstantValues, withLoaderFields, withoutSceneInput } from '../../../tools/vite/babylon-plugin.ts';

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

test('Babylon’s input manager loses its devices, and keeps its other methods', () => {
  const code = readFileSync('node_modules/@babylonjs/core/Inputs/scene.inputManager.js', 'utf8');
  const methodsOf = (text) => text.match(/^ {4}\w+\(.*\{$/gm);
  expect(code).toContain('new DeviceSourceManager');
  expect(withoutSceneInput(code)).not.toContain('new DeviceSourceManager');
  expect(methodsOf(withoutSceneInput(code))).toEqual(methodsOf(code));
});

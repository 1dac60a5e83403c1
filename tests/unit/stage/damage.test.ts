import { Logger, Matrix, Mesh, NullEngine, Scene, TargetCamera, Vector3 } from '@babylonjs/core/pure.js';
import { expect, test } from 'vitest';
import { EVERYWHERE, NOWHERE, pixelsOf, watchDamage } from '../../../src/stage/damage.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

/** A right angle of view, so that at a distance of one a unit is half the screen. */
function watchTriangle() {
  const scene = new Scene(new NullEngine());
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  camera.freezeProjectionMatrix(Matrix.PerspectiveFovLH(Math.PI / 2, 1, 0.1, 10));
  const mesh = new Mesh('triangle', scene).setVerticesData('position', [0, 0, 1, 0.25, 0, 1, 0, 0.5, 1]);
  const watch = watchDamage(scene);
  const damage = (light = 'lamp') => watch(camera, light).map((edge) => Math.round(edge * 100) / 100);
  damage();
  damage();
  return { camera, mesh, damage };
}

test.each([
  ['nothing', () => {}, NOWHERE],
  ['a mesh put back where it was', ({ mesh }) => mesh.position.setAll(0), NOWHERE],
  ['a move', ({ mesh }) => mesh.position.set(-0.5, 0.25, 0), [-0.5, 0, 0.25, 0.75]],
  ['a fade', ({ mesh }) => Object.assign(mesh, { visibility: 0.5 }), [0, 0, 0.25, 0.5]],
  ['a mesh turned off', ({ mesh }) => mesh.setEnabled(false), [0, 0, 0.25, 0.5]],
  ['a mesh disposed of', ({ mesh }) => mesh.dispose(), [0, 0, 0.25, 0.5]],
  ['a move behind the eye', ({ mesh }) => mesh.position.set(0, 0, -3), EVERYWHERE],
  ['a move of the camera', ({ camera }) => camera.position.set(0, 0.01, 0), EVERYWHERE],
])('the damage of %s', (_, change, expected) => {
  const watched = watchTriangle();
  change(watched);
  expect(watched.damage()).toEqual(expected);
});

test('a change of light damages everything, and a mesh that goes just after it leaves no trace', () => {
  const { mesh, damage } = watchTriangle();
  expect(damage('dimmed')).toEqual(EVERYWHERE);
  mesh.dispose();
  expect(damage('dimmed')).toEqual(EVERYWHERE);
});

test('a patch becomes whole pixels that cover it and stay on the screen', () => {
  expect(pixelsOf([-0.5, 0.5, 0, 3], 100, 200, 4)).toEqual({ x: 20, y: 145, width: 35, height: 55 });
  expect(pixelsOf(NOWHERE, 100, 200, 4)).toMatchObject({ width: 0, height: 0 });
});

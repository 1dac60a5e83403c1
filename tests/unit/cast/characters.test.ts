import { Matrix, Vector3 } from '@babylonjs/core/pure.js';
import { expect, it } from 'vitest';
import { CHARACTER_IDS } from '../../../src/cast/ids.ts';
import { MOODS } from '../../../src/cast/stances.ts';
import { TELLS } from '../../../src/cast/tells.ts';
import { combinations } from '../../../src/play/lists.ts';
import { FOES } from '../../../src/tables/poker-rogue/content/foes.ts';
import { change, sit } from './sit.ts';

const MOST_TRIANGLES = 4500;
const FEATURES = /(Eye|Brow|Lip|jaw)$/;
const outlines = new Map();

/** The cells of a coarse grid that hold a vertex, as the player sees them. */
const outlineOf = (points) =>
  new Set(points.map(({ x, y, z }) => `${Math.round(x / 0.04)} ${Math.round((y * 0.84 - z * 0.54) / 0.04)}`));

it.each(CHARACTER_IDS)('%s has a rig, five faces and an outline of its own', async (id) => {
  const { figure, model, frame, wake } = await sit(id);
  await wake();
  const resting = frame();
  expect(resting.every((point) => Number.isFinite(point.length()))).toBe(true);
  expect(model.meshes.reduce((total, mesh) => total + mesh.getTotalIndices() / 3, 0)).toBeLessThan(MOST_TRIANGLES);

  const outline = outlineOf(resting);
  for (const [other, cells] of outlines) {
    const shared = [...outline].filter((cell) => cells.has(cell)).length;
    expect(shared / (outline.size + cells.size - shared), other).toBeLessThan(0.7);
  }
  outlines.set(id, outline);

  // The features alone, whatever the head and the shoulders do.
  const faces = Object.keys(MOODS).map((mood) => {
    figure.direct({ mood });
    frame();
    const features = model.transformNodes.filter(({ name }) => FEATURES.test(name));
    return features.map((node) =>
      Vector3.TransformCoordinates(
        new Vector3(0.04, 0.02, 0),
        Matrix.Compose(node.scaling, node.rotationQuaternion, node.position),
      ),
    );
  });
  for (const [a, b] of combinations(faces, 2)) expect(change(a, b)).toBeGreaterThan(0.015);

  figure.direct({ mood: undefined, right: { at: [0.1, 0.3, -0.4], grip: 'fist' } });
  frame();
  expect(Vector3.Distance(figure.anchors.right.position, new Vector3(0.1, 0.3, -0.4))).toBeLessThan(0.02);

  figure.direct({ right: undefined });
  expect(change(resting, frame())).toBeLessThan(1e-4);
  if (FOES[id]?.second || id === 'proprietor') {
    figure.direct({ isRoused: true });
    frame();
    const shown = model.transformNodes.filter(({ name, scaling }) => name.startsWith('roused') && scaling.x > 0.9);
    expect(shown.length).toBeGreaterThan(0);
  }
});

it.each(['goblin-maniac', 'golem-bouncer', 'landlady'])(
  '%s shows ten tells that differ even when held still',
  async (id) => {
    const { figure, frame, wake } = await sit(id, { calm: true });
    await wake();
    const pictures = [undefined, ...Object.keys(TELLS)].map((tell) => {
      figure.direct({ tell });
      return frame();
    });
    expect(pictures).toHaveLength(11);
    // About 30 pixels on a phone.
    for (const [a, b] of combinations(pictures, 2)) expect(change(a, b)).toBeGreaterThan(0.15);
  },
);

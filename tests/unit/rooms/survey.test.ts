import { Matrix, Vector3 } from '@babylonjs/core/pure.js';
import { describe, expect, it } from 'vitest';
import { times } from '../../../src/play/lists.ts';
import { importModel } from '../../../src/rooms/importer.ts';
import { surveyOf } from '../../../src/rooms/survey/survey.ts';
import { box, chamber, glbOf, turned } from './blocks.ts';
import { workshop } from './workshop.ts';

const v = (x, y, z) => new Vector3(x, y, z);
const meshesOf = async (things, whole) =>
  (await importModel(await glbOf(things, whole), new Map(), workshop().scene)).meshes;
const surveyed = async (things, whole) => surveyOf(await meshesOf(things, whole));

function walk(floor, from, step, count) {
  let feet = from;
  while (count--) feet = floor.slide(feet, step);
  return feet;
}

describe('rays', () => {
  it('meet the nearest face, from either side', async () => {
    const { cast } = await surveyed(chamber(4, 4));
    const floor = cast(v(0.3, 1, 0), Vector3.Down());
    expect(floor).toMatchObject({ isBack: false, mesh: { name: 'floor' } });
    expect([floor.distance, floor.normal.y]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
    expect(cast(v(0.3, -0.1, 0), Vector3.Up()).isBack).toBe(true);
    expect(cast(v(0.3, 1, 0), Vector3.Down(), 0.9)).toBeUndefined();
  });

  it('meet instances and thin instances', async () => {
    const [, mesh] = await meshesOf([box([-0.5, -0.5, -0.5], [0.5, 0.5, 0.5])]);
    const copy = mesh.createInstance('copy');
    copy.position.x = 5;
    mesh.thinInstanceSetBuffer('matrix', Float32Array.from(Matrix.Translation(10, 1, 0).m));
    const { cast } = await surveyOf([mesh, copy]);
    expect([0, 5, 10].map((x) => cast(v(x, 3, 0.1), Vector3.Down())?.point.y)).toEqual([undefined, 0.5, 1.5]);
  });

  it('see through glass, and past a sky', async () => {
    const { cast, see, max, sky } = await surveyed([
      box([-1, 0, 1], [1, 2, 1.1], { name: 'pane', alpha: 0.3 }),
      box([-1, 0, 3], [1, 2, 4], { name: 'post' }),
      box([-500, -500, -500], [500, 500, 500], { name: 'SkyBox', isInsideOut: true }),
    ]);
    expect([cast, see].map((ray) => ray(v(0, 1.2, 0), v(0, 0, 1)).mesh.name)).toEqual(['pane', 'post']);
    expect(cast(v(0, 1, 0), Vector3.Up())).toBeUndefined();
    expect([max.y, sky.length]).toEqual([2, 1]);
  });
});

describe('the floor', () => {
  it.each([0, 0.3, Math.PI / 4, 1.2])('passes a door of 0.7 m, turned by %f', async (yaw) => {
    const wall = [
      box([-2, 0, -0.1], [0.5, 2.8, 0.1]),
      box([1.2, 0, -0.1], [2, 2.8, 0.1]),
      box([0.5, 2, -0.1], [1.2, 2.8, 0.1]),
    ];
    const { floor } = await surveyed([...chamber(4, 4), ...wall], { rotation: turned(yaw) });
    const [from, to] = [1, -1].map((z) => Vector3.TransformCoordinates(v(-1, 0, z), Matrix.RotationY(yaw)));
    const path = await floor.path(from, to);
    expect(path.length).toBeGreaterThan(2);
    expect(Vector3.Distance(path.at(-1), to)).toBeLessThan(0.01);
  });

  it('slides along a wall, and knows how far it is', async () => {
    const { floor } = await surveyed(chamber(4, 6));
    const feet = walk(floor, v(1, 0, 0), v(0.1, 0, 0.05), 30);
    expect(feet.asArray()).toEqual([expect.closeTo(1.8, 0.7), expect.closeTo(0), expect.closeTo(1.5, 1)]);
    expect(floor.clearance(v(1, 0, 0), 2)).toBeCloseTo(1, 0.7);
  });

  it('climbs steep stairs, but not a bed', async () => {
    const stairs = times(8, (step) => box([0, 0, step * 0.22], [0.9, (step + 1) * 0.2, 3]));
    const { floor } = await surveyed([box([-3, -1, -2], [2, 0, 3]), ...stairs, box([-3, 0, 0], [-1, 0.5, 2])]);
    expect(walk(floor, v(0.45, 0, -1), v(0, 0, 0.07), 50).y).toBeCloseTo(1.6);
    expect(walk(floor, v(-2, 0, -1), v(0, 0, 0.07), 50).z).toBeLessThan(0);
    expect(await floor.path(v(-2, 0, -1), v(-2, 0.5, 1))).toBeUndefined();
  });

  it('is cut into regions, with their areas and points', async () => {
    const { floor, min, max } = await surveyed([box([0, -0.1, 0], [4, 0, 4]), box([5, -0.1, 0], [7, 0, 2])]);
    const regions = await floor.regions(min, max);
    expect(regions.map(({ area }) => Math.round(area))).toEqual([14, 3]);
    expect(regions.map((region) => region.points(1).length)).toEqual([16, 4]);
    expect(await floor.regionAround(v(6, 0, 1), 5)).toMatchObject({ isWhole: true, area: regions[1].area });
  });

  it('is made only near the walker on a plain of 2 km', async () => {
    const { floor, core } = await surveyed([box([-1000, -1, -1000], [1000, 0, 1000]), box([0, 0, 0], [8, 5, 8])]);
    expect(walk(floor, v(900, 0, 900), v(0.2, 0, 0), 40).x).toBeCloseTo(908);
    expect((await floor.regionAround(v(900, 0, 900), 2)).isWhole).toBe(false);
    expect(core.max.x).toBe(14);
  });
});

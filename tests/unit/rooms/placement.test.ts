import { Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import { describe, expect, it } from 'vitest';
import { times } from '../../../src/play/lists.ts';
import { importModel } from '../../../src/rooms/importer.ts';
import { isPerched } from '../../../src/rooms/placement/fit.ts';
import { layOut } from '../../../src/rooms/placement/lay-out.ts';
import { heading } from '../../../src/rooms/placement/seat.ts';
import { tableOnFloor } from '../../../src/rooms/placement/seatings.ts';
import { turning } from '../../../src/rooms/placement/turntable.ts';
import { findNode } from '../../../src/stage/gltf.ts';
import { box, chamber, glbOf, turned } from './blocks.ts';
import { fileAt, workshop } from './workshop.ts';

async function modelOf(bytes) {
  const container = await importModel(bytes, new Map(), workshop().scene);
  return { container, root: container.meshes[0], meshes: [...container.meshes] };
}

async function laidOut(model, settings = {}) {
  const findings = { found: [], assumed: [] };
  const layout = await layOut(model, { version: 1, model: 'room.glb', ...settings }, findings);
  const [table] = layout.tables;
  const report = [...findings.found, ...findings.assumed].join(' ');
  return {
    ...layout,
    ...table,
    model,
    report,
    floor: table.at.y - 1.05 * table.radius,
    unit: layout.frame.metresPerUnit,
  };
}

const placed = async (things, whole, settings) => laidOut(await modelOf(await glbOf(things, whole)), settings);
const sample = async (name, settings) =>
  laidOut(await modelOf(new Uint8Array(await fileAt(`tests/fixtures/rooms/${name}.glb`).arrayBuffer())), settings);
const reachOf = ({ x, z }) => Math.max(Math.abs(x), Math.abs(z));
const LIFE_SIZE_AT_0 = { floor: expect.closeTo(0), radius: 0.7, isBackdrop: false, suggestedUp: undefined };

const ground = (width) => box([-width / 2, -0.2, -width / 2], [width / 2, 0, width / 2]);
const FURNITURE = [
  box([-3.4, 0, -2.9], [-1.4, 0.8, -2]),
  box([2.8, 0, -2.9], [3.4, 1.9, -1]),
  box([0, 0, 2.4], [1, 0.5, 2.9]),
];
const LOUNGE = [...chamber(7, 6), ...FURNITURE];
const houses = (count, spacing) =>
  times(count ** 2, (index) => {
    const [x, z] = [index % count, Math.floor(index / count)].map((each) => (each - count / 2) * spacing);
    return box([x, 0, z], [x + 10, 6 + (index % 4), z + 10]);
  });

describe('the table', () => {
  it('fits beside a bed, with its seat in the room', async () => {
    const { at, seat, floor, radius, report } = await sample('furnished');
    expect(floor).toBeCloseTo(0);
    expect(radius).toBeGreaterThanOrEqual(0.5);
    expect(reachOf(at)).toBeLessThan(2.4 - radius);
    expect(reachOf(seat)).toBeLessThan(2.4);
    expect(report).toContain('of life size');
  });

  it.each(['thick-floor', 'level-71m', 'tour-in-wall'])('stands on the floor of %s', async (name) => {
    expect(await sample(name)).toMatchObject({ ...LIFE_SIZE_AT_0, unit: 1 });
  });

  const twoSided = (things, more) => things.map((each) => ({ ...each, isDoubleSided: true, ...more }));
  it.each([
    ['inside a closed room, not on its roof', LOUNGE],
    ['on a deep slab, not in it', twoSided([box([-6, -4, -6], [6, 0, 6]), ...FURNITURE])],
    ['beside a plinth, not on it', [...chamber(14, 14, { height: 6 }), box([-3, 0, -3], [3, 1, 3])]],
    ['beside a pond, not on it', [...chamber(14, 14), box([-3, 0, -3], [3, 0.2, 3], { name: 'Pond_Water' })]],
    ['in the street of a town of 300 m', twoSided([ground(300), ...houses(8, 30)])],
    ['in a town with one great tower', [ground(300), ...houses(6, 40), box([-15, 0, -15], [15, 220, 15])]],
    ['in a room with a stray thing a kilometre off', [...LOUNGE, box([1000, 40, 0], [1001, 41, 1])]],
    ['in a narrow, tall hall', [...chamber(4, 16, { height: 9 }), box([-2, 0, 5], [-1, 1, 7])]],
  ])('stands %s', async (_, things) => {
    expect(await placed(things)).toMatchObject({
      ...LIFE_SIZE_AT_0,
      unit: 1,
      report: expect.stringContaining('open, level floor.'),
    });
  });

  it.each([
    ['whose faces are all flipped', twoSided(LOUNGE, { isInsideOut: true })],
    ['that is one cube', twoSided([box([-4, 0, -4], [4, 3, 4]), ...FURNITURE])],
  ])('stands inside a room %s', async (_, things) => {
    expect(await placed(things)).toMatchObject({ ...LIFE_SIZE_AT_0, unit: 1 });
  });

  it('stands by the one house on a plain under a sky, far from the origin, and faces it', async () => {
    const sky = box([-3000, -3000, -3000], [3000, 3000, 3000], { name: 'Sky', isInsideOut: true });
    const house = new Vector3(5300, 0, -200);
    const { at, yaw, ...rest } = await placed([ground(2000), sky, box([296, 0, -204], [304, 5, -196])], {
      translation: [5000, 0, 0],
    });
    expect(rest).toMatchObject({ ...LIFE_SIZE_AT_0, unit: 1 });
    expect(reachOf(at.subtract(house))).toBeGreaterThan(5);
    expect(Vector3.Distance(at, house)).toBeLessThan(15);
    expect(at.subtract(house).normalize().dot(heading(yaw))).toBeGreaterThan(0.6);
  });

  it('stands clear of where a tram will pass, which is left where it was', async () => {
    const street = [...chamber(30, 12), ...FURNITURE];
    const { z } = (await placed(street)).at;
    const tram = box([-14, 0, z - 1], [-10, 2.5, z + 1], { name: 'Tram', slidesTo: [12, 1.25, z] });
    const { at, seat, model, radius } = await placed([...street, tram]);
    expect(Math.min(Math.abs(at.z - z) - radius, Math.abs(seat.z - z))).toBeGreaterThan(1);
    expect(findNode(model.container, 'Tram').position.x).toBe(-12);
  });

  it('goes upstairs when the ground floor is full', async () => {
    const pillars = times(25, (index) =>
      box([(index % 5) - 2.1, 0, Math.floor(index / 5) - 2.1], [(index % 5) - 1.9, 2.8, Math.floor(index / 5) - 1.9]),
    );
    expect((await placed([...chamber(6, 6), ...pillars, ...chamber(6, 6, { y: 3.2 })])).floor).toBeCloseTo(3.2);
  });

  it('is in the same place each time, and is not looked for again', async () => {
    const [first, second] = [await placed(LOUNGE), await placed(LOUNGE)];
    expect(second.tables).toEqual(first.tables);
    const again = await laidOut(first.model, { title: 'Another' });
    expect(again.tables[0]).toBe(first.tables[0]);
    expect(await again.survey()).toBe(await first.survey());
  });

  it('is perched on top of a wall, and not beside one', async () => {
    const survey = await (await placed(chamber(7, 6, { isOpen: true }))).survey();
    const perches = [new Vector3(3.6, 2.8, 0), new Vector3(3.3, 0, 0), Vector3.Zero()];
    expect(perches.map((point) => isPerched(survey, tableOnFloor(survey, point)))).toEqual([true, false, false]);
  });

  it('is turned to have room on a point that a designer picks', async () => {
    const survey = await (await placed(chamber(2.2, 9))).survey();
    const { at, yaw } = tableOnFloor(survey, new Vector3(0, 0, 2.8));
    expect(at.y).toBeCloseTo(0.735);
    expect(heading(yaw).z).toBeCloseTo(-1);
  });
});

describe('the unit', () => {
  it.each([
    [100, 'centimetres', LOUNGE],
    [1000, 'millimetres', LOUNGE],
    [1 / 0.0254, 'inches', LOUNGE],
    [100, 'centimetres', [...chamber(7, 6, { isOpen: true }), ...FURNITURE]],
    [100, 'centimetres', [ground(80), ...houses(3, 20)]],
    [0.01, 'not to be to scale', LOUNGE],
    [10, 'not to be to scale', LOUNGE],
    [0.01, 'not to be to scale', [ground(400), ...houses(6, 40)]],
    [100, 'centimetres', LOUNGE.map((each) => ({ ...each, isDoubleSided: true, isInsideOut: true }))],
  ])('of a level %d times too large seems to be %s', async (scale, words, things) => {
    const layout = await placed(things, { scale });
    expect(layout).toMatchObject({ ...LIFE_SIZE_AT_0, report: expect.stringContaining(words) });
    expect(layout.unit * scale).toBeCloseTo(1);
  });

  it('of a diorama leaves room for a table in its street', async () => {
    const { unit, ...layout } = await placed([ground(30), ...houses(2, 14)], { scale: 0.06 });
    expect(layout).toMatchObject(LIFE_SIZE_AT_0);
    expect(unit).toBeGreaterThan(4);
  });

  it('is told by the size of an anchor', async () => {
    const anchor = { name: 'TableAnchor', translation: [0, 0.735, 0], scale: 0.7 };
    expect(await placed([...LOUNGE, anchor], { scale: 100 })).toMatchObject({
      unit: 0.01,
      radius: expect.closeTo(0.7),
    });
  });
});

describe('a model', () => {
  it('on its side is reported, and stands up when the settings say so', async () => {
    expect(await sample('z-up')).toMatchObject({
      suggestedUp: 'z',
      frame: { up: 'y' },
      report: expect.stringContaining('on its side'),
    });
    expect(await sample('z-up', { up: 'z' })).toMatchObject(LIFE_SIZE_AT_0);
  });

  it.each([
    ['z', [Math.SQRT1_2, 0, 0, Math.SQRT1_2], 1],
    ['z', [Math.SQRT1_2, 0, 0, Math.SQRT1_2], 100],
    ['-z', [-Math.SQRT1_2, 0, 0, Math.SQRT1_2], 1],
    ['x', [0, 0, -Math.SQRT1_2, Math.SQRT1_2], 1],
  ])('of a closed room has %s up', async (up, rotation, scale) => {
    expect(await placed(LOUNGE, { rotation, scale })).toMatchObject({ suggestedUp: up, unit: 1 / scale });
  });

  it.each([
    ['a crate', [box([0, 0, 0], [1, 1, 1])]],
    ['a block of flats', [box([0, 0, 0], [12, 15, 12], { isDoubleSided: true })]],
    ['a stool', [box([0, 0.4, 0], [0.4, 0.45, 0.4]), box([0.15, 0, 0.15], [0.25, 0.4, 0.25])]],
  ])('of %s stands behind the table', async (_, things) => {
    const { isBackdrop, report, at, yaw, radius, survey } = await placed(things);
    const { min, max } = await survey();
    expect([isBackdrop, radius]).toEqual([true, 0.7]);
    expect(report).toContain('stands behind');
    expect(at.subtract(Vector3.Center(min, max)).normalize().dot(heading(yaw))).toBeGreaterThan(0.8);
  });
});

describe('markers', () => {
  const anchor = (name, x) => ({ name, translation: [x, 0.735, 0], scale: 0.7 });
  const camera = { name: 'PlayerCamera', translation: [0, 1.6, 2.2] };
  const MARKED = [
    ...chamber(12, 6),
    anchor('TableAnchor10', 4),
    anchor('TableAnchor', 0),
    anchor('TableAnchor2', -4),
    camera,
  ];
  const moved = (position) => placed(MARKED, undefined, { table: { position, yaw: 0, radius: 0.7 } });

  it.each([false, true])('with only a PlayerCamera, the table faces it (a real camera: %s)', async (isCamera) => {
    const eye = { ...camera, isCamera, translation: [2, 1.6, 1], rotation: turned(Math.PI / 2) };
    const { at, yaw, seat, floor } = await placed([...LOUNGE, eye]);
    expect(seat.asArray()).toEqual([2, expect.closeTo(1.6), 1]);
    expect(floor).toBeCloseTo(0);
    expect(heading(yaw).dot(seat.subtract(at).multiplyByFloats(1, 0, 1).normalize())).toBeCloseTo(1);
    if (isCamera) expect(yaw).toBeCloseTo(Math.PI / 2);
    expect(heading(yaw).dot(seat.subtract(at))).toBeGreaterThan(1.4);
  });

  it('several anchors give tables in the order of their names', async () => {
    expect((await placed(MARKED)).tables.map(({ at }) => at.x)).toEqual([0, -4, 4]);
  });

  it('settings on the anchor keep its table and camera, and elsewhere drop them', async () => {
    expect(await moved([0, 0.735, 0])).toMatchObject({ ownTable: true, seat: { z: expect.closeTo(2.2) } });
    expect(await moved([2, 0.735, 1])).toMatchObject({ ownTable: undefined, seat: undefined });
  });

  it('a Turntable turns about the upright from its own rotation', async () => {
    const tipped = Quaternion.FromEulerAngles(0.5, 1, 0);
    const { container } = await modelOf(
      await glbOf([box([0, 0, 0], [1, 1, 1], { name: 'Turntable', rotation: tipped.asArray() })]),
    );
    const node = findNode(container, 'Turntable');
    const pose = turning(node);
    const anglesAt = (seconds) => {
      pose(seconds);
      return node.rotationQuaternion.toEulerAngles().asArray();
    };
    expect([anglesAt(10), anglesAt(0)].flat()).toEqual([0.5, 1.18, 0, 0.5, 1, 0].map((angle) => expect.closeTo(angle)));
  });
});

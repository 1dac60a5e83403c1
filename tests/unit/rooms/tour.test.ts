import { Vector3 } from '@babylonjs/core/pure.js';
import { NodeIO } from '@gltf-transform/core';
import { describe, expect, test, vi } from 'vitest';
import { tableToWorld } from '../../../src/rooms/frame.ts';
import { takeTourCamera } from '../../../src/rooms/tour/camera.ts';
import { axesOf, cameraViewFrom } from '../../../src/rooms/viewpoints.ts';
import { SEAT } from '../../../src/stage/camera.ts';
import { AWKWARD_LEVELS, FLAT } from './awkward-levels.ts';
import { box, chamber, glbOf } from './blocks.ts';
import { fileAt, loadBytes, loadFiles } from './workshop.ts';

const shade = vi.hoisted(() => ({ now: 0 }));
vi.mock('../../../src/stage/staging/veil.ts', () => ({
  createVeil: () => ({ show: (wash) => (shade.now = wash[3]), dispose() {} }),
}));

const [PHONE, DESKTOP] = [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
];
const STAY_MS = 7000;
const small = (name) => loadFiles(fileAt(`tests/fixtures/rooms/${name}.glb`));
const level = async (things) => loadBytes(await glbOf(things));
const inWorld = ({ arrangement }, point) =>
  Vector3.TransformCoordinates(point, tableToWorld(arrangement.layout.tables[0]));
const eyesOf = async (room) => (await room.planTour()).shots.map(({ eye }) => inWorld(room, eye));
const redesigned = ({ arrangement: { arrange, design } }, changes) =>
  arrange({ settings: { ...design.settings, ...changes } });

/** Runs the real camera through these stops, and gives each leg's frames. */
async function film(room, stops) {
  const tour = await room.planTour();
  let [now, control] = [0, undefined];
  const stage = { isCalm: () => false, viewport: () => PHONE, requestFrame() {} };
  const camera = takeTourCamera(stage, { controlCamera: (next) => (control = next) }, { now: () => now }, () => tour);
  const seat = { ...SEAT, ...room.room.seat, lens: { scale: 100, x: 195, y: 400 } };
  const legs = [];
  for (const stop of stops) {
    await tour.prepare(stop - 1, stop);
    camera.moveTo(stop, STAY_MS);
    const frames = [];
    for (const end = now + STAY_MS; now < end; now += 100) {
      shade.now = 0;
      const view = control(seat);
      frames.push({ eye: inWorld(room, view.eye), isSeat: view === seat, shade: shade.now });
    }
    legs.push(frames);
  }
  return legs;
}

/** Whether a face lies between two points. */
function isParted(survey, from, to) {
  const length = Vector3.Distance(from, to);
  return length > 0 && !!survey.cast(from, to.subtract(from).normalize(), length + 0.08);
}

/** Choosing takes a while, so tests that change nothing share a room. */
function once(load) {
  let room = null;
  return () => (room ??= load());
}

const ROOMS = {
  corridor: once(() => small('tour-in-wall')),
  furnished: () => small('furnished'),
  ...Object.fromEntries(['flat', 'storeys', 'plain'].map((name) => [name, once(() => level(AWKWARD_LEVELS[name]))])),
};

test.each(Object.keys(ROOMS))('%s: the camera is never in a wall, and passes one only in the dark', async (name) => {
  const room = await ROOMS[name]();
  const [{ shots }, survey] = [await room.planTour(), await room.arrangement.layout.survey()];
  expect(shots.length).toBeGreaterThanOrEqual(4);
  expect(shots.length).toBeLessThanOrEqual(6);
  const frames = (await film(room, [...shots.keys(), shots.length, 0, shots.length - 1, 1])).flat();
  for (const [index, frame] of frames.slice(1).entries())
    if (isParted(survey, frames[index].eye, frame.eye))
      expect(Math.max(frame.shade, frames[index].shade)).toBeGreaterThan(0.9);
  const axes = [Vector3.Up(), Vector3.Down(), Vector3.Left(), Vector3.Right(), Vector3.Forward(), Vector3.Backward()];
  // The seat's near plane cuts its way out of any wall.
  const isInWall = ({ eye }) =>
    axes.some((axis) => survey.cast(eye, axis, 0.1)) || axes.every((axis) => survey.cast(eye, axis)?.isBack);
  const seatEye = frames.find(({ isSeat }) => isSeat).eye;
  expect(frames.filter(({ eye }) => !eye.equals(seatEye)).filter(isInWall)).toEqual([]);
});

describe('a chosen tour', () => {
  test.each([
    ['corridor', ROOMS.corridor, [1.5, 2.6, 7]],
    ['room that is inside out', () => level(AWKWARD_LEVELS['inside-out']), [4, 3, 3]],
    ['box that is drawn from both sides', () => level(AWKWARD_LEVELS['two-sided']), [4, 3, 3]],
  ])('stays inside a %s', async (_, load, limits) => {
    const eyes = await eyesOf(await load());
    expect(eyes.filter((eye) => eye.asArray().some((part, axis) => Math.abs(part) > limits[axis]))).toEqual([]);
  });

  test('stays out of the space under a floor that is seen from behind', async () => {
    const sheet = box([-6, -0.01, -6], [6, 3, 6], { isInsideOut: true, isDoubleSided: true });
    const posts = [-4, -2, 0, 2, 4].flatMap((x) => [-3, 0, 3].map((z) => box([x, -2.4, z], [x + 0.4, -0.01, z + 0.4])));
    const pit = chamber(12, 12, { y: -2.4, height: 2.39, isOpen: true });
    const room = await level([sheet, ...pit, ...posts, box([-5, 0, -5], [-3, 1, -4]), box([3, 0, 4], [5, 2, 5])]);
    const upstairs = await redesigned(room, { table: { position: [0, 0.735, 0], yaw: 0, radius: 0.7 } });
    expect((await eyesOf(upstairs)).filter(({ y }) => y < 0)).toEqual([]);
  });

  test('visits each storey', async () => {
    expect(new Set((await eyesOf(await ROOMS.storeys())).map(({ y }) => Math.floor(y / 3.2)))).toEqual(new Set([0, 1]));
  });

  test.each(['plain', 'sky-box'])('opens on the houses, and not on the %s, on any screen', async (name) => {
    const room = await (ROOMS[name]?.() ?? level(AWKWARD_LEVELS[name]));
    const [opening] = (await room.planTour()).shots;
    const toTable = tableToWorld(room.arrangement.layout.tables[0]).invert();
    const { ahead, right, up } = axesOf(opening);
    for (const screen of [PHONE, DESKTOP]) {
      const focalLength = cameraViewFrom(opening, screen).lens.scale * Vector3.Distance(opening.eye, opening.target);
      const reaches = [
        [-18, -18],
        [-18, 17],
        [17, -18],
        [17, 17],
      ].flatMap(([x, z]) => {
        const offset = Vector3.TransformCoordinates(new Vector3(x, 2, z), toTable).subtract(opening.eye);
        const pixels = (axis) => Math.abs((focalLength * offset.dot(axis)) / offset.dot(ahead));
        return [(2 * pixels(right)) / screen.width, (2 * pixels(up)) / screen.height];
      });
      expect(Math.max(...reaches)).toBeLessThan(1);
      expect(Math.max(...reaches)).toBeGreaterThan(0.6);
    }
    if (name === 'sky-box') expect(inWorld(room, opening.eye).length()).toBeLessThan(60);
  });

  test('is the same each time, and is not studied again for another title', async () => {
    const [room, again] = [await ROOMS.flat(), await level(FLAT)];
    const { tour } = await room.arrangement.filled();
    expect((await again.arrangement.filled()).tour).toEqual(tour);
    const renamed = await redesigned(room, { title: 'Flat' });
    const regions = vi.spyOn((await renamed.arrangement.layout.survey()).roughFloor, 'regions');
    expect((await renamed.arrangement.filled()).tour).toEqual(tour);
    expect(regions).not.toHaveBeenCalled();
  });
});

describe('stops from the settings', () => {
  const view = (eye, target) => ({ eye, target });

  test('are kept, and the report names those in or behind a wall', async () => {
    const tour = [view([-3, 1.6, 2], [-4, 1, -3]), view([0, 1.6, -1], [4, 1, -1]), view([8, 1.4, 0], [3, 1.4, 0])];
    const room = await redesigned(await level(FLAT), { tour });
    expect((await eyesOf(room)).map((eye) => eye.asArray())).toEqual(
      tour.map(({ eye }) => eye.map((part) => expect.closeTo(part, 3))),
    );
    expect(room.assumed.filter((line) => line.startsWith('Tour stop')).map((line) => line.split('.')[0])).toEqual([
      'Tour stop 2 is inside a wall',
      'Tour stop 3 is behind a wall',
    ]);
  });

  test('are joined by a flight through the door, or by a dip if it is shut', async () => {
    const changes = {
      table: { position: [-4.5, 0.735, 1.5], yaw: 0, radius: 0.3 },
      tour: [view([-2, 1.6, -0.5], [2, 1.2, 2]), view([2, 1.6, -0.5], [5, 1.2, -2])],
    };
    const secondLeg = async (things) => (await film(await redesigned(await level(things), changes), [0, 1]))[1];
    const flown = await secondLeg(FLAT);
    expect(flown.every(({ shade }) => shade === 0)).toBe(true);
    expect(flown.find(({ eye }) => eye.x > 0).eye.z).toBeCloseTo(1.7, 0);
    const dipped = await secondLeg([...FLAT, box([-0.1, 0, 1.2], [0.1, 2.8, 2.2])]);
    expect(dipped.some(({ shade }) => shade > 0.9)).toBe(true);
  });
});

test('a camera that was forgotten outside a room is left out, and a good one is joined by chosen views', async () => {
  const document = await new NodeIO().readBinary(await glbOf(FLAT));
  for (const [name, translation] of Object.entries({ Camera: [0, 1.5, 9], Good: [3, 1.5, 2.5] })) {
    const node = document.createNode(name).setTranslation(translation).setCamera(document.createCamera());
    document.getRoot().getDefaultScene().addChild(node);
  }
  const room = await loadBytes(await new NodeIO().writeBinary(document));
  const eyes = await eyesOf(room);
  expect(room.assumed).toContain('The camera "Camera" is behind a wall, so the tour leaves it out.');
  expect(eyes.length).toBeGreaterThanOrEqual(4);
  expect(Vector3.Distance(eyes[1], new Vector3(3, 1.5, 2.5))).toBeLessThan(0.01);
  expect(eyes.every(({ z }) => z < 3)).toBe(true);
});

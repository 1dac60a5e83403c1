import { Vector3 } from '@babylonjs/core/pure.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { ROOM_IDS } from '../../../../src/rooms/names.ts';
import { plannedGround } from '../../../../src/rooms/walk/floor-plans.ts';
import { createGround, EYE_HEIGHT } from '../../../../src/rooms/walk/ground.ts';
import { levelDistance } from '../../../../src/rooms/walk/obstacles.ts';
import { spawnUnder } from '../../../../src/rooms/walk/spawn.ts';
import { beginVisit } from '../../../../src/rooms/walk/visit.ts';
import { AT_REST, createWalker } from '../../../../src/rooms/walk/walker.ts';
import { glbOf, turned } from '../blocks.ts';
import { loadBytes } from '../workshop.ts';
import { HOUSE, HOUSE_SETTINGS, UPSTAIRS } from './house.ts';

const AHEAD = { ...AT_REST, ahead: 1 };
const arranged = (room, more, tableIndex) =>
  room.arrangement.arrange({ settings: { ...HOUSE_SETTINGS, ...more } }, tableIndex);
const loadHouse = async (...more) => arranged(await loadBytes(await glbOf([...HOUSE, ...more])));

const house = await loadHouse();
const ground = createGround(await house.arrangement.layout.survey(), house.arrangement.layout.tables);
const walkerAt = (x, y, z, yaw = 0, on = ground) => createWalker(on, { feet: new Vector3(x, y, z), yaw, pitch: 0 });

/** Runs about at random, in frames from very short to very long, and checks every step that is taken. */
function roam(on, start, frames, check) {
  const generator = xoroshiro128plus(17);
  const random = () => uniformFloat64(generator);
  function step(from, by) {
    const to = on.step(from, by);
    check(from, to);
    return to;
  }
  const walker = createWalker({ ...on, step }, { ...start, pitch: 0 });
  for (let frame = 0; frame < frames; frame++) {
    walker.look((random() - 0.5) * 3, 0);
    walker.advance(random() ** 2 * 1.5, { ...AHEAD, right: random() - 0.5, isRunning: random() < 0.7 });
  }
}

test('a random walk through two storeys never leaves the floor, drops off an edge or passes anything', () => {
  const faults = [];
  const storeys = new Set();
  const isIn = ({ x, y, z }, { min, max }) =>
    x > min[0] && x < max[0] && z > min[2] && z < max[2] && y + 0.4 < max[1] && y + EYE_HEIGHT > min[1];
  const isOn = ({ x, y, z }, { min, max }) =>
    x >= min[0] && x <= max[0] && z >= min[2] && z <= max[2] && Math.abs(y - max[1]) < 0.01;
  function check(from, to) {
    storeys.add(Math.round(to.y));
    if (!HOUSE.some((each) => isOn(to, each))) faults.push(`in the air at ${to}`);
    if (HOUSE.some((each) => isIn(to, each))) faults.push(`inside something at ${to}`);
    if (Math.abs(to.y - from.y) > 0.4) faults.push(`fell at ${to}`);
    if (from.x * to.x < 0 && to.y < 1 && !(to.z > 2 && to.z < 2.9)) faults.push(`through the wall at ${to}`);
    for (const { at } of ground.tables)
      if (Math.abs(at.y - 0.735 - to.y) < 1 && levelDistance(at, to) < 0.9) faults.push(`in a table at ${to}`);
  }
  for (const feet of [new Vector3(-3, 0, 2), new Vector3(5.4, 1.5, 1.6), new Vector3(1, UPSTAIRS, -3)])
    roam(ground, { feet, yaw: 0 }, 90, check);
  expect(faults).toEqual([]);
  expect([...storeys].sort()).toEqual([0, 1, 2, 3]);
});

test('stairs are climbed with an eye that rises more smoothly than the treads, and comes to rest', () => {
  const walker = walkerAt(5.4, 0, 4.2);
  const rises = Array.from({ length: 180 }, () => {
    const before = walker.eye().y;
    walker.advance(1 / 60, AHEAD);
    return walker.eye().y - before;
  });
  expect(Math.max(...rises)).toBeLessThan(0.06);
  expect(Math.min(...rises)).toBeGreaterThanOrEqual(0);
  expect(walker.advance(1, AT_REST)).toBe(false);
  expect(walker.eye().y).toBeCloseTo(UPSTAIRS + EYE_HEIGHT, 2);
});

test('a second of walking goes as far at any frame rate, and no farther on a slant', () => {
  const distances = [
    [120, AHEAD],
    [2, AHEAD],
    [30, { ...AHEAD, right: 1 }],
  ].map(([rate, intent]) => {
    const walker = walkerAt(1, 0, 4);
    for (let frame = 0; frame < rate; frame++) walker.advance(1 / rate, intent);
    return levelDistance(walker.stance().feet, new Vector3(1, 0, 4));
  });
  for (const distance of distances) expect(distance).toBeCloseTo(2, 1);
});

test('the guide leads from one table to the next, through the door and up the stairs', async () => {
  const visit = await beginVisit(await arranged(house, {}, 1), 0, () => {});
  const walker = visit.walker();
  expect([visit.tableInReach(undefined, true), visit.tableInReach(undefined, false)]).toEqual([0, undefined]);
  expect(visit.guide.metres()).toBeGreaterThan(18);
  for (let frame = 0; frame < 400 && visit.tableInReach(undefined, false) === undefined; frame++) {
    const { feet, yaw } = walker.stance();
    const mark = visit.guide.mark();
    walker.look(yaw - Math.atan2(feet.x - mark.x, feet.z - mark.z), 0);
    walker.advance(0.1, AHEAD);
    await visit.guide.update(walker.stance().feet);
  }
  expect(visit.tableInReach(undefined, false)).toBe(1);
});

test('a walker who is sent to a table gets there, round another that stands in the way', async () => {
  const visit = await beginVisit(await arranged(house, {}, 1), { feet: new Vector3(-4.6, 0, -3), yaw: 0 }, () => {});
  await visit.goTo('table', undefined, false);
  for (let frame = 0; frame < 40 && visit.walker().advance(1, AT_REST); frame++);
  expect(visit.tableInReach(undefined, false)).toBe(1);
});

test('the spawn point is the settings’, or the model’s, or one that sees the table from its own floor', async () => {
  const chosen = await house.arrangement.spawn();
  expect(chosen.feet.y).toBeCloseTo(0);
  expect(levelDistance(chosen.feet, ground.tables[0].at)).toBeGreaterThan(3.5);
  expect(ground.isInSight(chosen.feet.add(new Vector3(0, EYE_HEIGHT, 0)), ground.tables[0].at)).toBe(true);

  const marked = await loadHouse({ name: 'playerstart.001', translation: [3, 4, -3], rotation: turned(1) });
  const spawnIn = async (room) => {
    const { feet, yaw } = await room.arrangement.spawn();
    return [...feet.asArray(), yaw].map((value) => Math.round(value * 10) / 10 + 0);
  };
  expect(await spawnIn(marked)).toEqual([3, UPSTAIRS, -3, 1]);
  expect(await spawnIn(await arranged(marked, { spawn: { position: [2, 0, -3], yaw: 2 } }))).toEqual([2, 0, -3, 2]);
  const inTheVoid = await arranged(house, { spawn: { position: [50, 0, 0], yaw: 2 } });
  expect(await spawnIn(inTheVoid)).toEqual(await spawnIn(house));
});

test('a camera gives the spawn point under it, if there is a floor there', async () => {
  const { layout } = house.arrangement;
  const { feet, yaw } = await spawnUnder(layout, new Vector3(2, 5, -3), new Vector3(0, 4, -3));
  expect([feet.y, yaw]).toEqual([expect.closeTo(UPSTAIRS), expect.closeTo(Math.PI / 2)]);
  expect(await spawnUnder(layout, new Vector3(40, 2, 0), Vector3.Zero())).toBeUndefined();
});

test('a table with no floor near it, in a room with no spawn point, cannot be walked from', async () => {
  const afloat = await arranged(house, { table: { position: [40, 9, 0], yaw: 0, radius: 0.7 } });
  await expect(beginVisit(afloat, 'spawn', () => {})).rejects.toThrow(/no floor/);
});

test.each(ROOM_IDS)('in the %s, a walker starts on free floor and keeps to it', async (id) => {
  const planned = plannedGround(id);
  const spawn = await planned.spawn();
  const { floor, isFree, beside, tables } = planned.ground;
  const isAllowed = (feet) => isFree(feet) && levelDistance(floor.nearest(feet), feet) < 1e-6;
  const places = [spawn.feet, beside(tables[0])];
  roam(planned.ground, spawn, 30, (_, to) => places.push(to));
  expect(places.filter((feet) => !isAllowed(feet))).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { Vector3 } from '@babylonjs/core/pure.js';
import { instance, meshopt, quantize } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_ROOMS, loadBuiltInRoom } from '../../../src/rooms/built-in.ts';
import { EYE } from '../../../src/stage/camera.ts';
import { findNode } from '../../../src/stage/gltf.ts';
import { rewritten } from '../../e2e/support/exports.ts';
import { fileAt, loadBytes, loadFiles, STARTER, workshop } from './workshop.ts';

const BLENDER = 'tests/fixtures/blender';
const starterWith = async (change) => loadBytes(await rewritten(readFileSync(STARTER), change));
const near = (vector) => vector.asArray().map((part) => expect.closeTo(part, 2));
const blenderRoom = () =>
  loadFiles(...['room.gltf', 'room.bin', 'src.png'].map((name) => fileAt(`${BLENDER}/${name}`)));

describe.each([
  ['the starter', () => loadFiles(fileAt(STARTER))],
  ['Blender 3.4’s .gltf of it, with names such as tableanchor.001', blenderRoom],
  ['the starter, quantized', () => starterWith((document) => document.transform(quantize()))],
  [
    'the starter under meshopt',
    () => starterWith((document) => document.transform(meshopt({ encoder: MeshoptEncoder }))),
  ],
])('%s', (_, load) => {
  test('leaves nothing to be assumed', async () => {
    const { room, title, byline, stops, assumed } = await load();
    expect(assumed).toEqual([]);
    expect([title, byline]).toEqual(['The Starter Room', 'by you']);
    expect(room.anchor.position.asArray()).toEqual(near(new Vector3(0, 0.735, 0)));
    expect(room.anchor.scaling.x).toBeCloseTo(0.7);
    expect(room.seat.eye.asArray()).toEqual(near(EYE));
    expect(room.container.lights.filter(({ parent }) => parent)).toHaveLength(3);
    expect(stops.map(({ caption }) => caption.split(' ')[0])).toEqual(['Each', 'Animations', 'The']);
    const [{ eye, target }] = stops;
    expect(eye.asArray()).toEqual(near(new Vector3(3.4, 1.6, 3.6)));
    expect(target.subtract(eye).normalize().asArray()).toEqual(near(new Vector3(-3.4, -1.8, -4.4).normalize()));
  });
});

test('the record of a .gltf holds its side files', async () => {
  expect([...(await blenderRoom()).files.keys()]).toEqual(['room.gltf', 'room.bin', 'src.png']);
});

test('an animation follows the time, and loops', async () => {
  const { room } = await loadFiles(fileAt(STARTER));
  const yawAt = (seconds) => {
    room.pose(seconds);
    return findNode(room.container, 'Orrery').rotationQuaternion.toEulerAngles().y;
  };
  expect([0, 1.5, 13.5].map(yawAt)).toEqual([0, Math.PI / 4, Math.PI / 4].map((yaw) => expect.closeTo(yaw, 3)));
});

test('copies count as triangles, and not as draw calls', async () => {
  const { costs } = await loadFiles(fileAt(STARTER));
  const copy = (document, named) => {
    for (let x = 1; x <= 5; x++)
      document
        .getRoot()
        .getDefaultScene()
        .addChild(document.createNode().setMesh(named('Floor').getMesh()).setTranslation([x, 0, 0]));
  };
  const linked = await starterWith(copy);
  const instanced = await starterWith((document, named) => {
    copy(document, named);
    document.getRoot().listAnimations()[0].dispose();
    return document.transform(instance());
  });
  expect(instanced.room.container.meshes.map((mesh) => mesh.thinInstanceCount)).toContain(6);
  for (const room of [linked, instanced]) expect(room.costs).toEqual({ ...costs, triangles: costs.triangles + 10 });
});

test('a tipped and stretched anchor still holds the table level', async () => {
  const { room } = await starterWith((_, named) =>
    named('TableAnchor').setScale([-2, 5, 1]).setRotation([0.1, 0, 0, 0.995]),
  );
  expect(room.anchor.scaling.asArray()).toEqual(near(new Vector3(2, 2, 2)));
  expect(room.anchor.rotationQuaternion.toEulerAngles().asArray()).toEqual(near(Vector3.Zero()));
});

test('a light’s units do not matter, and `exposure` does', async () => {
  const brightness = async (factor, extras = {}) => {
    const { room } = await starterWith((document, named) => {
      named('TableAnchor').setExtras(extras);
      for (const node of document.getRoot().listNodes()) {
        const light = node.getExtension('KHR_lights_punctual');
        light?.setIntensity(light.getIntensity() * factor);
      }
    });
    return room.container.lights[0].intensity;
  };
  const usual = await brightness(1);
  expect(await brightness(1 / 683)).toBeCloseTo(usual);
  expect(await brightness(1, { Exposure: '2' })).toBeCloseTo(usual * 2);
});

test('cameras without the names make the tour', async () => {
  const { stops, assumed } = await starterWith((_, named) =>
    [1, 2, 3].map((n) => named(`TourStop${n}`).setName(`Camera.00${n}`)),
  );
  expect(stops).toHaveLength(3);
  expect(assumed).toEqual(["No TourStop: the tour visits the file's 3 cameras."]);
});

describe('a file with none of the names', () => {
  const unmarked = (change) => rewritten(readFileSync(`${BLENDER}/unmarked.glb`), change).then(loadBytes);

  test('gets a table on its floor, and a lamp, and is told so', async () => {
    const { room, assumed, title } = await loadFiles(fileAt(`${BLENDER}/unmarked.glb`));
    expect(title).toBe('unmarked');
    expect(room.anchor.position.y).toBeCloseTo(0.74, 1);
    expect(room.anchor.getChildMeshes().map(({ name }) => name)).toContain('leather');
    expect(room.container.lights.some((light) => light.isEnabled())).toBe(true);
    expect(assumed.map((line) => line.split(':')[0])).toEqual([
      'No TableAnchor',
      'No PlayerCamera',
      'No TourStop',
      'No lights',
      'No title',
    ]);
  });

  test('has its table stand clear of what is in the middle', async () => {
    const { room } = await unmarked((_, named) => named('Plinth').setTranslation([0, 0, 1]));
    const { x, z } = room.anchor.position;
    expect(Math.hypot(x, z - 1)).toBeGreaterThan(1.1);
  });

  test.each([0.01, 100])('is framed alike at a scale of %s', async (scale) => {
    const { reach, room, arrangement } = await unmarked((document) => {
      const scene = document.getRoot().getDefaultScene();
      const all = document.createNode().setScale([scale, scale, scale]).setTranslation([500, -20, 0]);
      for (const node of scene.listChildren()) all.addChild(node);
      scene.addChild(all);
    });
    expect(reach).toBeGreaterThan(3);
    expect(reach).toBeLessThan(9);
    expect(arrangement.layout.frame.metresPerUnit).toBe(1 / scale);
    expect((room.anchor.position.y + 20 / scale) / room.anchor.scaling.x).toBeCloseTo(1.05, 1);
  });
});

test('a room leaves nothing in the scene once it is disposed of', async () => {
  const { container } = (await loadFiles(fileAt(`${BLENDER}/unmarked.glb`))).room;
  const { scene } = container;
  container.addAllToScene();
  expect(scene.meshes.length).toBeGreaterThan(10);
  container.dispose();
  expect([scene.meshes, scene.transformNodes, scene.lights, scene.geometries].map(({ length }) => length)).toEqual([
    0, 0, 0, 0,
  ]);
  expect(scene.textures.filter((texture) => texture !== scene.environmentBRDFTexture)).toHaveLength(0);
});

test.each(BUILT_IN_ROOMS)('$id is well within the phone budget', async (builtIn) => {
  const { costs } = await loadBuiltInRoom(builtIn, workshop());
  expect(costs.triangles).toBeGreaterThan(5000);
  expect(costs.triangles).toBeLessThan(50_000);
  expect(costs.drawCalls).toBeLessThan(12);
});

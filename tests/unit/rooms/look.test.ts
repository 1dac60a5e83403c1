import { readFileSync } from 'node:fs';
import { PBRMaterial, TargetCamera, Vector3 } from '@babylonjs/core/pure.js';
import { KHRLightsPunctual, KHRMaterialsEmissiveStrength, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { meshopt } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, test } from 'vitest';
import { createFader } from '../../../src/rooms/look/fader.ts';
import { findNode } from '../../../src/stage/gltf.ts';
import { rewritten } from '../../e2e/support/exports.ts';
import { hdrOf } from '../../e2e/support/panorama.ts';
import { box, chamber, glbOf } from './blocks.ts';
import { fileAt, loadBytes, loadFiles, STARTER } from './workshop.ts';

const ANCHOR = { name: 'TableAnchor', translation: [0, 0.74, 0], scale: 0.7 };
const YARD = [ANCHOR, box([-6, -0.2, -6], [6, 0, 6], { name: 'floor' }), box([2, 0, 2], [3, 2, 3], { name: 'post' })];
const HALL = [ANCHOR, ...chamber(8, 8)];

const load = async (things, change = () => {}) => loadBytes(await rewritten(await glbOf(things), change));
const materialsOf = (document) => document.getRoot().listMaterials();
const materialAt = (node) => node.getMesh().listPrimitives()[0].getMaterial();
const lightsOn = ({ room }) => room.container.lights.filter((light) => light.isEnabled());
const lightNamed = (loaded, wanted) => lightsOn(loaded).find(({ name }) => name === wanted);
const castersOf = (light) =>
  light
    .getShadowGenerator()
    .getShadowMap()
    .renderList.map(({ name }) => name);
const withLight = ({ arrangement: { arrange, design } }, light, environment) =>
  arrange({ settings: { ...design.settings, light }, environment });

function addLamp(document, intensity) {
  const lamp = document.createExtension(KHRLightsPunctual).createLight().setType('point').setIntensity(intensity);
  const node = document.createNode('Lamp').setTranslation([1, 2.4, 0]).setExtension('KHR_lights_punctual', lamp);
  document.getRoot().getDefaultScene().addChild(node);
}

/** Puts the room on show, and returns what begins a frame that looks down on a point. */
function show({ room }) {
  const { scene } = room.container;
  room.container.addAllToScene();
  room.enter(() => {});
  scene.activeCamera = new TargetCamera('eye', Vector3.Zero(), scene);
  return (x, z) => {
    scene.activeCamera.position.set(x, 4, z + 1);
    scene.activeCamera.setTarget(new Vector3(x, 0, z));
    scene.onBeforeRenderObservable.notifyObservers(scene);
  };
}

describe('what is chosen for a model', () => {
  const unlit = (document) => {
    const extension = document.createExtension(KHRMaterialsUnlit);
    for (const each of materialsOf(document)) each.setExtension('KHR_materials_unlit', extension.createUnlit());
  };
  const neon = (document, named) => {
    const strength = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
    materialAt(named('post'))
      .setEmissiveFactor([1, 0, 0])
      .setExtension('KHR_materials_emissive_strength', strength.setEmissiveStrength(20));
  };

  test.each([
    ['a yard', YARD, undefined, { sky: 'day', shadows: true, bloom: 0 }, ['sun']],
    ['a dark hall', HALL, undefined, { shadows: true }, ['sun', 'overhead']],
    ['a yard with a lamp', YARD, (document) => addLamp(document, 50), { sky: 'sunset' }, ['sun', 'lamp']],
    ['an unlit yard', YARD, unlit, { sky: 'day', shadows: false }, []],
    ['a yard with neon', YARD, neon, { bloom: 0.3 }, ['sun']],
  ])('%s', async (_, things, change, light, lights) => {
    const loaded = await load(things, change);
    expect((await loaded.arrangement.filled()).light).toMatchObject(light);
    expect(lightsOn(loaded).map(({ name }) => name)).toEqual(lights);
  });
});

test('a lamp shines alike, however absurd its intensity', async () => {
  const shone = [];
  for (const intensity of [1e-4, 50, 1e9]) {
    const loaded = await load(HALL, (document) => addLamp(document, intensity));
    show(loaded)(0, 0);
    shone.push(lightNamed(loaded, 'lamp').intensity);
  }
  expect(shone[0]).toBeGreaterThan(1);
  expect(shone).toEqual(shone.map(() => expect.closeTo(shone[0], 3)));
});

test('the lamp nearest to the camera is on, wherever it goes', async () => {
  const loaded = await loadFiles(fileAt('tests/fixtures/rooms/nine-lamps.glb'));
  const lookAt = show(loaded);
  const shining = () =>
    lightsOn(loaded).flatMap(({ name, intensity, position }) => (name === 'lamp' && intensity ? [position.z] : []));
  for (const z of [0, -32, -16, 0]) {
    lookAt(0, z);
    expect(shining()).toContain(z);
    expect(shining()).toHaveLength(7);
  }
});

test('a lamp fades out before another takes its place, and two that matter alike do not take turns', () => {
  const fade = createFader(1);
  const held = (a, b, step) => fade(new Map(Object.entries({ a, b })), step)[0];
  expect(held(2, 1, 2)).toEqual({ item: 'a', level: 1 });
  expect(held(1, 1.1, 1)).toEqual({ item: 'a', level: 1 });
  expect(held(1, 2, 0.75)).toEqual({ item: 'a', level: 0.25 });
  expect(held(1, 2, 0.75)).toEqual({ item: 'b', level: 0.5 });
});

describe('shadows', () => {
  test('are cast by what is solid and by the table, and not by glass or a beam of light', async () => {
    const things = [
      box([4, 0, 0], [4.1, 2, 1], { name: 'pane', alpha: 0.3 }),
      box([-4, 0, 0], [-3, 2, 1], { name: 'beam', alpha: 0.9 }),
    ];
    const loaded = await load([...YARD.slice(1), ...things], (document, named) =>
      materialAt(named('beam')).setExtension(
        'KHR_materials_unlit',
        document.createExtension(KHRMaterialsUnlit).createUnlit(),
      ),
    );
    const casters = castersOf(lightNamed(loaded, 'sun'));
    expect(casters).toEqual(expect.arrayContaining(['floor', 'post', 'leather']));
    expect(casters.filter((name) => ['pane', 'beam'].includes(name))).toEqual([]);
  });

  test('of a heavy model come with its second frame, and need no other shaders', async () => {
    const loaded = await load(YARD, (_, named) => {
      const indices = named('post').getMesh().listPrimitives()[0].getIndices();
      indices.setArray(Uint16Array.from({ length: 3 * 150_000 }, (_, at) => (at < 36 ? indices.getScalar(at) : 0)));
    });
    show(loaded);
    const sun = lightNamed(loaded, 'sun');
    expect(castersOf(sun), 'with none, the engine leaves shadows out of its shaders').toHaveLength(1);
    sun.getScene().onAfterRenderObservable.notifyObservers();
    expect(castersOf(sun)).toEqual(expect.arrayContaining(['floor', 'post']));
  });
});

test('what is marked as blended, but hides all behind it, is drawn as solid', async () => {
  const { room } = await load([...YARD, box([4, 0, 0], [4.1, 2, 1], { name: 'pane', alpha: 0.9 })], (document) => {
    for (const each of materialsOf(document)) each.setAlphaMode('BLEND');
  });
  expect(['post', 'pane'].map((name) => findNode(room.container, name).material.transparencyMode)).toEqual([
    PBRMaterial.MATERIAL_OPAQUE,
    PBRMaterial.MATERIAL_ALPHABLEND,
  ]);
});

test('of clips that move the same thing only the idle plays, along with those that move others', async () => {
  const { room, found } = await load([...YARD, box([4, 0, 0], [5, 1, 1], { name: 'crate' })], (document, named) => {
    const keys = (type, values) => document.createAccessor().setType(type).setArray(new Float32Array(values));
    const grow = (name, node, size) => {
      const sampler = document.createAnimationSampler().setInput(keys('SCALAR', [0, 2]));
      sampler.setOutput(keys('VEC3', [1, 1, 1, size, size, size]));
      const channel = document.createAnimationChannel().setTargetNode(named(node)).setTargetPath('scale');
      document.createAnimation(name).addSampler(sampler).addChannel(channel.setSampler(sampler));
    };
    grow('Run', 'post', 5);
    grow('Idle', 'post', 3);
    grow('Fall', 'post', 9);
    grow('Swell', 'crate', 7);
  });
  room.pose(1);
  expect(['post', 'crate'].map((name) => findNode(room.container, name).scaling.x)).toEqual([2, 4]);
  expect(found).toContain('2 animations, played in a loop.');
});

test('Khronos’s name for meshopt loads as the older one does', async () => {
  const packed = await rewritten(readFileSync(STARTER), (document) =>
    document.transform(meshopt({ encoder: MeshoptEncoder })),
  );
  const renamed = Buffer.from(packed).toString('latin1').replaceAll('EXT_meshopt', 'KHR_meshopt');
  const { room, assumed } = await loadBytes(Buffer.from(renamed, 'latin1'));
  expect(assumed).toEqual([]);
  expect(findNode(room.container, 'Floor').getHierarchyBoundingVectors().max.x).toBeGreaterThan(2);
});

describe('an environment map', () => {
  // A sun that is a quarter of the way across, and 45 degrees up.
  const sunny = (gain) => (across, down) =>
    (Math.hypot(2 * (across - 0.25), down - 0.25) < 0.03 ? [900, 900, 900] : [0.5, 0.6, 1]).map((part) => part * gain);
  const under = async (bytes) => withLight(await load(YARD), { environment: 'sky.hdr' }, bytes);

  test('gives the sun its place, whatever its scale', async () => {
    const [dim, bright] = [await under(hdrOf(sunny(1 / 64))), await under(hdrOf(sunny(64), { isPacked: false }))];
    expect(dim.found).toContain('sky.hdr is the sky.');
    const suns = [dim, bright].map((loaded) => lightNamed(loaded, 'sun'));
    expect(suns[0].direction.asArray()).toEqual(
      [Math.SQRT1_2, -Math.SQRT1_2, 0].map((part) => expect.closeTo(part, 1)),
    );
    expect(suns[0].diffuse.r).toBeGreaterThan(2);
    expect(suns[1].diffuse.r).toBeCloseTo(suns[0].diffuse.r);
  });

  test.each([
    ['is square', hdrOf(sunny(1), { width: 48 }), 'It is 48 by 48, and a panorama is twice as wide'],
    ['ends within a row', hdrOf(sunny(1)).subarray(0, -1000), 'It is damaged'],
    ['lacks its last row', hdrOf(sunny(1)).subarray(0, -392), 'It is damaged'],
    ['is unpacked and cut short', hdrOf(sunny(1), { isPacked: false }).subarray(0, -1000), 'It is cut short'],
    [
      'is too wide',
      Buffer.from('#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4096 +X 8192\n'.padEnd(200, '.')),
      'the limit for .hdr is 4096',
    ],
    ['is text', Buffer.from('<html>'), 'is not an .hdr, .jpg, .png or .webp'],
  ])('that %s is named, and the room opens under one of the game’s skies', async (_, bytes, cause) => {
    const loaded = await under(bytes);
    expect(loaded.assumed.find((line) => line.startsWith('sky.hdr cannot be the sky'))).toContain(cause);
    expect(lightNamed(loaded, 'sun')).toBeDefined();
  });
});

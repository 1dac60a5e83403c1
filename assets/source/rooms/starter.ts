import { Document, type Material, type Node, NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { mat4, quat } from 'gl-matrix';
import { times } from '../../../src/play/lists.ts';
import { EYE } from '../../../src/stage/camera.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR, TURNTABLE } from '../../../src/stage/room.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, pair, place, rgb, type Shape, TURN, warp } from '../kit/shape.ts';
import { arc, ball, lathe, normalsOf, surface } from '../kit/solids.ts';
import { CHAIR, chair, shade, sideTable } from './furniture.ts';
import { box, chairFrame, sector, turned } from './scenery.ts';
import { brasswork, FLOOR, feltLayers, pedestal, rail, woodwork } from './table.ts';

/** The felt's radius. The file is in metres, with its floor at zero. */
const METRES = 0.7;
const [HALF, HEIGHT] = [4.6, 4.2];
const BACK = -3.1;
const LAMP: Triple = [2.5, 0, -1.3];
const ORRERY: Triple = [-2.5, -0.05, -1.3];

const inMetres = ([x, y, z]: Triple): [number, number, number] => [x * METRES, (y - FLOOR) * METRES, z * METRES];
const linear = (hex: number): [number, number, number] => {
  const [red, green, blue] = rgb(hex);
  return [red ** 2.2, green ** 2.2, blue ** 2.2];
};

function walls(): { plaster: Shape; panels: Shape } {
  const plaster = surface(1, 1, (across, up) => [(2 * across - 1) * HALF, FLOOR + up * HEIGHT, 0]);
  const panels = join(
    place(box(2 * HALF, 0.07, 0.16), { at: [0, FLOOR + 0.95, 0] }),
    place(box(2 * HALF, 0.95, 0.06), { at: [0, FLOOR, 0] }),
    ...times(9, (index) => place(box(0.78, 0.6, 0.12), { at: [index - 4, FLOOR + 0.2, 0] })),
  );
  const onThreeSides = (shape: Shape): Shape =>
    join(place(shape, { at: [0, 0, BACK] }), pair(place(shape, { at: [HALF, 0, BACK + HALF], turn: [0, -90, 0] })));
  return { plaster: onThreeSides(plaster), panels: onThreeSides(panels) };
}

/** An ordinary PBR room to open in Blender, with every name and custom property that the game reads. */
export function starter(): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene('Starter');
  const lights = document.createExtension(KHRLightsPunctual);
  const accessor = (
    type: 'SCALAR' | 'VEC3' | 'VEC4',
    array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
  ): ReturnType<Document['createAccessor']> =>
    document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const material = (name: string, hex: number, roughness: number, metal = 0): Material =>
    document
      .createMaterial(name)
      .setBaseColorFactor([...linear(hex), 1])
      .setRoughnessFactor(roughness)
      .setMetallicFactor(metal);

  function add(name: string, at: Triple = [0, FLOOR, 0]): Node {
    const node = document.createNode(name).setTranslation(inMetres(at));
    scene.addChild(node);
    return node;
  }

  /** Its shapes are given about `at`. */
  function model(name: string, at: Triple, ...surfaces: readonly (readonly [Shape, Material])[]): Node {
    const mesh = document.createMesh(name);
    for (const [shape, finish] of surfaces) {
      const { vertices, faces } = warp(shape, ([x, y, z]) => [x * METRES, y * METRES, z * METRES]);
      // A vertex that no face uses has no normal of its own.
      const normals = normalsOf(shape).flatMap((normal) => (Math.hypot(...normal) ? [...normal] : [0, 1, 0]));
      const primitive = document
        .createPrimitive()
        .setMaterial(finish)
        .setAttribute('POSITION', accessor('VEC3', Float32Array.from(vertices.flatMap((vertex) => vertex.at))))
        .setAttribute('NORMAL', accessor('VEC3', Float32Array.from(normals)))
        .setIndices(accessor('SCALAR', Uint16Array.from(faces)));
      mesh.addPrimitive(primitive);
    }
    return add(name, at).setMesh(mesh);
  }

  function camera(name: string, at: Triple, target: Triple): Node {
    const [x = 0, y = 0, z = 0, w = 1] = mat4.getRotation(
      quat.create(),
      mat4.targetTo(mat4.create(), at, target, [0, 1, 0]),
    );
    const lens = document
      .createCamera(name)
      .setYFov(0.7)
      .setAspectRatio(16 / 9)
      .setZNear(0.1)
      .setZFar(100);
    return add(name, at).setRotation([x, y, z, w]).setCamera(lens);
  }

  function light(name: string, at: Triple, hex: number, candela: number): void {
    const bulb = lights.createLight(name).setType('point').setColor(linear(hex)).setIntensity(candela);
    add(name, at).setExtension(KHRLightsPunctual.EXTENSION_NAME, bulb);
  }

  const [wood, brass] = [material('Wood', PALETTE.mahogany, 0.4), material('Brass', PALETTE.brass, 0.3, 1)];
  const leather = material('Leather', PALETTE.oxblood, 0.5);
  const middle: Triple = [0, 0, 0];
  const [{ cloth, border }, { plaster, panels }, seat, stand] = [feltLayers(), walls(), chair(), sideTable()];
  const floor = surface(1, 1, (across, up) => [(2 * across - 1) * HALF, FLOOR, BACK + 2 * HALF * (1 - up)]);
  const hoop = lathe(arc([0.3, 0], [0.012, 0.02], -180, 180, 5), 28);

  add(TABLE_ANCHOR, middle)
    .setScale([METRES, METRES, METRES])
    .setExtras({ title: 'The Starter Room', byline: 'by you', background: '#14161a', exposure: 1 });
  model(
    TURNTABLE,
    middle,
    [cloth, material('Felt', PALETTE.felt, 1)],
    [rail(), leather],
    [woodwork(), wood],
    [join(brasswork(), border), brass],
  );
  model('Pedestal', middle, [pedestal(), wood]);
  model(
    'Chair',
    middle,
    [join(place(seat.leather, { at: CHAIR }), chairFrame()), leather],
    [place(seat.brass, { at: CHAIR }), brass],
  );
  model('Floor', middle, [floor, material('Boards', 0x6a4c36, 0.55)]);
  model(
    'Rug',
    middle,
    [sector([0, 360], [0, 2.2], FLOOR + 0.01, 48, 1), material('Wool', 0x2c3c58, 1)],
    [sector([0, 360], [2.2, 2.26], FLOOR + 0.01, 48, 1), brass],
  );
  model('Walls', middle, [plaster, material('Plaster', 0xb8ad98, 0.9)], [panels, material('Paint', 0x35524e, 0.6)]);
  const paper = material('Shade', 0x000000, 1).setEmissiveFactor(linear(PALETTE.flame));
  model(
    'Lamp',
    LAMP,
    [stand.wood, wood],
    [stand.brass, brass],
    [place(shade(0.19, 0.11, 0.2, 10), { at: [0, -0.04, 0] }), paper],
  );
  model(
    'Plinth',
    [ORRERY[0], FLOOR, ORRERY[2]],
    [
      turned(20, [0.32, 0], [0.32, 0.1], [0.2, 0.14], [0.2, 0.6], [0.28, 0.68], [0, 0.68]),
      material('Marble', 0xd8d4cc, 0.35),
    ],
  );
  const orrery = model('Orrery', ORRERY, [
    join(ball(0.09, 14), ...[25, 90, 140].map((tilt) => place(hoop, { turn: [tilt, tilt, 0] }))),
    brass,
  ]);

  const quarters = times(5, (quarter) => [0, Math.sin((quarter * TURN) / 8), 0, Math.cos((quarter * TURN) / 8)]);
  const spin = document
    .createAnimationSampler()
    .setInput(accessor('SCALAR', Float32Array.of(0, 3, 6, 9, 12)))
    .setOutput(accessor('VEC4', Float32Array.from(quarters.flat())));
  const channel = document.createAnimationChannel().setTargetNode(orrery).setTargetPath('rotation').setSampler(spin);
  document.createAnimation('Spin').addSampler(spin).addChannel(channel);

  light('TableLight', [0, 2.1, 0.35], 0xffecd0, 2400);
  light('LampLight', [LAMP[0], 0.35, LAMP[2]], 0xffc88c, 600);
  light('WindowLight', [-3.2, 1.2, -0.4], 0xa8c8ff, 900);
  camera('PlayerCamera', EYE.asArray(), middle);
  camera('TourStop1', [3.4, 1.6, 3.6], [0, -0.2, -0.8]).setExtras({
    caption: 'Each camera named TourStop is a stop on the tour.',
  });
  camera('TourStop2', [-1.3, 0.5, 0.6], ORRERY).setExtras({ caption: 'Animations play in a loop.' });
  camera('TourStop3', [-1.2, 0.8, 2], [0.3, 0.2, -1]).setExtras({
    caption: 'The game lays its props on the TableAnchor.',
  });

  document.getRoot().setDefaultScene(scene);
  return new NodeIO().registerExtensions([KHRLightsPunctual]).writeBinary(document);
}

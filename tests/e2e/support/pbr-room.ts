import { Document, NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';

const CYAN_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12Ng+P8fAAMBAf9nMb2KAAAAAElFTkSuQmCC';

/** Tone mapping takes a bright colour a little towards white. */
export const isPureGreen = ([red, green, blue]) => green > 120 && red < 60 && blue < 16;

/**
 * A room as a designer might export it: far from the origin, small, and turned. Its floor's texture is cyan and its one
 * lamp is yellow, so pure green on screen is this room's material under this room's light. The texture has no red, and so as an
 * occlusion map it keeps the sky's light off.
 */
export function pbrRoom() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const corners = [-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9];
  const paint = document.createTexture().setMimeType('image/png').setImage(Buffer.from(CYAN_PNG, 'base64'));
  const floor = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(corners)))
    .setAttribute('NORMAL', accessor('VEC3', new Float32Array(corners.map((_, index) => Number(index % 3 === 1)))))
    .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array([0, 0, 0, 1, 1, 1, 1, 0])))
    .setIndices(accessor('SCALAR', new Uint16Array([0, 1, 2, 0, 2, 3])))
    .setMaterial(
      document
        .createMaterial('Plaster')
        .setBaseColorTexture(paint)
        .setOcclusionTexture(paint)
        .setMetallicFactor(0)
        .setRoughnessFactor(0.9),
    );
  const lamp = document.createExtension(KHRLightsPunctual).createLight().setType('directional');
  lamp.setColor([1, 1, 0]).setIntensity(2.5);
  const turn = (axis, radians) => [...axis.map((part) => part * Math.sin(radians / 2)), Math.cos(radians / 2)];

  const room = document.createNode('Room').setTranslation([40, 3, -25]).setScale([0.4, 0.4, 0.4]);
  room
    .setRotation(turn([0, 1, 0], 2.1))
    .addChild(document.createNode('TableAnchor.001').setTranslation([1, 0.5, -2]))
    .addChild(document.createNode('Floor').setMesh(document.createMesh().addPrimitive(floor)))
    .addChild(
      document
        .createNode('Lamp')
        .setRotation(turn([1, 0, 0], -Math.PI / 2))
        .setExtension('KHR_lights_punctual', lamp),
    );
  document.getRoot().setDefaultScene(document.createScene().addChild(room));
  return new NodeIO().registerExtensions([KHRLightsPunctual]).writeBinary(document);
}

import { type TransformNode, Vector4 } from '@babylonjs/core/pure.js';
import { createOverlayMesh } from './overlay-mesh.ts';

const SHADER = {
  attributes: ['position'],
  uniforms: ['wash'],
  vertexSource: `
attribute vec3 position;
void main() { gl_Position = vec4(position, 1.0); }`,
  fragmentSource: `
uniform vec4 wash;
void main() { gl_FragColor = wash; }`,
};

/** One colour over the whole room, under the HUD. It is for a designer's room, whose materials the game does not light. */
export interface Veil {
  /** Premultiplied. */
  show(wash: readonly [number, number, number, number]): void;
  dispose(): void;
}

export function createVeil(table: TransformNode): Veil {
  const { mesh, material, setShown } = createOverlayMesh('veil', table, SHADER, 1);
  mesh.setVerticesData('position', [-1, -1, -1, 3, -1, -1, -1, 3, -1]);
  mesh.setIndices([0, 1, 2]);
  return {
    show(wash): void {
      setShown(wash.some((part) => part > 0));
      material.setVector4('wash', Vector4.FromArray(wash));
    },
    dispose: () => mesh.dispose(),
  };
}

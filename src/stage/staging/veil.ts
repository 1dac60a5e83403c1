import { type TransformNode, Vector4 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import type { Triple } from '../light-rig.ts';
import { createOverlayMesh } from './overlay-mesh.ts';

/** The veil is a grid over the screen, shaded at its corners, so that a pixel of it costs only a blend. */
const CELLS = 14;

const SHADER = {
  attributes: ['position'],
  uniforms: ['wash', 'pool', 'shade'],
  vertexSource: `
attribute vec3 position;
uniform mat4 tableToClip;
uniform vec2 focus;
uniform vec4 wash, pool; // pool: its centre and radius
uniform float shade;
varying vec4 tint;
void main() {
  vec4 centre = tableToClip * vec4(pool.xyz, 1.0);
  vec2 fromPool = (position.xy * centre.w - centre.xy) / focus;
  float dark = shade * smoothstep(0.35, 1.25, length(fromPool) / pool.w);
  tint = wash + vec4(0.0, 0.0, 0.0, dark) * (1.0 - wash.a);
  gl_Position = vec4(position.xy, -1.0, 1.0);
}`,
  fragmentSource: `
varying vec4 tint;
void main() { gl_FragColor = tint; }`,
};

export interface VeilLook {
  /** Premultiplied, over the whole room. */
  readonly wash: readonly [number, number, number, number];
  /** How dark it is outside a pool of light, from 0 to 1. */
  readonly shade: number;
  readonly poolAt: Triple;
  readonly poolRadius: number;
}

/** Lies between the room and the HUD, so that it works in any room and the glass shows it too. */
export interface Veil {
  show(look: VeilLook): void;
  dispose(): void;
}

export function createVeil(table: TransformNode): Veil {
  const { mesh, material, setShown } = createOverlayMesh('veil', table, SHADER, 1);
  const row = CELLS + 1;
  const along = (step: number): number => (2 * step) / CELLS - 1;
  mesh.setVerticesData('position', times(row * row, (at) => [along(at % row), along(Math.floor(at / row)), 0]).flat());
  const corners = times(CELLS * CELLS, (cell) => cell + Math.floor(cell / CELLS));
  mesh.setIndices(corners.flatMap((at) => [at, at + 1, at + row, at + 1, at + row + 1, at + row]));

  return {
    show({ wash, shade, poolAt, poolRadius }): void {
      setShown(shade > 0 || wash.some((part) => part > 0));
      material
        .setVector4('wash', Vector4.FromArray(wash))
        .setVector4('pool', new Vector4(...poolAt, poolRadius))
        .setFloat('shade', shade);
    },
    dispose: () => mesh.dispose(),
  };
}

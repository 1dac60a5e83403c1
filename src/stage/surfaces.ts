import {
  type AbstractMesh,
  Constants,
  type Matrix,
  type Scene,
  ShaderMaterial,
  Vector3,
  Vector4,
  VertexData,
} from '@babylonjs/core/pure.js';
import { POLISHES } from './finishes.ts';
import type { LightRig } from './light-rig.ts';
import { BAKED, POLISHED } from './surface-shaders.ts';

export interface Lighting extends LightRig {
  /** 1 is the lamp at full. */
  readonly exposure: number;
  readonly toTable: Matrix;
  readonly eye: Vector3;
}

/** The materials of the built-in room and of all props. */
export interface Surfaces {
  isReady(): boolean;
  /** Gives a mesh the material that its name asks for. A glow's `visibility` is its strength. */
  dress(mesh: AbstractMesh): void;
  light(lighting: Lighting): void;
}

/** `frostPass` is the render pass that draws the scene small, to be blurred. */
export function createSurfaces(scene: Scene, frostPass: number): Surfaces {
  function create(name: string, { uniforms, attributes, ...sources }: typeof BAKED): ShaderMaterial {
    const material = new ShaderMaterial(name, scene, sources, {
      attributes,
      // Babylon adds this once it sees a mesh, and would then compile everything a second time.
      defines: ['VERTEXCOLOR'],
      uniforms: ['world', 'viewProjection', 'toTable', ...uniforms],
      needAlphaBlending: name === 'glow',
      useClipPlane: false,
    });
    material.fogEnabled = false;
    return material;
  }

  const baked = create('baked', BAKED).setFloat('strength', 1);
  const glow = create('glow', BAKED);
  glow.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  glow.backFaceCulling = false;
  glow.onBindObservable.add((mesh) => glow.getEffect().setFloat('strength', mesh.visibility));
  const polished = Object.entries(POLISHES).map(([name, finish]) =>
    create(name, POLISHED).setVector3('finish', Vector3.FromArray(finish)),
  );
  const all = [baked, glow, ...polished];

  return {
    // Every material is asked, since asking is what starts its compilation.
    isReady: () => all.map((material) => material.isReady()).every(Boolean),

    dress(mesh: AbstractMesh): void {
      const material = all.find(({ name }) => name === mesh.name);
      if (!material) return;
      mesh.material = material;
      mesh.hasVertexAlpha = false;
      // Under a blur flat colour will do, and the lit shader need not be compiled for a second target.
      if (polished.includes(material)) mesh.setMaterialForRenderPass(frostPass, baked);
      if (!polished.includes(material) || mesh.isVerticesDataPresent('normal')) return;
      // Normals would be a third of the download; a crease is modelled as split vertices instead.
      const normals: number[] = [];
      VertexData.ComputeNormals(mesh.getVerticesData('position'), mesh.getIndices(), normals, {
        useRightHandedSystem: true,
      });
      mesh.setVerticesData('normal', normals);
    },

    light({ lampAt, lamp, ambient, fog, exposure, toTable, eye }: Lighting): void {
      for (const material of all) material.setMatrix('toTable', toTable);
      baked.setVector4('fog', new Vector4(...fog, exposure));
      glow.setVector4('fog', new Vector4(...fog, 1));
      for (const material of polished) {
        material
          .setVector3('lampAt', Vector3.FromArray(lampAt))
          .setVector3('lamp', Vector3.FromArray(lamp).scaleInPlace(exposure * exposure))
          .setVector3('ambient', Vector3.FromArray(ambient))
          .setVector3('eye', eye);
      }
    },
  };
}

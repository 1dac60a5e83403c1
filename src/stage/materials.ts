import {
  type AbstractMesh,
  Constants,
  Material,
  Matrix,
  Mesh,
  type Scene,
  ShaderMaterial,
  type TransformNode,
  Vector3,
  Vector4,
  VertexData,
} from '@babylonjs/core/pure.js';
import type { Lighting } from './light-rig.ts';
import { BAKED, POLISHED, POLISHES } from './shaders.ts';

interface SeenLighting extends Lighting {
  readonly toTable: Matrix;
  readonly eye: Vector3;
}

/** The materials of the built-in room and of all props. */
export interface Materials {
  /** One invisible mesh for each way of drawing, to compile them all before any model has arrived. */
  warmUpMeshes(): Mesh[];
  /** Gives a mesh the material that its name asks for. A glow's `visibility` is its strength. */
  assign(mesh: Mesh): void;
  /** Lights a mesh as part of the table at this node, whether or not that is the one in use. */
  standAt(mesh: AbstractMesh, table: TransformNode): void;
  light(lighting: SeenLighting): void;
}

/** Drivers compile a shader again for each vertex format and each winding, so every mesh is given the same ones. */
function normalise(mesh: Mesh, needsNormals: boolean): void {
  const data = new VertexData();
  const indices = Uint16Array.from(mesh.getIndices() ?? []);
  data.positions = mesh.getVerticesData('position');
  data.colors = mesh.getVerticesData('color');
  if (needsNormals) {
    // Normals would be a third of the download; a crease is modelled as split vertices instead.
    data.normals = [];
    VertexData.ComputeNormals(data.positions, indices, data.normals, { useRightHandedSystem: true });
  }
  if (mesh.skeleton) {
    // As floats, or Babylon would convert them at every frame.
    data.matricesIndices = mesh.getVerticesData('matricesIndices');
    data.matricesWeights = mesh.getVerticesData('matricesWeights');
    mesh.alwaysSelectAsActiveMesh = true;
  }
  const mirrored = mesh.computeWorldMatrix(true).determinant() < 0;
  data.indices = mirrored ? indices.reverse() : indices;
  data.applyToMesh(mesh);
  mesh.sideOrientation = mirrored ? Material.ClockWiseSideOrientation : Material.CounterClockWiseSideOrientation;
  mesh.hasVertexAlpha = false;
  // By its box, since the sphere round a wall reaches far into view.
  mesh.cullingStrategy = Constants.MESHES_CULLINGSTRATEGY_STANDARD;
}

export function createMaterials(scene: Scene): Materials {
  const [tableToWorld, worldToTable, product] = [Matrix.Identity(), Matrix.Identity(), Matrix.Identity()];
  const ownTables = new WeakMap<AbstractMesh, TransformNode>();

  /** How much of a table a designer's fog hides, as displayed. A table is small enough to take it all alike. */
  function mistAt(table: Matrix): number {
    if (!scene.fogMode || !scene.activeCamera) return 0;
    const depth = Vector3.Distance(table.getTranslation(), scene.activeCamera.position) * scene.fogDensity;
    return Math.sqrt(1 - Math.exp(-2.2 * depth ** 2));
  }

  function create(name: string, { uniforms, attributes, ...sources }: typeof BAKED): ShaderMaterial {
    const material = new ShaderMaterial(name, scene, sources, {
      attributes,
      uniforms: ['meshToTable', 'tableToClip', 'gain', 'pool', 'mist', ...uniforms],
      needAlphaBlending: name === 'glow',
      useClipPlane: false,
    });
    material.fogEnabled = false;
    // Multiplied here, because every number that a shader reads lengthens its compilation.
    material.onBindObservable.add((mesh) => {
      const effect = material.getEffect();
      const own = ownTables.get(mesh)?.getWorldMatrix();
      effect.setMatrix(
        'meshToTable',
        mesh.getWorldMatrix().multiplyToRef(own?.invertToRef(product) ?? worldToTable, product),
      );
      effect.setMatrix('tableToClip', (own ?? tableToWorld).multiplyToRef(scene.getTransformMatrix(), product));
      effect.setColor4('mist', scene.fogColor, mistAt(own ?? tableToWorld));
    });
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

  function assign(mesh: Mesh): void {
    const material = all.find(({ name }) => name === mesh.name);
    if (!material) return;
    normalise(mesh, polished.includes(material));
    mesh.material = material;
  }

  return {
    assign,
    standAt: (mesh, table) => void ownTables.set(mesh, table),

    warmUpMeshes: () =>
      ['baked', 'glow', 'metal'].map((finish) => {
        const mesh = new Mesh(finish, scene);
        mesh.setVerticesData('position', [0, 0, 0, 0, 0, 0, 0, 0, 0]);
        mesh.setVerticesData('color', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        mesh.setIndices([0, 1, 2]);
        mesh.alwaysSelectAsActiveMesh = true;
        assign(mesh);
        return mesh;
      }),

    light({
      lampAt,
      lamp,
      ambient,
      fog,
      gloom = 1,
      exposure = 1,
      gain = [1, 1, 1, 0],
      pool = [0, 0, 0, 1],
      toTable,
      eye,
    }: SeenLighting): void {
      for (const material of all)
        material.setVector4('gain', Vector4.FromArray(gain)).setVector4('pool', Vector4.FromArray(pool));
      worldToTable.copyFrom(toTable).invertToRef(tableToWorld);
      baked.setVector4('fog', new Vector4(...fog, exposure)).setFloat('gloom', gloom);
      glow.setVector4('fog', new Vector4(...fog, 1)).setFloat('gloom', gloom);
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

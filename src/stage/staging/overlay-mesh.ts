import { Constants, Matrix, Mesh, ShaderMaterial, type TransformNode } from '@babylonjs/core/pure.js';

/** It draws this often while it has nothing to show, because a driver compiles in stages as a shader is used. */
const WARM_UP_DRAWS = 12;

/** It is also given `tableToClip`, and in `focus` the width and height in clip space of a table unit that faces the camera. */
interface OverlayShader {
  readonly attributes: string[];
  readonly uniforms: string[];
  readonly vertexSource: string;
  readonly fragmentSource: string;
}

export interface OverlayMesh {
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
  setShown(isShown: boolean): void;
}

/**
 * A mesh that its own shader places, and blends over the room in premultiplied colour. Higher `order`s are drawn later.
 * An opaque one is drawn before the room instead.
 */
export function createOverlayMesh(
  name: string,
  table: TransformNode,
  { attributes, uniforms, ...sources }: OverlayShader,
  order: number | 'opaque',
): OverlayMesh {
  const scene = table.getScene();
  const material = new ShaderMaterial(name, scene, sources, {
    attributes,
    uniforms: ['tableToClip', 'focus', ...uniforms],
    needAlphaBlending: order !== 'opaque',
    useClipPlane: false,
  });
  material.backFaceCulling = material.fogEnabled = false;
  const mesh = new Mesh(name, scene);
  mesh.material = material;
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
  if (order === 'opaque') mesh.alphaIndex = 0;
  else {
    material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    // Other blended meshes have the greatest `alphaIndex`, so only a later group can follow them.
    mesh.renderingGroupId = 1;
    mesh.alphaIndex = order;
    scene.setRenderingAutoClearDepthStencil(1, false);
  }
  mesh.onDisposeObservable.add(() => material.dispose());

  const tableToClip = new Matrix();
  let draws = 0;
  material.onBindObservable.add(() => {
    const projection = scene.getProjectionMatrix().asArray();
    const unit = Math.abs(table.scaling.x);
    material
      .getEffect()
      .setMatrix('tableToClip', table.getWorldMatrix().multiplyToRef(scene.getTransformMatrix(), tableToClip))
      .setFloat2('focus', projection[0] * unit, projection[5] * unit);
    draws++;
  });
  return { mesh, material, setShown: (isShown) => mesh.setEnabled(isShown || draws < WARM_UP_DRAWS) };
}

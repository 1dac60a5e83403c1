import { Constants, Matrix, Mesh, ShaderMaterial, type TransformNode } from '@babylonjs/core/pure.js';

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

/** A mesh that its own shader places, and blends over the room in premultiplied colour. Higher `order`s are drawn later. */
export function createOverlayMesh(
  name: string,
  table: TransformNode,
  { attributes, uniforms, ...sources }: OverlayShader,
  order: number,
): OverlayMesh {
  const scene = table.getScene();
  const material = new ShaderMaterial(name, scene, sources, {
    attributes,
    uniforms: ['tableToClip', 'focus', ...uniforms],
    needAlphaBlending: true,
    useClipPlane: false,
  });
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = material.fogEnabled = false;
  const mesh = new Mesh(name, scene);
  mesh.material = material;
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
  // Other blended meshes have the greatest `alphaIndex`, so only a later group can follow them.
  mesh.renderingGroupId = 1;
  mesh.alphaIndex = order;
  scene.setRenderingAutoClearDepthStencil(1, false);
  mesh.onDisposeObservable.add(() => material.dispose());

  const tableToClip = new Matrix();
  let hasDrawn = false;
  material.onBindObservable.add(() => {
    const projection = scene.getProjectionMatrix().asArray();
    const unit = Math.abs(table.scaling.x);
    material
      .getEffect()
      .setMatrix('tableToClip', table.getWorldMatrix().multiplyToRef(scene.getTransformMatrix(), tableToClip))
      .setFloat2('focus', projection[0] * unit, projection[5] * unit);
    hasDrawn = true;
  });
  // It draws once while it has nothing to show, because a driver finishes compiling only then.
  return { mesh, material, setShown: (isShown) => mesh.setEnabled(isShown || !hasDrawn) };
}

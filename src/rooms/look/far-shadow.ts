// Babylon's cascaded shadows follow the view, and so are drawn again in every frame. These two cascades are not.
import {
  type MaterialDefines,
  MaterialPluginBase,
  type PBRMaterial,
  type ShadowGenerator,
  type UniformBuffer,
} from '@babylonjs/core/pure.js';

/** The sun is the first light. Its own map covers what is near the camera, and gives way to the other at its rim. */
const NEAR_LOOK_UP = String.raw`!shadow=(computeShadowWithPCF3\(vPositionFromLight0,[^;]*\));`;
const BOTH_LOOK_UPS = `
#ifdef FAR_SHADOW
float farness = smoothstep(0.75, 0.98, length(vPositionFromLight0.xy));
shadow = farness < 1.0 ? $1 : 1.0;
if (farness > 0.0) {
  vec4 inFarMap = toFarShadow * vec4(vPositionW, 1.0);
  vec2 size = vec2(textureSize(farShadow, 0).x);
  float far = computeShadowWithPCF3(inFarMap, 0.5 + 0.5 * inFarMap.z, farShadow, vec2(size.x, 1.0 / size.x), 0.0, 0.0);
  shadow = mix(shadow, far, farness);
}
#else
shadow = $1;
#endif
`;

/** Lets a material take the sun's shadow from a map of the whole level, beyond the reach of the sharp one. */
export class FarShadow extends MaterialPluginBase {
  private generator: ShadowGenerator | undefined;

  constructor(material: PBRMaterial) {
    super(material, 'FarShadow', 300, { FAR_SHADOW: false }, true, true);
  }

  use(generator: ShadowGenerator | undefined): void {
    if (generator === this.generator) return;
    this.generator = generator;
    this.markAllDefinesAsDirty();
  }

  override getClassName(): string {
    return 'FarShadow';
  }

  override prepareDefines(defines: MaterialDefines): void {
    defines.FAR_SHADOW = !!this.generator;
  }

  override getSamplers(samplers: string[]): void {
    samplers.push('farShadow');
  }

  override getUniforms(): ReturnType<MaterialPluginBase['getUniforms']> {
    return { ubo: [{ name: 'toFarShadow', size: 16, type: 'mat4' }] };
  }

  override bindForSubMesh(uniforms: UniformBuffer): void {
    if (!this.generator) return;
    uniforms.updateMatrix('toFarShadow', this.generator.getTransformMatrix());
    uniforms.currentEffect?.setDepthStencilTexture('farShadow', this.generator.getShadowMap());
  }

  override getCustomCode(stage: string): Record<string, string> | null {
    if (stage !== 'fragment') return null;
    return {
      CUSTOM_FRAGMENT_DEFINITIONS: '#ifdef FAR_SHADOW\nuniform highp sampler2DShadow farShadow;\n#endif',
      [NEAR_LOOK_UP]: BOTH_LOOK_UPS,
    };
  }
}

// Glass and bloom both read what has been drawn so far. Copying it costs far less than drawing the scene again.
import { type AssetContainer, RenderTargetTexture, Texture } from '@babylonjs/core/pure.js';
import { own } from './owned.ts';

export interface ScreenCopy {
  /** As displayed, and one texel large until the first copy. */
  readonly texture: RenderTargetTexture;
  /** Copies the screen, and makes its mipmaps. */
  take(): void;
}

export function createScreenCopy(container: AssetContainer): ScreenCopy {
  const { scene } = container;
  const engine = scene.getEngine();
  const options = { generateMipMaps: true, generateDepthBuffer: false, samplingMode: Texture.TRILINEAR_SAMPLINGMODE };
  const texture = own(container, new RenderTargetTexture('screen', 1, scene, options));
  texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  // Nothing is ever drawn into it, though materials list it among their render targets.
  texture._shouldRender = () => false;

  return {
    texture,
    take(): void {
      const gl = engine.getRenderingCanvas()?.getContext('webgl2');
      if (!gl) return;
      const [width, height] = [engine.getRenderWidth(true), engine.getRenderHeight(true)];
      const size = texture.getSize();
      if (size.width !== width || size.height !== height) texture.resize({ width, height });
      // The engine has no call for this. Its own binding is put back, so that what it remembers stays true.
      const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
      gl.bindTexture(gl.TEXTURE_2D, texture.getInternalTexture()?._hardwareTexture?.underlyingResource);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.bindTexture(gl.TEXTURE_2D, bound);
    },
  };
}

import {
  Engine,
  Logger,
  RegisterAbstractEngineStates,
  RegisterAbstractEngineStencil,
  RegisterAbstractEngineTexture,
  RegisterEnginesExtensionsEngineAlpha,
  RegisterEnginesExtensionsEngineRenderTarget,
  RegisterEnginesExtensionsEngineRenderTargetTexture,
  RegisterEngineUniformBuffer,
} from '@babylonjs/core/pure.js';

const POLL_MS = 2;

export interface Gpu {
  readonly engine: Engine;
  /** Of the screen's buffer. */
  readonly samples: number;
  /** Resolves when all the work queued so far is done, or the context is lost. */
  finished(): Promise<void>;
}

export async function until(isDone: () => boolean): Promise<void> {
  while (!isDone()) await new Promise((wake) => setTimeout(wake, POLL_MS));
}

export function startGpu(canvas: HTMLCanvasElement): Gpu {
  // At this density a stepped edge is too fine to see, and multisampling would cost the most memory.
  const antialias = devicePixelRatio < 3;
  // Sized first, so that the buffers are allocated once.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  // Without alpha, drivers mask it out at every write.
  const options: WebGLContextAttributes = { antialias, alpha: true, stencil: false };
  const gl = canvas.getContext('webgl2', options);
  if (!gl)
    throw new Error(
      'This game needs WebGL2, which this browser lacks or has turned off. If it has worked here before, restart the browser.',
    );
  Logger.LogLevels = Logger.ErrorLogLevel;
  // Named one by one: Babylon's own list shares a module with the full list, which would then load with the first screen.
  RegisterAbstractEngineStates();
  RegisterAbstractEngineStencil();
  RegisterAbstractEngineTexture();
  RegisterEnginesExtensionsEngineAlpha();
  RegisterEnginesExtensionsEngineRenderTarget();
  RegisterEnginesExtensionsEngineRenderTargetTexture();
  RegisterEngineUniformBuffer();
  const engine = new Engine(canvas, antialias, { ...options }, true);
  return {
    engine,
    samples: antialias ? 4 : 1,
    async finished(): Promise<void> {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      if (!fence) return;
      gl.flush();
      await until(() => gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED);
      gl.deleteSync(fence);
    },
  };
}

import type { TargetCamera } from '@babylonjs/core/pure.js';
import { FileProblem } from '../play/file-problem.ts';
import { aimCamera } from '../stage/camera.ts';
import type { Stage } from '../stage/stage.ts';
import type { RoomSwitcher } from './room-switcher.ts';
import { cameraViewFrom, type Viewpoint } from './viewpoints.ts';

const JPEG_QUALITY = 0.85;

function nextFrame(stage: Stage): Promise<unknown> {
  stage.requestFrame();
  return new Promise((drawn) => stage.scene.getEngine().onEndFrameObservable.addOnce(drawn));
}

/** The room on show without the HUD, as a JPEG of that size, whatever the screen's. */
export async function photograph(
  stage: Stage,
  switcher: RoomSwitcher,
  viewpoint: Viewpoint,
  size: { readonly width: number; readonly height: number },
): Promise<Uint8Array> {
  const { scene, canvas } = stage;
  const engine = scene.getEngine();
  const viewport = { ...stage.viewport(), ...size };
  const picture = new OffscreenCanvas(size.width, size.height);
  const giveBack = await switcher.borrowCamera(() => cameraViewFrom(viewpoint, stage.viewport()));
  try {
    // The stage's own frames bring the lights and shadows to where the camera now is.
    await nextFrame(stage);
    await scene.whenReadyAsync();
    await nextFrame(stage);
    const { width, height } = canvas;
    engine.setSize(size.width, size.height);
    aimCamera(
      scene.activeCamera as TargetCamera,
      stage.table.getWorldMatrix(),
      cameraViewFrom(viewpoint, viewport),
      viewport,
    );
    scene.render();
    picture.getContext('2d')?.drawImage(canvas, 0, 0);
    engine.setSize(width, height);
  } finally {
    giveBack();
  }
  const jpeg = await picture
    .convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
    .catch(() => Promise.reject(new FileProblem('This browser could not make its poster.')));
  return new Uint8Array(await jpeg.arrayBuffer());
}

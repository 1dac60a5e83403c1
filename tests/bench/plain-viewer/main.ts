// Shows `room=` with Babylon's own loader, camera and light. It is a yardstick, so keep it neither tuned nor handicapped.
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { ImportMeshAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/core/Helpers/sceneHelpers.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';

const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
const address = new URLSearchParams(location.search).get('room');
if (address) await ImportMeshAsync(address, scene);
scene.createDefaultCameraOrLight(true, true, true);
await scene.whenReadyAsync();
scene.onAfterRenderObservable.addOnce(() => performance.mark('playable'));
engine.runRenderLoop(() => scene.render());

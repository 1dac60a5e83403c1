import type { AssetContainer } from '@babylonjs/core/pure.js';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import type { Stage } from '../stage/stage.ts';
import type { Host } from './contract.ts';
import type { CharacterId } from './ids.ts';
import { createRig, type Rig } from './rig.ts';

export const modelUrlOf = (id: CharacterId): string => new URL(`../../assets/cast/${id}.glb`, import.meta.url).href;

/** Keeps one character's model in the room at a time. The host's stays loaded, and any other is disposed of when it leaves. */
export interface Seat {
  /** Absent while the chair waits for a model. */
  rig(): Rig | undefined;
  /** Whoever sat there leaves at once. */
  offer(id: CharacterId): void;
  prepare(ids: readonly CharacterId[]): void;
  dispose(): void;
}

export function createSeat(stage: Stage, host: Host, onArrived: () => void): Seat {
  const hostRig = createRig(host.model);
  let fetched = new Map<CharacterId, ReturnType<typeof fetchModel>>();
  let sitter: { rig?: Rig; remove?(): void } = { rig: hostRig };

  const fetchModel = (id: CharacterId): Promise<Uint8Array | undefined> =>
    download(modelUrlOf(id)).catch(() => undefined);

  function showHost(isShown: boolean): void {
    for (const root of host.model.rootNodes) root.setEnabled(isShown);
  }

  async function loadModel(id: CharacterId): Promise<AssetContainer | undefined> {
    // One that failed to come ahead of time is asked for again.
    const bytes = (await fetched.get(id)) ?? (await fetchModel(id));
    // Bytes that came ahead of time would otherwise be unpacked in the task that answers a tap.
    await new Promise((wake) => setTimeout(wake));
    return bytes && loadBuiltIn(bytes, stage.scene, stage.materials).catch(() => undefined);
  }

  function admit(model: AssetContainer | undefined): void {
    sitter.rig = model ? createRig(model) : hostRig;
    if (model) sitter.remove = stage.addProps(model, () => {});
    showHost(!model);
    onArrived();
    stage.requestFrame();
  }

  return {
    rig: () => sitter.rig,
    offer(id): void {
      sitter.remove?.();
      const guest = {};
      sitter = guest;
      showHost(false);
      if (id === host.id) admit(undefined);
      else void loadModel(id).then((model) => (sitter === guest ? admit(model) : model?.dispose()));
    },
    prepare(ids): void {
      fetched = new Map(ids.filter((id) => id !== host.id).map((id) => [id, fetched.get(id) ?? fetchModel(id)]));
    },
    dispose(): void {
      sitter.remove?.();
      sitter = {};
    },
  };
}

import { AssetContainer, TransformNode } from '@babylonjs/core/pure.js';
import type { Anchors, Host, Performer } from '../cast/contract.ts';
import type { Direction, Gesture } from '../cast/direction.ts';
import type { CharacterId } from '../cast/ids.ts';
import type { Triple } from './light-rig.ts';
import type { Stage } from './stage.ts';

/** Whoever sits across the table. Every call is safe before the model or the code that moves it has arrived. */
export interface Figure {
  direct(changes: Direction): void;
  play(gesture: Gesture, delayMs?: number): void;
  /** Moves the mouth for this long. */
  speaking(seconds: number): void;
  /** Fetches characters that may soon be wanted. */
  prepare(ids: readonly CharacterId[]): void;
  /** In table space. A hand's has its origin in the palm, +Z along the fingers and +Y out of the back of the hand. */
  readonly anchors: Anchors;
}

/**
 * The host is modelled at rest, so the first screen needs no code to pose it. `add` puts the figure in the room, and
 * returns its removal.
 */
export function createFigure(stage: Stage, host: Host, playable: Promise<void>): Figure & { add(): () => void } {
  const nodes = new AssetContainer(stage.scene);
  function anchor(name: string, at: Triple): TransformNode {
    const node = new TransformNode(name, stage.scene);
    node.position.set(...at);
    stage.scene.removeTransformNode(node);
    nodes.rootNodes.push(node);
    nodes.transformNodes.push(node);
    return node;
  }
  const anchors = {
    left: anchor('left', [-0.45, 0.06, -0.8]),
    right: anchor('right', [0.45, 0.06, -0.8]),
    head: anchor('head', [0, 0.62, -1.28]),
  };
  let direction: Direction = {};
  let performer: Performer | undefined;
  let loading: Promise<void> | undefined;
  let isInRoom = false;

  function load(): Promise<void> {
    loading ??= import('../cast/performer.ts').then(
      ({ createPerformer }) => {
        if (!isInRoom) return;
        performer = createPerformer(stage, host, anchors);
        performer.follow(direction);
      },
      // The host then sits still, and the game goes on.
      () => showHost(true),
    );
    return loading;
  }

  function showHost(isShown: boolean): void {
    for (const root of host.model.rootNodes) root.setEnabled(isShown);
    stage.requestFrame();
  }

  return {
    anchors,
    direct(changes: Direction): void {
      direction = { ...direction, ...changes };
      performer?.follow(direction);
      if (loading || (direction.character ?? host.id) === host.id) return;
      showHost(false);
      void load();
    },
    play: (gesture, delayMs) => performer?.play(gesture, delayMs),
    speaking: (seconds) => performer?.speaking(seconds),
    prepare: (ids) => void playable.then(load).then(() => performer?.prepare(ids)),
    add(): () => void {
      const removals = [
        stage.addProps(host.model, () => {}),
        stage.addProps(nodes, (time) => performer?.pose(time), true),
      ];
      isInRoom = true;
      void playable.then(load);
      return () => {
        isInRoom = false;
        performer?.dispose();
        performer = undefined;
        for (const remove of removals) remove();
      };
    },
  };
}

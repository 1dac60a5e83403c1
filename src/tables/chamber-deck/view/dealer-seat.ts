import type { AssetContainer } from '@babylonjs/core/pure.js';
import perfect from '../../../../assets/props/perfect-dealer.glb?url';
import sharp from '../../../../assets/props/sharp-dealer.glb?url';
import { createFigure, type Figure, type Stance } from '../../../stage/figure.ts';
import { download, loadBuiltIn, requireNode } from '../../../stage/gltf.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { DealerId } from '../rules/types.ts';

const FIGURE_NODES = ['Body', 'LeftArm', 'RightArm'];

export interface DealerSeat extends Omit<Figure, 'take'> {
  show(dealer: DealerId, stance: Stance): void;
}

/** The figure across the table. The house dealer comes with the props, and any other is fetched when it sits down. */
export function createDealerSeat(model: AssetContainer, stage: Stage): DealerSeat {
  const house = createFigure(model, stage);
  const houseNodes = FIGURE_NODES.map((name) => requireNode(model, name));
  let figure = house;
  let seated: DealerId = 'house';
  let stance: Stance = 'watching';
  let sitting = 0;
  let removeGuest: (() => void) | undefined;

  function clear(showsHouse: boolean): void {
    sitting++;
    removeGuest?.();
    removeGuest = undefined;
    figure = house;
    for (const node of houseNodes) node.setEnabled(showsHouse);
  }

  async function seat(url: string): Promise<void> {
    const mine = sitting;
    // A look is not worth stopping a match for: without it, the house dealer stands in.
    const guest = await download(url)
      .then((bytes) => loadBuiltIn(bytes, stage.scene, stage.materials))
      .catch(reportError);
    if (mine !== sitting) return guest?.dispose();
    if (guest) {
      figure = createFigure(guest, stage);
      removeGuest = stage.addProps(guest, figure.pose);
    } else clear(true);
    figure.take(stance);
    stage.requestFrame();
  }

  houseNodes[0]?.onDisposeObservable.add(() => clear(false));
  return {
    show(dealer: DealerId, next: Stance): void {
      stance = next;
      if (dealer !== seated) {
        seated = dealer;
        clear(dealer === 'house');
        if (dealer !== 'house') void seat({ sharp, perfect }[dealer]);
      }
      figure.take(stance);
    },
    flinch: () => figure.flinch(),
    pose: house.pose,
  };
}

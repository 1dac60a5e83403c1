import type { AssetContainer } from '@babylonjs/core/pure.js';
import perfect from '../../../../assets/props/perfect-dealer.glb?url';
import sharp from '../../../../assets/props/sharp-dealer.glb?url';
import type { Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { createFigure, type Figure, type Stance } from '../../../stage/figure.ts';
import { download, loadBuiltIn, requireNode } from '../../../stage/gltf.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import type { Chamber, DealerId } from '../rules/types.ts';
import { createDrum } from './drum.ts';

const FIGURE_NODES = ['Body', 'LeftArm', 'RightArm'];

interface DealerFigure extends Omit<Figure, 'take'> {
  show(dealer: DealerId, stance: Stance): void;
}

/** The figure across the table. The house dealer comes with the props, and any other is fetched when it is first shown. */
function createDealerFigure(model: AssetContainer, stage: Stage): DealerFigure {
  const house = createFigure(model, stage);
  const houseNodes = FIGURE_NODES.map((name) => requireNode(model, name));
  let figure = house;
  let seated: DealerId = 'house';
  let stance: Stance = 'watching';
  let loadCount = 0;
  let removeLoaded: (() => void) | undefined;

  function clear(showsHouse: boolean): void {
    loadCount++;
    removeLoaded?.();
    removeLoaded = undefined;
    figure = house;
    for (const node of houseNodes) node.setEnabled(showsHouse);
  }

  async function seat(url: string): Promise<void> {
    const mine = loadCount;
    // A model that fails to load does not stop the match: the house dealer's is shown instead.
    const loaded = await download(url)
      .then((bytes) => loadBuiltIn(bytes, stage.scene, stage.materials))
      .catch(reportError);
    if (mine !== loadCount) return loaded?.dispose();
    if (loaded) {
      figure = createFigure(loaded, stage);
      removeLoaded = stage.addProps(loaded, figure.pose);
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

/** The side that faces the chamber, during the held breath. */
function aimOf(viewState: ViewState<Chamber>): Side | undefined {
  return viewState.tags.includes('aiming') ? lastEvent(viewState, 'aimed')?.target : undefined;
}

function stanceFor(viewState: ViewState<Chamber>): Stance {
  const { winner, turn, played } = viewState.view;
  if (winner) return winner === 'player' ? 'beaten' : 'triumphant';
  if (aimOf(viewState) === 'opponent') return 'braced';
  if (turn === 'opponent' && played) return 'acting';
  return viewState.tags.includes('opponentsTurn') ? 'thinking' : 'watching';
}

/** A side's ring on the felt, with its guard, its wager and the aim of a shot. */
function createStation(model: AssetContainer, { tweens: { tween } }: Stage, side: Side): Props<Chamber> {
  const joints = {
    ring: jointOf(model, `${side}Ring`),
    aim: jointOf(model, `${side}Aim`),
    guard: jointOf(model, `${side}Guard`),
    wager: jointOf(model, `${side}Wager`),
  };
  const [onTurn, aimed, guarded, wagering] = [tween(0), tween(0), tween(0), tween(0)];
  return {
    show(viewState): void {
      const { turn, played, sides } = viewState.view;
      onTurn.to(Number(turn === side), { ms: 400 });
      aimed.to(Number(aimOf(viewState) === side), { ms: 300 });
      guarded.to(Number(sides[side].guard), { ms: 500 });
      wagering.to(Number(turn === side && played === 'blood-wager'), { ms: 350, easing: snap });
    },
    pose(seconds: number): void {
      const pulse = Math.sin(seconds * 1.7 + (side === 'player' ? 0 : Math.PI));
      const guard = guarded.value();
      joints.ring.glow(0.68 + 0.2 * onTurn.value() + 0.12 * pulse).scale(1 + 0.02 * pulse);
      joints.aim.glow(aimed.value()).scale(1.6 - 0.6 * aimed.value());
      // A guard closes in as it rises, and bursts outwards as it goes.
      joints.guard.glow(guard).scale(1.8 - 0.8 * guard);
      joints.wager.scale(wagering.value());
    },
  };
}

export function createProps(model: AssetContainer, stage: Stage): Props<Chamber> {
  const dealer = createDealerFigure(model, stage);
  const pieces = [
    createDrum(model, stage),
    createStation(model, stage, 'player'),
    createStation(model, stage, 'opponent'),
  ];
  return {
    show(viewState, news): void {
      for (const piece of pieces) piece.show(viewState, news);
      dealer.show(viewState.setup.opponent, stanceFor(viewState));
      stage.atmosphere.dimLamp(aimOf(viewState) !== undefined);
      for (const event of news) {
        if (event.type !== 'fired' || event.effect !== 'hit') continue;
        if (event.live) stage.atmosphere.impact();
        if (event.target === 'opponent') dealer.flinch();
      }
    },
    pose(seconds: number): void {
      for (const piece of [...pieces, dealer]) piece.pose(seconds);
    },
  };
}

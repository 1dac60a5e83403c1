import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Stance } from '../../../cast/direction.ts';
import type { Side } from '../../../play/rules.ts';
import { characterOf, lastEvent, type ViewState } from '../../../play/view-state.ts';
import type { Figure } from '../../../stage/figure.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { cardOnShow, isWagering } from '../rules/turn.ts';
import type { Chamber } from '../rules/types.ts';
import { createDrum } from './drum.ts';

/** The side that faces the chamber, during the held breath. */
function aimOf(viewState: ViewState<Chamber>): Side | undefined {
  return viewState.tags.includes('aiming') ? lastEvent(viewState, 'aimed')?.target : undefined;
}

function stanceFor(viewState: ViewState<Chamber>): Stance {
  const { winner, turn } = viewState.view;
  if (winner) return winner === 'player' ? 'beaten' : 'triumphant';
  if (aimOf(viewState) === 'opponent') return 'braced';
  if (turn === 'opponent' && cardOnShow(viewState.view)) return 'acting';
  if (!viewState.tags.includes('opponentsTurn')) return 'watching';
  return viewState.mask ? 'poring' : 'thinking';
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
      const { turn, sides } = viewState.view;
      onTurn.to(Number(turn === side), { ms: 400 });
      aimed.to(Number(aimOf(viewState) === side), { ms: 300 });
      guarded.to(Number(sides[side].guard), { ms: 500 });
      wagering.to(Number(turn === side && isWagering(viewState.view)), { ms: 350, easing: snap });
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

export function createProps(model: AssetContainer, stage: Stage, dealer: Figure): Props<Chamber> {
  const pieces = [
    createDrum(model, stage),
    createStation(model, stage, 'player'),
    createStation(model, stage, 'opponent'),
  ];
  return {
    show(viewState, news): void {
      for (const piece of pieces) piece.show(viewState, news);
      dealer.direct({ character: characterOf(viewState), stance: stanceFor(viewState) });
    },
    pose(seconds: number): void {
      for (const piece of pieces) piece.pose(seconds);
    },
  };
}

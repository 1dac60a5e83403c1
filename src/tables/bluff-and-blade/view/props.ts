import type { AssetContainer } from '@babylonjs/core/pure.js';
import { times } from '../../../play/lists.ts';
import { SIDES } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { createFigure, type Stance } from '../../../stage/figure.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { Props } from '../../../ui/table-view.ts';
import { type Bluff, MAX_WILL, OPPONENT_IDS } from '../rules/types.ts';
import { createArms } from './arms.ts';
import { createFeltCard } from './felt-card.ts';
import { scrutinised } from './words.ts';

function stanceFor(viewState: ViewState<Bluff>): Stance {
  const { result, attacker, sides } = viewState.view;
  if (result) return result === 'player' ? 'beaten' : result === 'opponent' ? 'triumphant' : 'watching';
  const underInsight = scrutinised(viewState);
  if (underInsight === 'opponent') return 'braced';
  if (underInsight) return viewState.tags.includes('exposed') ? 'triumphant' : 'thinking';
  if (viewState.tags.includes('opponentsTurn')) return 'thinking';
  if (!sides.opponent.card) return 'watching';
  return attacker === 'opponent' ? 'acting' : 'braced';
}

/** The player's Will, as candles. */
function createCandles(model: AssetContainer, { tweens: { tween } }: Stage): Props<Bluff> {
  const flames = times(MAX_WILL, (index) => ({ joint: jointOf(model, `Flame${index + 1}`), lit: tween(0) }));
  return {
    show({ view }): void {
      for (const [index, { lit }] of flames.entries())
        lit.to(Number(index < view.will), { ms: 350, delay: index * 50 });
    },
    pose(seconds: number): void {
      for (const [index, { joint, lit }] of flames.entries()) {
        const flicker = Math.sin(seconds * 5.3 + index * 2.1) * Math.sin(seconds * 2.3 + index);
        joint.scale(lit.value() * (1 + 0.08 * flicker)).turn([0, 0, 0.09 * flicker]);
      }
    },
  };
}

export function createProps(model: AssetContainer, stage: Stage): Props<Bluff> {
  const duellist = createFigure(model, stage);
  const plumes = OPPONENT_IDS.map((id) => ({ id, plume: jointOf(model, `${id}Plume`) }));
  const pieces = [
    createCandles(model, stage),
    ...SIDES.flatMap((side) => [createArms(model, stage, side), createFeltCard(model, stage, side)]),
  ];
  return {
    show(viewState, news): void {
      for (const piece of pieces) piece.show(viewState, news);
      for (const { id, plume } of plumes) plume.scale(Number(id === viewState.setup.opponent));
      duellist.take(stanceFor(viewState));
      stage.atmosphere.dimLamp(viewState.tags.includes('peering'));
      const hurt = news.find((event) => event.type === 'clashed')?.hurt;
      const unmasked = news.length > 0 && viewState.tags.includes('exposed') && scrutinised(viewState) === 'opponent';
      if (hurt) stage.atmosphere.impact();
      if (hurt === 'opponent' || unmasked) duellist.flinch();
    },
    pose(seconds: number): void {
      for (const piece of [...pieces, duellist]) piece.pose(seconds);
    },
  };
}

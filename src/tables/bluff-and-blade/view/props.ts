import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Stance } from '../../../cast/direction.ts';
import { times } from '../../../play/lists.ts';
import { SIDES, type Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import type { Figure } from '../../../stage/figure.ts';
import { type Joint, jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { easeOut, linear, snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { CARDS, faceOf } from '../rules/cards.ts';
import { type Bluff, MAX_WILL } from '../rules/types.ts';
import { createArms } from './arms.ts';
import { sideUnderInsight } from './words.ts';

const HALVES = { Left: -1, Right: 1 } as const;

/** One side's card on the felt. It shows the face that both sides see, until Insight tears that in two. */
function createFeltCard(model: AssetContainer, stage: Stage, side: Side): Props<Bluff> {
  const { tween } = stage.tweens;
  const joint = (name: string): Joint => jointOf(model, `${side}${name}`);
  const [card, eye, bluff] = [joint('Card'), joint('Eye'), joint(' bluff')];
  const halves = Object.entries(HALVES).map(([edge, way]) => ({ piece: joint(`Card${edge}`), way }));
  const faces = [
    ...['weak-defend', 'insight-card'].map((face) => ({ face, part: joint(` ${face}`) })),
    ...['attack', 'defend'].flatMap((face) =>
      Object.keys(HALVES).map((edge) => ({ face, part: joint(` ${face} ${edge}`) })),
    ),
  ];
  const [laid, torn, watched] = [tween(0), tween(0), tween(0)];
  const towardsOwner = side === 'player' ? 0.8 : -1.1;

  return {
    show(viewState): void {
      const { card: played, revealed } = viewState.view.sides[side];
      laid.to(Number(!!played), { ms: 420 });
      watched.to(Number(sideUnderInsight(viewState) === side && viewState.tags.includes('peering')), {
        ms: 350,
        easing: snap,
      });
      // A card that is being taken back keeps the face it had.
      if (!played) return;
      const exposed = revealed && !!CARDS[played].bluff;
      for (const { face, part } of faces) part.scale(Number(face === faceOf(played)));
      bluff.scale(Number(exposed));
      torn.to(Number(exposed), { ms: exposed ? 1100 : 0, easing: linear });
    },

    pose(): void {
      const [away, rip] = [1 - laid.value(), torn.value()];
      card
        .scale(Math.min(1, laid.value() * 2.5))
        .move([0, away * 0.3, away * towardsOwner])
        .turn([0, away * 0.9, 0]);
      eye.scale(watched.value()).glow(watched.value());
      for (const { piece, way } of halves) {
        piece
          .move([way * easeOut(rip) * 0.34, Math.sin(rip * 2.6) * 0.26, 0])
          .turn([rip * 0.7, -way * rip * 1.1, 0])
          .scale(Math.min(1, 4 * (1 - rip)));
      }
    },
  };
}

function stanceFor(viewState: ViewState<Bluff>): Stance {
  const { result, attacker, sides } = viewState.view;
  if (result) return result === 'player' ? 'beaten' : result === 'opponent' ? 'triumphant' : 'watching';
  const underInsight = sideUnderInsight(viewState);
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

export function createProps(model: AssetContainer, stage: Stage, duellist: Figure): Props<Bluff> {
  const pieces = [
    createCandles(model, stage),
    ...SIDES.flatMap((side) => [createArms(model, stage, side), createFeltCard(model, stage, side)]),
  ];
  return {
    show(viewState, news): void {
      for (const piece of pieces) piece.show(viewState, news);
      duellist.direct({ character: viewState.setup.opponent, stance: stanceFor(viewState) });
      stage.atmosphere.dimLamp(viewState.tags.includes('peering'));
      const hurt = news.find((event) => event.type === 'clashed')?.hurt;
      const unmasked =
        news.length > 0 && viewState.tags.includes('exposed') && sideUnderInsight(viewState) === 'opponent';
      if (hurt) stage.atmosphere.impact();
      if (hurt === 'opponent' || unmasked) duellist.play('flinch');
    },
    pose(seconds: number): void {
      for (const piece of pieces) piece.pose(seconds);
    },
  };
}

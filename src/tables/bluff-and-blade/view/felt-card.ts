import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Side } from '../../../play/rules.ts';
import { type Joint, jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { easeOut, linear, snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { CARDS, faceOf } from '../rules/cards.ts';
import type { Bluff } from '../rules/types.ts';
import { scrutinised } from './words.ts';

const HALVES = { Left: -1, Right: 1 } as const;

/** One side's card on the felt. It shows the face that both sides see, until Insight tears that in two. */
export function createFeltCard(model: AssetContainer, stage: Stage, side: Side): Props<Bluff> {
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
      watched.to(Number(scrutinised(viewState) === side && viewState.tags.includes('peering')), {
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

import { type AssetContainer, Vector3 } from '@babylonjs/core/pure.js';
import type { Side } from '../../../../play/rules.ts';
import { type Joint, jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { easeInOut, easeOut, linear } from '../../../../stage/tweens.ts';
import type { Props } from '../../../../ui/table-view.ts';
import type { Bluff } from '../../rules/types.ts';
import { CARD_PLACES } from '../card-places.ts';
import { laidCardOf } from '../laid-cards.ts';
import type { Fencer } from './fencer.ts';
import { CARD_CORNERS } from './poses.ts';
import { LAST_UNMASKING_MS, LAYING } from './script.ts';

const HALVES = { Left: -1, Right: 1 } as const;

/** One side's card: its owner's hand brings it in and turns it up, Insight tears its disguise in two, and it is swept off. */
export function createCardMotion(model: AssetContainer, stage: Stage, side: Side, owner: Fencer): Props<Bluff> {
  const { tween } = stage.tweens;
  const joint = (name: string): Joint => jointOf(model, `${side}${name}`);
  const [card, back] = [joint('Card'), joint('CardBack')];
  const halves = Object.entries(HALVES).map(([edge, way]) => ({ piece: joint(`Card${edge}`), way }));
  const laying = createMoment(stage.tweens, LAYING.down);
  const [present, torn] = [tween(0), tween(0)];
  const corner = Vector3.FromArray(CARD_PLACES[side]).addInPlace(Vector3.FromArray(CARD_CORNERS[side]));
  const towardsOwner = side === 'player' ? 1 : -1;

  return {
    show({ view }, news): void {
      const laid = laidCardOf(view, side);
      if (news.some((event) => event.type === 'played' && event.side === side) && !stage.isCalm()) laying.play();
      present.to(Number(!!laid), { ms: laid ? 110 : 260, easing: easeInOut });
      if (!laid) return;
      const delay = laid.isExposed && view.result ? LAST_UNMASKING_MS : 0;
      torn.to(Number(laid.isExposed), { ms: laid.isExposed && !stage.isCalm() ? 1100 : 0, delay, easing: linear });
    },

    pose(): void {
      const carried = owner.offHand().at.subtract(corner).scale(Number(laying.isPlaying()));
      const faceDown = 1 - laying.span(150, LAYING.down - 50);
      const swept = present.target() ? 0 : (1 - present.value()) * 0.4 * towardsOwner;
      card
        .scale(present.value())
        .move([carried.x, carried.y, carried.z + swept])
        .turn([0, faceDown * 0.3, faceDown * Math.PI * towardsOwner]);
      back.scale(Number(faceDown > 0));
      const rip = torn.value();
      for (const { piece, way } of halves) {
        piece
          .move([way * easeOut(rip) * 0.34, Math.sin(rip * 2.6) * 0.26, 0])
          .turn([rip * 0.7, -way * rip * 1.1, 0])
          .scale(Math.min(1, 4 * (1 - rip)));
      }
    },
  };
}

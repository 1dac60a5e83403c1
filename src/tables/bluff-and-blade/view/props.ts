import type { AssetContainer } from '@babylonjs/core/pure.js';
import { times } from '../../../play/lists.ts';
import { SIDES, type Side } from '../../../play/rules.ts';
import { characterOf } from '../../../play/view-state.ts';
import type { Figure } from '../../../stage/figure.ts';
import { type Joint, jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { Props } from '../../../ui/table-view.ts';
import { faceOf } from '../rules/cards.ts';
import { type Bluff, MAX_WILL } from '../rules/types.ts';
import { MAT_RADIUS } from './card-places.ts';
import { laidCardOf } from './laid-cards.ts';

const EDGES = ['Left', 'Right'];

/** One side's card on the felt. It shows the face that both sides see, until Insight has torn that off. */
function createFeltCard(model: AssetContainer, side: Side): Props<Bluff>['show'] {
  const joint = (name: string): Joint => jointOf(model, `${side}${name}`);
  joint('CardBack').scale(0);
  return (viewState) => {
    const laid = laidCardOf(viewState.view, side);
    joint('Card').scale(Number(!!laid));
    // A card that is being taken back keeps the face it had.
    if (!laid) return;
    const shows = (face: string): number => Number(face === faceOf(laid.card));
    for (const face of ['weak-defend', 'insight-card']) joint(` ${face}`).scale(shows(face));
    joint(' bluff').scale(Number(laid.isExposed));
    for (const edge of EDGES) {
      joint(`Card${edge}`).scale(Number(!laid.isExposed));
      for (const face of ['attack', 'defend']) joint(` ${face} ${edge}`).scale(shows(face));
    }
  };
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

/** The table as it is before its staging has loaded: the cards lie where they were played, and nobody is armed. */
export function createProps(model: AssetContainer, stage: Stage, duellist: Figure): Props<Bluff> {
  const candles = createCandles(model, stage);
  const shows = [candles.show, ...SIDES.map((side) => createFeltCard(model, side))];
  return {
    show(viewState, news): void {
      for (const show of shows) show(viewState, news);
      duellist.direct({ character: characterOf(viewState) });
    },
    pose: candles.pose,
    matRadius: MAT_RADIUS,
  };
}

import { sound } from '../../../../sound/sound.ts';
import { linear } from '../../../../stage/tweens.ts';
import { withLargeText } from '../../../../ui/enlarge.ts';
import { flatten, layOut } from '../../../../ui/layout.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Art, Widget } from '../../../../ui/widget.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { HouseArt } from '../run/map-art.ts';
import { doorwaysOf } from '../run/map-plan.ts';
import { createKeptPicture } from './kept-picture.ts';
import { furnished } from './picture.ts';
import { token } from './token.ts';

const WALK = { ms: 1100, delay: 150, steps: 4 };

const isHouse = (art: Art | undefined): art is HouseArt => !!art && 'plan' in art;

function replaced(widget: Widget, change: (house: Widget) => Widget): Widget {
  if (isHouse(widget.art)) return change(widget);
  return widget.children ? { ...widget, children: widget.children.map((child) => replaced(child, change)) } : widget;
}

/** Furnishes the map's house, and walks the player's token through it. */
export function createStaging({ stage, redraw }: StagingKit<Rogue>): Staging<Rogue> {
  const walked = stage.tweens.tween(1);
  const picture = createKeptPicture();
  let wasOnMap: boolean | undefined;
  /** How far the token had walked when the screen was last built, if it is on the screen. */
  let drawn: number | undefined;

  return {
    show({ view }): void {
      const isOnMap = view.scene.kind === 'map';
      if (isOnMap && wasOnMap === false && !stage.isCalm()) {
        walked.play(0, 1, { ...WALK, easing: linear });
        for (let step = 0; step < WALK.steps; step++)
          sound.play('step', { strength: 0.5, delay: WALK.delay + (step * WALK.ms) / WALK.steps });
      }
      if (wasOnMap && !isOnMap) picture.release();
      wasOnMap = isOnMap;
    },
    pose(): void {
      if (drawn === undefined || drawn === walked.value()) return;
      drawn = undefined;
      redraw();
    },
    dress(screen, { view }, { shape }) {
      drawn = undefined;
      if (view.scene.kind !== 'map') return screen;
      const frame = { x: 0, y: 0, width: shape.width, height: shape.height };
      const all = flatten(layOut('base', withLargeText({ base: screen.base }, shape).base, frame, new Map()));
      const house = all.find(({ widget }) => isHouse(widget.art));
      if (!isHouse(house?.widget.art)) return screen;
      const { plan } = house.widget.art;
      const { width, height } = house.rect;
      if (plan.act === view.act) drawn = walked.value();
      const pawn = drawn === undefined ? [] : [token(doorwaysOf(plan, width, height), width, drawn)];
      const furnish = (outline: Widget): Widget => ({
        ...outline,
        art: picture.keep(furnished(plan)),
        children: [...(outline.children ?? []), ...pawn],
      });
      return { ...screen, base: replaced(screen.base, furnish) };
    },
    dispose: picture.release,
    reset(): void {
      wasOnMap = undefined;
    },
  };
}

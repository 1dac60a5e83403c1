// Where on the screen the things that move with a walk are. Lengths are CSS pixels.
import { Vector2 } from '@babylonjs/core/pure.js';
import type { Stage } from '../../stage/stage.ts';
import { STICK, type Stick, stickHome } from './pointers.ts';
import { offsetOf } from './view.ts';
import type { Visit } from './visit.ts';

/** What the marker keeps clear of: the screen's sides, and the buttons above and below. */
const CLEAR = { side: 22, end: 84 };

export interface Signs {
  /** To the table in use, once that is known. */
  metres(): number | undefined;
  /** It points down at its place, or from the screen's edge towards it. */
  marker(): { readonly at: Vector2; readonly pointing: Vector2 } | undefined;
  /** Where a tap is leading. */
  destination(): Vector2 | undefined;
  stick(): { readonly ring: Vector2; readonly knob: Vector2; readonly isHeld: boolean };
}

export function createSigns(
  { viewport }: Pick<Stage, 'viewport'>,
  visitNow: () => Visit | undefined,
  heldStick: () => Stick | undefined,
): Signs {
  const middle = (): Vector2 => new Vector2(viewport().width / 2, viewport().height / 2);
  return {
    metres: () => visitNow()?.guide.metres(),
    marker() {
      const visit = visitNow();
      if (!visit) return undefined;
      const { left, right, top, bottom } = viewport().safeArea;
      const offset = offsetOf(visit.guide.mark(), visit.gaze(), viewport());
      const room = middle().subtractFromFloats(CLEAR.side + Math.max(left, right), CLEAR.end + Math.max(top, bottom));
      const excess = Math.max(1, Math.abs(offset.x) / room.x, Math.abs(offset.y) / room.y);
      const pointing = excess > 1 ? offset.normalizeToNew() : new Vector2(0, 1);
      return { at: middle().add(offset.scale(1 / excess)), pointing };
    },
    destination() {
      const visit = visitNow();
      const place = visit?.walker().destination();
      return visit && place && middle().add(offsetOf(place, visit.gaze(), viewport()));
    },
    stick() {
      const held = heldStick();
      const { centre, thumb } = held ?? { centre: stickHome(viewport()), thumb: Vector2.Zero() };
      const knob = centre.add(thumb.scale(STICK.radius / Math.max(STICK.radius, thumb.length())));
      return { ring: centre, knob, isHeld: !!held };
    },
  };
}

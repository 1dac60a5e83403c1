import type { AssetContainer } from '@babylonjs/core/pure.js';
import { at } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import type { Triple } from '../../../stage/light-rig.ts';
import { type Joint, jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { easeInOut, linear } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { CARDS } from '../rules/cards.ts';
import type { Bluff, Clash } from '../rules/types.ts';

// Places are for the player's side, with the rival towards -X. The opponent's station mirrors them.

interface Placing {
  readonly at: Triple;
  readonly turn: Triple;
}

const FLAT = -Math.PI / 2;
const BLADE = {
  resting: { at: [0.1, 0.03, -0.27], turn: [FLAT, 0, -0.42] },
  raised: { at: [0.42, 0.37, 0.02], turn: [-0.6, 0, -0.04] },
} as const satisfies Record<string, Placing>;
const SHIELD = {
  resting: { at: [0.625, 0.025, 0.17], turn: [FLAT, 0, 0] },
  raised: { at: [0.47, 0.37, -0.02], turn: [-0.35, -0.7, 0] },
} as const satisfies Record<string, Placing>;
const CLASH_MS = 1150;
/** In parts of a clash. */
const SPARKS = { from: 0.11, last: 0.25 };

/** How far the blade reaches and spins, and the shield yields, at even steps through a clash. It lands on the second. */
const STROKES = {
  parried: {
    reach: [0, 0.36, 0.22, 0.12, 0.05, 0, 0, 0, 0],
    spin: [0, 0, -0.35, -0.5, -0.4, -0.2, -0.1, 0, 0],
    yields: [0, 0.1, 0.3, 0.1, 0, 0, 0, 0, 0],
  },
  hit: {
    reach: [0, 0.62, 0.76, 0.76, 0.74, 0.6, 0.3, 0.1, 0],
    spin: [0, 0, 0, 0, 0, 0, 0, 0, 0],
    yields: [0, 0.5, 1, 1, 1, 0.9, 0.6, 0.2, 0],
  },
  reflected: {
    reach: [0, 0.36, 0.3, 0.1, -0.25, -0.3, -0.3, -0.15, 0],
    spin: [0, 0, -1.6, -3.14, -3.14, -3.14, -3.14, -4.7, -6.283],
    yields: [0, 0, -0.3, -0.2, 0, 0, 0, 0, 0],
  },
} as const;

const strokeOf = ({ reflected, damage }: Clash): keyof typeof STROKES =>
  reflected ? 'reflected' : damage > 0 ? 'hit' : 'parried';

function along(values: readonly number[], progress: number): number {
  const place = progress * (values.length - 1);
  const index = Math.min(values.length - 2, Math.floor(place));
  return at(values, index) + (at(values, index + 1) - at(values, index)) * (place - index);
}

/** Puts a weapon part of the way from resting to raised, plus a change, with its shadow under it. */
function hold(
  weapon: Joint,
  shadow: Joint,
  { resting, raised }: Record<'resting' | 'raised', Placing>,
  lift: number,
  change: Placing,
): void {
  const blended = (part: keyof Placing): Triple => {
    const axis = (which: 0 | 1 | 2): number =>
      along([resting[part][which], raised[part][which] + change[part][which]], lift);
    return [axis(0), axis(1), axis(2)];
  };
  const [place, turn] = [blended('at'), blended('turn')];
  weapon.move(place).turn(turn);
  shadow
    .move([place[0], 0, place[2]])
    .turn([0, turn[2], 0])
    .glow(1 - 0.35 * lift);
}

/** One side's blade and shield: they rise with its card, meet in the clash, and turn to wood when exposed. */
export function createArms(model: AssetContainer, stage: Stage, side: Side): Props<Bluff> {
  const { tween } = stage.tweens;
  const joint = (name: string): Joint => jointOf(model, `${side}${name}`);
  const [blade, bladeShadow, sword, lath] = [joint('Blade'), joint('BladeShadow'), joint('Sword'), joint('Lath')];
  const [shield, shieldShadow, sparks] = [joint('Shield'), joint('ShieldShadow'), joint('Sparks')];
  const [buckler, lid, mirror] = [joint('Buckler'), joint('Lid'), joint('Mirror')];
  const [drawn, guarding, size, clash] = [tween(0), tween(0), tween(1), tween(1)];
  let stroke: (typeof STROKES)[keyof typeof STROKES] = STROKES.parried;
  let attacking = false;

  return {
    show({ view, tags }, news): void {
      const { card, revealed } = view.sides[side];
      const held = view.result ? null : card;
      const wooden = !!held && revealed && !!CARDS[held].bluff;
      attacking = view.attacker === side;
      const timing = { ms: 480, easing: easeInOut };
      drawn.to(Number(!!held && attacking), timing);
      guarding.to(Number(!!held && !attacking), timing);
      size.to(held === 'weak-defend' ? 0.65 : held && !attacking ? 1.2 : 0.88, timing);
      sword.scale(Number(!(wooden && attacking)));
      lath.scale(Number(wooden && attacking));
      lid.scale(Number(wooden && !attacking));
      mirror.scale(Number(held === 'insight-card'));
      buckler.scale(Number(held !== 'insight-card' && !(wooden && !attacking)));
      const clashed = news.find((event) => event.type === 'clashed');
      // A new match may begin in the middle of a lunge.
      if (!tags.includes('clashing')) clash.play(1, 1, { ms: 0 });
      if (!clashed || stage.isCalm()) return;
      stroke = STROKES[strokeOf(clashed)];
      clash.play(0, 1, { ms: CLASH_MS, easing: linear });
    },

    pose(seconds: number): void {
      const progress = clash.value();
      const during = (values: readonly number[]): number => (progress < 1 ? along(values, progress) : 0);
      const [reach, spin, yields] = [during(stroke.reach), during(stroke.spin), during(stroke.yields)];
      const hover = Math.sin(seconds * 1.9 + Number(attacking)) * 0.012;
      hold(blade, bladeShadow, BLADE, drawn.value(), { at: [-reach, hover, 0], turn: [0, 0, spin] });
      hold(shield, shieldShadow, SHIELD, guarding.value(), {
        at: [0.16 * yields, hover - 0.14 * yields, 0],
        turn: [-0.7 * yields, 0, 0],
      });
      shield.scale(size.value());
      const flash = attacking || progress < SPARKS.from ? 0 : Math.max(0, 1 - (progress - SPARKS.from) / SPARKS.last);
      sparks.scale(flash > 0 ? 0.6 + 2.4 * progress : 0).glow(flash);
    },
  };
}

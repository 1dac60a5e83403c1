import type { AssetContainer } from '@babylonjs/core/pure.js';
import { requireNode } from '../../../../stage/gltf.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { easeInOut, easeOut, linear, snap } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { AFTERMATHS, heldBreathMs, outcomeOf } from '../../beats.ts';
import { SLOT_NUMBERS } from '../../rules/drum.ts';
import type { Chamber, EventOf } from '../../rules/types.ts';
import { DRUM } from '../places.ts';
import { type Aim, type Hold, heldAim, newsOf, pointOn } from './aim.ts';

/** When the drum is on its target. */
export const AIMED_MS = 640;
export const LOWERING_MS = 460;
const CARD_MS = 950;
const STRUT_FOOT = 0.04;

/** What lifts the drum on its strut, turns it on the target, and takes the recoil. */
export interface Cradle extends Staging<Chamber> {
  /** Where a point of the drum is now, given as it would be at rest. */
  pointAt(point: Triple): Triple;
}

export function createCradle({ stage, model }: StagingKit<Chamber>, extras: AssetContainer): Cradle {
  const { tween } = stage.tweens;
  const [cradle, carrier, drum] = [jointOf(model, 'Cradle'), jointOf(model, 'Carrier'), requireNode(model, 'Drum')];
  const [strut, knuckle] = [requireNode(extras, 'Strut'), jointOf(extras, 'Knuckle')];
  const [socket, shadow] = [jointOf(extras, 'Socket'), jointOf(extras, 'RaisedShadow')];
  const [underside, beam] = [jointOf(extras, 'Underside'), jointOf(extras, 'Beam')];
  const uprights = SLOT_NUMBERS.map((slot) => jointOf(model, `Slot${slot}`));
  requireNode(extras, 'Underside').parent = drum;
  requireNode(extras, 'Beam').parent = requireNode(model, 'Carrier');

  const held = { x: tween(0), y: tween(0), z: tween(0), tilt: tween(0), heading: tween(0), roll: tween(0) };
  const [strain, shining] = [tween(0), tween(0)];
  const recoil = createMoment(stage.tweens, 600);
  const handling = createMoment(stage.tweens, CARD_MS);
  let recoilForce = 0;
  let played: EventOf<'played'> | undefined;

  function raise({ pivot: [x, y, z], tilt, heading }: Aim): void {
    held.y.to(y, { ms: 420, easing: snap });
    held.x.to(x, { ms: 480, delay: 80, easing: easeInOut });
    held.z.to(z, { ms: 480, delay: 80, easing: easeInOut });
    held.tilt.to(tilt, { ms: AIMED_MS - 160, delay: 160, easing: (t) => snap(t * t) });
    held.heading.to(heading, { ms: 420, delay: 160, easing: easeInOut });
    held.roll.to((Math.sign(tilt) * Math.PI) / 2, { ms: AIMED_MS - 100, delay: 100, easing: easeInOut });
  }

  function lower(delay: number, ms = LOWERING_MS): void {
    const { y, ...others } = held;
    for (const part of Object.values(others)) part.to(0, { ms: ms * 0.8, delay, easing: easeInOut });
    y.to(0, { ms, delay, easing: (t) => t ** 3 });
  }

  /** What a card does to the drum: how far it tips, hops and twists. */
  function handled(): { tip: number; hop: number; twist: number } {
    const lifted = handling.track([120, 0], [360, 1, easeOut], [680, 1], [CARD_MS, 0]);
    return {
      tip: played?.card === 'read-tell' ? lifted * (played.side === 'player' ? 0.5 : -0.5) : 0,
      hop: played?.card === 'wild-spin' ? handling.track([0, 0], [220, 0.13, easeOut], [800, 0, (t) => t ** 4]) : 0,
      twist: played?.card === 'stack-odds' ? handling.track([100, 0], [280, -0.22], [420, 0, snap]) : 0,
    };
  }

  function hold(): Hold {
    const { tip, hop } = handled();
    const kick = recoil.track([0, 0], [50, 1, easeOut], [600, 0]) * recoilForce;
    const facing = Math.sign(held.tilt.value());
    const tremble = Math.sin(strain.value() * 150) * strain.value() ** 2 * 0.007;
    const tilt = held.tilt.value() + tip - facing * kick * 0.4 + tremble;
    // However it is tipped, its rim stays over the plinth.
    const y = Math.max(held.y.value() + hop, DRUM.radius * Math.abs(Math.sin(tilt)));
    return {
      pivot: [held.x.value(), y, held.z.value() - facing * kick * 0.13],
      tilt,
      heading: held.heading.value() + tremble * 0.6,
    };
  }

  function place({ pivot, tilt, heading }: Hold, roll: number): void {
    const [x, y, z] = pivot;
    const isRaised = Number(y > 0);
    cradle.move(pivot).turn([tilt, heading, 0]);
    carrier.turn([0, roll, 0]);
    for (const upright of uprights) upright.turn([0, -drum.rotation.y - roll, 0]);
    for (const part of [underside, socket]) part.scale(isRaised);
    beam.scale(Math.ceil(shining.value())).glow(shining.value());
    knuckle.move(pivot).scale(Math.min(1, y * 8));
    shadow
      .move([x, 0, z])
      .scale(isRaised)
      .glow(y * 2);
    strut.setEnabled(y > STRUT_FOOT);
    strut.position.y = STRUT_FOOT;
    strut.rotationQuaternion = null;
    strut.rotation.set(Math.atan2(Math.hypot(x, z), y - STRUT_FOOT), Math.atan2(x, z), 0);
    strut.scaling.y = Math.hypot(x, y - STRUT_FOOT, z);
  }

  return {
    pointAt: (point) => pointOn(hold(), point),
    show(viewState, news): void {
      const [aim, shot, card] = [heldAim(viewState), newsOf(news, 'fired'), newsOf(news, 'played')];
      const isLively = !stage.isCalm();
      if (aim) raise(aim);
      else lower(shot ? AFTERMATHS[outcomeOf(shot)].raised : 0);
      strain.to(Number(!!aim && isLively), { ms: aim ? heldBreathMs(viewState.view, aim.target) : 0, easing: linear });
      if (aim?.target === 'opponent') shining.to(1, { ms: 500, delay: AIMED_MS - 150 });
      else shining.to(0, { ms: 90 });
      if (shot && isLively) {
        recoilForce = shot.live ? 1 : 0.1;
        recoil.play();
      }
      if (card && isLively) {
        played = card;
        handling.play();
      }
    },
    pose: () => place(hold(), held.roll.value() + handled().twist),
    reset(): void {
      for (const part of Object.values(held)) part.play(0, 0, { ms: 0 });
      handling.end();
      recoil.end();
    },
    dispose: () => place({ pivot: [0, 0, 0], tilt: 0, heading: 0 }, 0),
  };
}

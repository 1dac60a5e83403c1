import type { AssetContainer } from '@babylonjs/core/pure.js';
import { times } from '../../../../play/lists.ts';
import { otherSide, type Side } from '../../../../play/rules.ts';
import { sound } from '../../../../sound/sound.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { along, mix, plus } from '../../../../stage/staging/points.ts';
import { easeInOut, easeOut, linear, snap } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Chamber, EventOf } from '../../rules/types.ts';
import { SHARD_COUNT, STATIONS } from '../places.ts';
import { type Aim, aimOf, heldAim, newsOf } from './aim.ts';
import { LIGHT } from './colors.ts';
import { STRIKE_MS } from './wager.ts';

const [SHATTER_MS, GAINING_MS] = [850, 950];
/** Its size where it waits over its owner's ring. */
const SMALL = 0.14;

const overRing = (side: Side, height = 0.12): Triple => plus(STATIONS[side].ring, [0, height, 0]);

/** A guard, as a shield of light: forged or stolen by a card, raised against the drum, and shattered by the shot it stops. */
export function createGuard({ stage, effects, after }: StagingKit<Chamber>, extras: AssetContainer): Staging<Chamber> {
  const shield = jointOf(extras, 'Shield');
  const shards = times(SHARD_COUNT, (index) => jointOf(extras, `Shard${index}`));
  const [shatter, gaining] = [createMoment(stage.tweens, SHATTER_MS), createMoment(stage.tweens, GAINING_MS)];
  const raised = stage.tweens.tween(0);
  let aim: Aim | undefined;
  let gained: EventOf<'played'> | undefined;

  function block(shot: EventOf<'fired'>): void {
    const delay = shot.live ? 40 : STRIKE_MS;
    const { guardAt } = aimOf(shot);
    shatter.play(delay);
    raised.to(0, { ms: 0, delay: delay + SHATTER_MS });
    sound.play('shield', { delay });
    sound.play('glass', { delay: delay + 90, step: 5, strength: 0.5 });
    after(delay, (isLate) => {
      if (isLate) return;
      effects.emit('ring', guardAt, { color: LIGHT.guard, size: 0.7 });
      effects.emit('sparks', guardAt, { color: LIGHT.guard, size: 0.8, count: 30 });
    });
  }

  /** `apart` is how far the shards are from their places, from 0 to 1. */
  function spread(apart: number, fall: number): void {
    const distance = stage.isCalm() ? 0 : apart;
    for (const [index, shard] of shards.entries()) {
      const angle = ((index + 0.5) / SHARD_COUNT) * 2 * Math.PI;
      const reach = distance * (0.45 + 0.12 * (index % 3));
      shard.move([Math.sin(angle) * reach, Math.cos(angle) * reach - fall * distance, 0]);
      shard.turn([distance * (index % 2 ? 0.9 : -0.7), distance * Math.sin(angle), distance * ((index % 3) - 1) * 0.7]);
    }
  }

  function poseGain({ side, stole }: EventOf<'played'>): void {
    const [swell, settled] = [gaining.span(0, 380, easeOut), gaining.span(600, GAINING_MS)];
    const from = stole ? overRing(otherSide(side)) : overRing(side, 0.3);
    const carried = along(from, overRing(side, 0.3), gaining.span(60, 600), stole ? 0.4 : 0);
    shield.move(along(carried, overRing(side), settled)).turn([-0.5, 0, 0]);
    shield.scale(mix(mix(SMALL, 0.55, swell), SMALL, settled)).glow(swell * (1 - settled ** 4));
    spread(stole ? 0 : 1 - gaining.span(0, 420), 0);
  }

  function poseRaised({ target, guardAt, heading }: Aim): void {
    const risen = raised.value();
    const broken = shatter.isPlaying() ? shatter.span(0, SHATTER_MS, linear) : 0;
    const isPlayers = target === 'player';
    shield.move(along(overRing(target), guardAt, risen)).turn([isPlayers ? -0.42 : -0.15, heading, 0]);
    shield.scale(risen > 0 ? mix(SMALL, isPlayers ? 0.9 : 0.72, risen) : 0);
    shield.glow(risen * (broken > 0 ? 1 - broken ** 2 : 0.7));
    spread(easeOut(broken), broken ** 2 * 0.5);
  }

  return {
    show(viewState, news): void {
      const [held, shot, card] = [heldAim(viewState), newsOf(news, 'fired'), newsOf(news, 'played')];
      if (held && viewState.view.sides[held.target].guard) {
        aim = held;
        gaining.end();
        shatter.end();
        raised.to(1, { ms: 450, delay: 300, easing: snap });
      } else if (shot?.effect === 'blocked') block(shot);
      else raised.to(0, { ms: 380, delay: 200, easing: easeInOut });
      if (card?.card === 'steel-nerve' || card?.stole) {
        gained = card;
        gaining.play();
      }
    },
    pose(): void {
      if (gained && gaining.isPlaying()) poseGain(gained);
      else if (aim) poseRaised(aim);
      else shield.scale(0);
    },
    reset(): void {
      aim = gained = undefined;
    },
  };
}

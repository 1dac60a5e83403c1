import type { AssetContainer } from '@babylonjs/core/pure.js';
import { times } from '../../../../play/lists.ts';
import { SIDES } from '../../../../play/rules.ts';
import { sound } from '../../../../sound/sound.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { along, plus } from '../../../../stage/staging/points.ts';
import { easeOut, linear } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { isWagering } from '../../rules/turn.ts';
import type { Chamber } from '../../rules/types.ts';
import { CHIP_COUNT, STATIONS } from '../places.ts';
import { type Aim, heldAim, newsOf, pointOn } from './aim.ts';
import { LIGHT } from './colors.ts';

/** From the click until the chips reach the target. */
export const STRIKE_MS = 150;
const [CIRCLING_MS, SCATTER_MS] = [2000, 1100];
const ORBIT = 0.19;

/** A Blood Wager's chips, which leave their stack to circle the bore, and are thrown at the target by a blank. */
export function createWager(
  { stage, model, effects, after }: StagingKit<Chamber>,
  extras: AssetContainer,
): Staging<Chamber> {
  const chips = times(CHIP_COUNT, (index) => jointOf(extras, `Chip${index}`));
  const stacks = SIDES.map((side) => jointOf(model, `${side}Wager`));
  const [circling, scatter] = [createMoment(stage.tweens, CIRCLING_MS), createMoment(stage.tweens, SCATTER_MS)];
  let aim: Aim | undefined;
  let isArmed = false;
  /** Where the chips were thrown. A live round only blows them away. */
  let struck: Triple | undefined;
  let firedAtMs = 0;

  const angleOf = (index: number): number =>
    (index / CHIP_COUNT) * 2 * Math.PI + (stage.isCalm() ? 0 : ((isArmed ? circling.elapsed() : firedAtMs) / 700) ** 2);

  function inOrbit(held: Aim, index: number): Triple {
    const angle = angleOf(index);
    return pointOn({ ...held, pivot: held.bore }, [Math.cos(angle) * ORBIT, 0.1, Math.sin(angle) * ORBIT]);
  }

  function thrown(held: Aim, index: number): Triple {
    const start = inOrbit(held, index);
    const meeting = struck ? along(start, plus(struck, plus(start, held.bore, -1)), 0.9) : start;
    const landed = struck ? STRIKE_MS : 0;
    const fallen = scatter.span(landed, SCATTER_MS, linear);
    const spread = 0.75 * easeOut(fallen);
    const angle = angleOf(index);
    const away: Triple = [
      Math.cos(angle) * spread,
      0.4 * Math.sin(angle) * spread + fallen * (0.9 - 2 * fallen),
      0.2 * spread,
    ];
    const [x, y, z] = plus(along(start, meeting, scatter.span(0, landed, linear)), away);
    return [x, Math.max(0.01, y), z];
  }

  return {
    show(viewState, news): void {
      const held = isWagering(viewState.view) ? heldAim(viewState) : undefined;
      const shot = newsOf(news, 'fired');
      if (shot && aim && isArmed) {
        const target = shot.live ? undefined : aim[shot.effect === 'blocked' ? 'guardAt' : 'hitAt'];
        [struck, firedAtMs] = [target, circling.elapsed()];
        scatter.play();
        sound.play('chips', { delay: 520, strength: 0.6 });
        if (target) {
          after(STRIKE_MS, (isLate) => {
            if (isLate) return;
            effects.emit('ring', target, { color: LIGHT.crimson, size: 0.55 });
            effects.emit('glints', target, { color: LIGHT.crimson, size: 0.3, count: 10, ms: 600 });
          });
        }
      }
      if (held && !isArmed) circling.play();
      if (!held) circling.end();
      [aim, isArmed] = [held ?? aim, !!held];
    },
    pose(): void {
      const isOut = isArmed || scatter.isPlaying();
      if (isOut) for (const stack of stacks) stack.scale(0);
      for (const [index, chip] of chips.entries()) {
        chip.scale(isArmed ? 0.8 : 0.8 * (1 - scatter.span(SCATTER_MS - 250, SCATTER_MS)));
        if (!aim || !isOut) continue;
        const risen = isArmed ? circling.span(120 + index * 45, 520 + index * 45) : 1;
        const stacked = plus(STATIONS[aim.side].wager, [0, 0.01 * (CHIP_COUNT - index), 0]);
        const tumble = isArmed ? 0 : scatter.span(STRIKE_MS, SCATTER_MS, easeOut) * (7 + index);
        chip.move(isArmed ? along(stacked, inOrbit(aim, index), risen, 0.15) : thrown(aim, index));
        chip.turn([risen * 1.2 + tumble, tumble * 0.4, 0]);
      }
    },
    reset(): void {
      isArmed = false;
      scatter.end();
    },
  };
}

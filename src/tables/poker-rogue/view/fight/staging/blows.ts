import { times } from '../../../../../play/lists.ts';
import { sound } from '../../../../../sound/sound.ts';
import type { Triple } from '../../../../../stage/light-rig.ts';
import type { StagingKit } from '../../../../../ui/staging.ts';
import { BEATS, heatOf } from '../../../beats.ts';
import { total } from '../../../rules/clash.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import type { FightView } from '../../../rules/view-types.ts';
import { CHESTS, type FightPart, IMPACT_MS, isLanding, stepOf } from './part.ts';

const GOLD: Triple = [1, 0.78, 0.3];
const EMBER: Triple = [1, 0.42, 0.16];
/** The heat from which a hit also does each of these. */
const FROM = { ring: 0.15, flash: 0.35, lamp: 0.5, fireworks: 0.72 };
/** A loss of this share of max HP is a heavy one. */
const HEAVY_LOSS = 0.2;
/** Odds between these leave the river something to decide. */
const IN_THE_BALANCE = { least: 15, most: 85 };
const OVER_THE_COUNT: Triple = [0, 0.3, -0.5];

/** What the room does about the river, a mounting count and each hit. */
export function createBlows({ camera, effects, after }: StagingKit<Rogue>): FightPart {
  let isDimmed = false;

  function dim(wanted: boolean): void {
    if (wanted !== isDimmed) effects.dimLamp(wanted ? 0.68 : 1, wanted ? 500 : 120);
    isDimmed = wanted;
  }

  function strike(heat: number): void {
    const at = CHESTS.opponent;
    camera.shake(0.15 + 0.85 * heat);
    effects.emit('sparks', at, { count: Math.round(8 + 44 * heat), size: 0.5 + 1.6 * heat, color: GOLD });
    if (heat > FROM.ring) effects.emit('ring', at, { size: 0.5 + 1.4 * heat, color: GOLD });
    if (heat > FROM.flash) effects.flash({ strength: 0.7 * heat, ms: 200 + 250 * heat });
    if (heat > FROM.lamp) {
      effects.swingLamp(heat);
      sound.play('creak', { delay: 250, strength: heat });
      sound.play('coins', { delay: 180 });
    }
    if (heat <= FROM.fireworks) return;
    sound.play('glass', { delay: 120 });
    times(4, (burst) => {
      const where: Triple = [burst % 2 ? 0.62 : -0.62, 0.4 + 0.16 * burst, -0.8];
      const delay = 160 + burst * 150;
      effects.emit('sparks', where, { count: 16, size: 0.9, color: burst % 2 ? EMBER : GOLD, delay });
      sound.play('thud', { delay, step: 2 + burst * 2, strength: 0.6, pan: where[0] });
    });
    effects.emit('glints', at, { count: 26, size: 1.3, color: GOLD, ms: 1300 });
  }

  function suffer(share: number): void {
    const force = Math.min(1, share / HEAVY_LOSS);
    camera.shake(0.15 + 0.45 * force);
    effects.redden(0.3 + 0.7 * force);
    sound.vibrate(force === 1 ? 'heavy' : 'light');
  }

  function count({ tally }: FightView): void {
    const heat = heatOf(total(tally));
    if (heat <= FROM.flash) return;
    camera.shake(0.2 * heat);
    effects.emit('sparks', OVER_THE_COUNT, { count: Math.round(8 * heat), size: 0.6 + heat, color: EMBER });
  }

  return {
    show(fight, viewState, news): void {
      const step = stepOf(fight, viewState);
      const heat = heatOf(total(fight.tally));
      dim(step === 'turn' || step === 'river' || (step === 'counted' && heat > FROM.flash));
      for (const event of news) {
        if (event.type === 'counted' && event.side === 'opponent') count(fight);
        else if (event.type === 'turned' && step === 'turn') {
          const isOpen = fight.liveOdds > IN_THE_BALANCE.least && fight.liveOdds < IN_THE_BALANCE.most;
          if (isOpen) sound.hush(BEATS.turn + BEATS.river);
        } else if (event.type === 'changed' && isLanding(event)) {
          effects.emit('glints', OVER_THE_COUNT, { color: GOLD, size: 0.6 });
        } else if (event.type === 'hp' && event.amount < 0) {
          const isBlow = isLanding(event);
          const land = (): void =>
            event.side === 'player' ? suffer(-event.amount / viewState.view.maxHp) : strike(isBlow ? heat : 0);
          after(isBlow ? IMPACT_MS : 0, (isLate) => isLate || land());
        }
      }
    },
    leave: () => dim(false),
  };
}

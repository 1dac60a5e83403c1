import { sound } from '../../../../sound/sound.ts';
import type { Shot } from '../../../../stage/staging/director.ts';
import { along, plus } from '../../../../stage/staging/points.ts';
import { easeOut } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { AFTERMATHS, aftermathMs, heldBreathMs, type Outcome, outcomeOf } from '../../beats.ts';
import type { Chamber, ChamberView, EventOf } from '../../rules/types.ts';
import { DEALERS_FACE } from '../places.ts';
import { type Aim, aimOf, heldAim, newsOf } from './aim.ts';
import { LIGHT } from './colors.ts';
import { AIMED_MS, LOWERING_MS } from './cradle.ts';
import { STRIKE_MS } from './wager.ts';

const HEARTBEAT_MS = 420;
/** A live round's flash is cut off by the dark at this time, and the room begins to return at the next. */
export const BLACK = { from: 90, until: 340 } as const;
/** When the beaten dealer meets the table. */
const FALLEN_MS = 1350;

const ON_DEALER: Shot = { at: [0, 0.45, -0.95], width: 1.7, height: 1.3, pitch: -4, zoom: [1.15, 2] };
const ON_FALLEN_DEALER: Shot = { at: [0, 0.3, -0.85], width: 1.3, height: 1, pitch: 3, zoom: [1.3, 2.4] };
/** From a player who has been knocked sideways, and from one who is not getting up. */
const REELING: Shot = { at: [0.08, 0.4, -0.3], width: 1.6, height: 1.5, pitch: -6, roll: 9, zoom: [1.15, 2] };
const SINKING: Shot = { at: [0, 0.55, -1], width: 1.2, height: 1.05, pitch: -14, roll: -16, zoom: [1.4, 2.4] };

/** The camera, the light and the sound of a shot, from the held breath to the drum's return. */
export function createShot({ camera, effects, after }: StagingKit<Chamber>): Staging<Chamber> {
  /** Counts the beats shown, so that what one has left for later is dropped once the next has begun. */
  let beat = 0;
  let isHolding = false;

  function later(ms: number, action: (isLate: boolean) => void): void {
    const mine = beat;
    after(ms, (isLate) => mine === beat && action(isLate));
  }

  function holdBreath({ bore, target, shots: [wide, close] }: Aim, view: ChamberView): void {
    const ms = heldBreathMs(view, target);
    const isLastHeart = view.sides[target].health === 1;
    const focus = along(bore, DEALERS_FACE, target === 'player' ? 0.3 : 0.55);
    beat++;
    camera.to(wide, { ms: AIMED_MS, next: { shot: close, ms: ms - AIMED_MS } });
    effects.spotlight({ at: focus, radius: isLastHeart ? 0.8 : 1.05, shade: isLastHeart ? 0.92 : 0.8 }, ms * 0.8);
    effects.dimLamp(1);
    sound.hush(ms + 300);
    sound.play('lift');
    for (const delay of [220, 340, 450]) sound.play('ratchet', { delay, strength: 0.6 });
    sound.play('cock', { delay: AIMED_MS - 40 });
    for (let delay = AIMED_MS + 120; delay < ms - 300; delay += HEARTBEAT_MS) {
      sound.play('heartbeat', { delay, strength: isLastHeart || target === 'player' ? 1 : 0.6 });
      const color = isLastHeart ? LIGHT.crimson : LIGHT.gold;
      later(delay, (isLate) => isLate || effects.emit('ring', bore, { color, size: 0.3, ms: HEARTBEAT_MS }));
    }
  }

  function discharge({ bore, axis }: Aim): void {
    const muzzle = plus(bore, axis, 0.08);
    effects.emit('flare', muzzle, { size: 0.3 });
    effects.emit('sparks', muzzle, { size: 0.45, drift: plus([0, 0, 0], axis, 0.7) });
    effects.emit('smoke', muzzle, { size: 0.24, drift: plus([0, 0, 0], axis, 0.35), count: 5, delay: 140 });
    for (const delay of [380, 560, 740])
      effects.emit('smoke', muzzle, { size: 0.075, drift: [0.04, 0.3, 0], count: 2, ms: 1400, delay });
    sound.play('shot');
  }

  /** Each leaves the camera to be taken back to the seat, or on to the match's last picture. */
  const OUTCOMES: Readonly<Record<Outcome, (aim: Aim, shot: EventOf<'fired'>) => void>> = {
    click({ bore, target }): void {
      effects.emit('ring', bore, { color: LIGHT.cold, size: 0.22, ms: 380 });
      sound.play('click');
      sound.play('breath', { delay: 180, strength: target === 'player' ? 1 : 0.6 });
    },
    blocked(aim, { live }): void {
      if (live) discharge(aim);
      else sound.play('click');
      effects.flash({ color: LIGHT.guard, strength: live ? 0.55 : 0.2, ms: 380 });
      camera.shake(live ? 0.6 : 0.25);
      if (live) effects.swingLamp(0.3);
    },
    wager({ target }): void {
      sound.play('click');
      sound.play('wager', { delay: STRIKE_MS });
      later(STRIKE_MS, (isLate) => {
        if (isLate) return;
        effects.flash({ color: LIGHT.crimson, strength: target === 'player' ? 0.42 : 0.2, ms: 600 });
        camera.shake(target === 'player' ? 0.5 : 0.3);
      });
    },
    bang(aim): void {
      discharge(aim);
      effects.flash({ strength: 0.85, ms: 320 });
      effects.blackout({ delay: BLACK.from, hold: BLACK.until - BLACK.from, fade: 420 });
      effects.redden(aim.target === 'player' ? 1 : 0.6, 1300);
      effects.swingLamp();
      camera.shake(1);
      sound.play('ringing', { delay: BLACK.from, strength: aim.target === 'player' ? 1 : 0.5 });
      sound.play('creak', { delay: 600 });
      later(BLACK.from, () => camera.to(aim.target === 'player' ? REELING : ON_DEALER, { ms: 120 }));
    },
  };

  function endMatch({ target }: Aim, ms: number): void {
    const last = target === 'player' ? SINKING : ON_FALLEN_DEALER;
    later(BLACK.until + 100, () => camera.to(last, { ms: ms - BLACK.until - 300 }));
    sound.play('collapse', { delay: FALLEN_MS - 200 });
    if (target === 'player') {
      later(BLACK.until, () => effects.spotlight({ at: DEALERS_FACE, radius: 0.75, shade: 0.95 }, ms - 700));
      return;
    }
    later(FALLEN_MS, (isLate) => {
      if (isLate) return;
      camera.shake(0.35);
      effects.dimLamp(1.14, 700);
      effects.emit('glints', [0, 0.35, -0.5], { size: 0.6, count: 22, ms: 1500, drift: [0, 0.3, 0] });
    });
  }

  function fire(shot: EventOf<'fired'>, view: ChamberView): void {
    const [aim, outcome, ms] = [aimOf(shot), outcomeOf(shot), aftermathMs(view, shot)];
    const { raised } = AFTERMATHS[outcome];
    const heartsLeft = view.sides[shot.target].health;
    beat++;
    OUTCOMES[outcome](aim, shot);
    effects.spotlight(undefined, outcome === 'bang' ? BLACK.until : 500);
    sound.hush(outcome === 'click' ? 350 : ms - 200);
    sound.play('brass', { delay: raised + LOWERING_MS, strength: 0.5 });
    if (shot.effect === 'hit') {
      sound.play('glass', { delay: 120, strength: 0.6 });
      if (shot.target === 'player') sound.vibrate(shot.live ? 'heavy' : 'light');
      if (heartsLeft === 1) sound.play('heartbeat', { delay: raised });
    }
    if (heartsLeft === 0) endMatch(aim, ms);
    else later(raised - 150, (isLate) => camera.to(undefined, { ms: isLate ? 200 : 560 }));
  }

  return {
    show(viewState, news): void {
      const { view, tags } = viewState;
      const [aim, shot] = [heldAim(viewState), newsOf(news, 'fired')];
      if (aim && !isHolding) holdBreath(aim, view);
      isHolding = !!aim;
      if (shot) fire(shot, view);
      if (aim || tags.includes('fired')) return;
      beat++;
      camera.to(undefined, { ms: view.winner ? 1100 : 350, easing: view.winner ? undefined : easeOut });
      effects.spotlight(undefined, 900);
      // The room is a little darker for a player on their last heart, and more so once it is gone.
      effects.dimLamp([0.72, 0.88][view.sides.player.health] ?? 1, 900);
    },
    reset(): void {
      isHolding = false;
    },
  };
}

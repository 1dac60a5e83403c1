import { sound } from '../../../../../sound/sound.ts';
import type { Triple } from '../../../../../stage/light-rig.ts';
import type { Shot } from '../../../../../stage/staging/director.ts';
import type { Pool } from '../../../../../stage/staging/effects.ts';
import type { StagingKit } from '../../../../../ui/staging.ts';
import { BEATS, entranceOf } from '../../../beats.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import { type BossScene, bossSceneOf, CHESTS, type FightPart } from './part.ts';

const FACE: Shot = { at: [0, 0.58, -1.2], width: 1.25, height: 1.45, pitch: -10 };
const STAGGERING: Shot = { ...FACE, yaw: 9, width: 1.1, height: 1.3 };
const FALLEN: Shot = { at: [0, 0.22, -0.8], width: 1.5, height: 1.5, yaw: -6, pitch: 4 };
const POOL: Pool = { at: [0, 0.45, -1.1], radius: 0.85, shade: 0.85 };
const FISTS: readonly Triple[] = [
  [-0.45, 0.05, -0.75],
  [0.45, 0.05, -0.75],
];
const RAGE: Triple = [1, 0.2, 0.16];
const GOLD: Triple = [1, 0.8, 0.35];
/** When the figure's own gestures reach their point. */
const CUES = { fistsLand: 1650, roused: 550 };
export const FALL = { begins: 900, lands: 1550 };

/** A boss's entrance, its change of phase and its fall: the only times that a fight's camera leaves the seat. */
export function createBossScenes({ camera, effects, figure, after }: StagingKit<Rogue>): FightPart {
  let playing: BossScene | undefined;
  /** Tells a scene's later cues that it has been hurried past. */
  let take = 0;

  /** For what lasts, which is done however late. */
  function later(ms: number, action: (isLate: boolean) => void): void {
    const mine = take;
    after(ms, (isLate) => mine === take && action(isLate));
  }

  const cue = (ms: number, action: () => void): void => later(ms, (isLate) => isLate || action());

  function toSeat(): void {
    camera.to(undefined, { ms: 450 });
    effects.spotlight(undefined, 450);
  }

  const SCENES: Readonly<Record<BossScene, () => void>> = {
    entrance(): void {
      effects.blackout({ hold: 150, fade: 700 });
      camera.to(FACE, { ms: 1400 });
      figure.play('entrance');
      cue(CUES.fistsLand, () => {
        camera.shake(0.7);
        effects.swingLamp(0.5);
        for (const fist of FISTS) effects.emit('ring', fist, { size: 0.5, color: GOLD });
        sound.play('slam');
      });
      later(entranceOf('boss', 1) - 400, toSeat);
    },
    secondPhase(): void {
      camera.to(FACE, { ms: 450 });
      figure.play('rouse');
      cue(CUES.roused, () => {
        camera.shake(0.8);
        effects.redden(1, 1200);
        effects.flash({ color: RAGE, strength: 0.5 });
        effects.emit('ring', CHESTS.opponent, { size: 1.4, color: RAGE });
        effects.emit('sparks', CHESTS.opponent, { size: 1.5, count: 30, color: RAGE });
      });
      later(BEATS.secondPhase - 400, toSeat);
    },
    fall(): void {
      sound.hush(FALL.lands);
      camera.to(STAGGERING, { ms: FALL.begins });
      figure.direct({ stance: 'braced', mood: 'shocked' });
      figure.play('shiver');
      later(FALL.begins, () => {
        figure.direct({ stance: 'beaten', mood: undefined });
        camera.to(FALLEN, { ms: 800 });
      });
      cue(FALL.lands, () => {
        sound.play('collapse');
        camera.shake(1);
        effects.spotlight(undefined, 200);
        effects.flash({ color: GOLD, strength: 0.6, ms: 500 });
        effects.swingLamp(0.8);
        effects.emit('ring', [0, 0.08, -0.7], { size: 1.6, color: GOLD });
        effects.emit('glints', [0, 0.4, -0.7], { size: 1.2, count: 40, color: GOLD, ms: 1400 });
      });
    },
  };

  function play(scene: BossScene | undefined): void {
    if (scene === playing) return;
    playing = scene;
    take++;
    if (scene) {
      effects.spotlight(POOL, 400);
      SCENES[scene]();
    } else toSeat();
  }

  return { show: (_fight, viewState) => play(bossSceneOf(viewState)), leave: () => play(undefined) };
}

import { NullEngine, Scene, TransformNode } from '@babylonjs/core/pure.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createClock } from '../../../src/play/clock.ts';
import { SEAT } from '../../../src/stage/camera.ts';
import { PARLOUR_RIG } from '../../../src/stage/light-rig.ts';
import { createDirector } from '../../../src/stage/staging/director.ts';
import { createEffects } from '../../../src/stage/staging/effects.ts';
import { createMoment } from '../../../src/stage/staging/moment.ts';
import { createSchedule } from '../../../src/stage/staging/schedule.ts';
import { createTweens, linear } from '../../../src/stage/tweens.ts';

/** A stage whose time passes only when told to, in milliseconds at normal speed. */
function stageWith({ isCalm = false, isSeated = true, speed = 'normal' } = {}) {
  const clock = createClock(speed);
  clock.hold();
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const scene = new Scene(engine);
  const table = new TransformNode('table', scene);
  function pass(ms) {
    clock.after(ms, () => {});
    clock.hurry();
  }
  return { scene, table, pass, tweens: createTweens(clock), isCalm: () => isCalm, isSeated: () => isSeated };
}

describe('the director', () => {
  const AREA = { x: 10, y: 200, width: 400, height: 300 };
  const seat = { ...SEAT, lens: { scale: 150, x: 210, y: 400 } };
  const CLOSE = { at: [0, 0.5, -1], width: 1, height: 1, yaw: 10 };

  it('fits a shot in the table area, and comes back to exactly the seat', () => {
    const stage = stageWith();
    const camera = createDirector(stage);
    camera.to(CLOSE, { ms: 400 });
    stage.pass(200);
    expect(camera.view(seat, AREA).lens.scale).toBeCloseTo(200);
    camera.to({ ...CLOSE }, { ms: 400 });
    stage.pass(201);
    expect(camera.view(seat, AREA).lens).toEqual({ scale: 300, x: 210, y: 350 });
    expect(camera.view(seat, AREA).target.asArray()).toEqual(CLOSE.at);
    camera.to(undefined);
    camera.shake(1);
    stage.tweens.finish();
    expect(camera.view(seat, AREA)).toBe(seat);
  });

  it('neither travels nor shakes under reduced motion', () => {
    const stage = stageWith({ isCalm: true });
    const camera = createDirector(stage);
    camera.to(CLOSE);
    camera.shake(1);
    stage.pass(100);
    expect(camera.view(seat, AREA)).toBe(seat);
  });

  it('keeps its eye where a cramped room has put the seat', () => {
    const camera = createDirector(stageWith());
    const moved = { ...seat, eye: SEAT.eye.scale(0.5) };
    camera.to(CLOSE, { ms: 0 });
    expect(camera.view(moved, AREA).eye.equalsWithEpsilon(moved.eye)).toBe(true);
  });
});

describe('the effects', () => {
  function afterBang(options) {
    const stage = stageWith(options);
    const effects = createEffects(stage);
    const before = effects.light(PARLOUR_RIG);
    effects.flash();
    effects.blackout({ delay: 100 });
    effects.redden();
    effects.swingLamp();
    const lightIn = (ms) => {
      stage.pass(ms);
      return effects.light(PARLOUR_RIG);
    };
    return { stage, effects, before, lightIn };
  }

  it('flash, cut to black, and leave the room as it was', () => {
    const { before, lightIn } = afterBang();
    expect(lightIn(10).gain[0]).toBeGreaterThan(2);
    const dark = lightIn(150);
    expect([...dark.gain.slice(0, 3), ...dark.fog]).toEqual([0, 0, 0, 0, 0, 0]);
    expect(lightIn(700).lampAt).not.toEqual(PARLOUR_RIG.lampAt);
    expect(lightIn(5000)).toEqual(before);
  });

  it('turn the background dark red', () => {
    const effects = createEffects(stageWith());
    effects.redden();
    const [red, green, blue] = effects.light(PARLOUR_RIG).fog;
    expect(red).toBeGreaterThan(5 * Math.max(green, blue));
  });

  it('leave the light alone under reduced motion', () => {
    const { before, lightIn } = afterBang({ isCalm: true });
    expect([lightIn(10), lightIn(150), lightIn(700)]).toEqual([before, before, before]);
  });

  it('do not black out the tour', () => {
    expect(afterBang({ isSeated: false }).lightIn(160).gain).toEqual([1, 1, 1, 0]);
  });

  it('leave nothing in the scene', () => {
    const { stage, effects } = afterBang();
    effects.dispose();
    expect([stage.scene.meshes, stage.scene.materials.map(({ name }) => name)]).toEqual([[], []]);
  });
});

it('a moment follows the game’s speed through its keys', () => {
  const stage = stageWith({ speed: 'slow' });
  const moment = createMoment(stage.tweens, 1000);
  const value = () => moment.track([200, 1], [400, 3, linear], [800, 0, linear]);
  expect(value()).toBe(0);
  moment.play();
  const seen = [100, 200, 300, 401].map((ms) => (stage.pass(ms) ?? value()).toFixed(2));
  expect(seen).toEqual(['1.00', '2.00', '1.50', '0.00']);
  expect(moment.isPlaying()).toBe(false);
});

it('a schedule runs each action once, in order of time, and says which were skipped over', () => {
  const stage = stageWith();
  const schedule = createSchedule(stage.tweens);
  const ran = [];
  for (const ms of [900, 300, 100, 2000]) schedule.after(ms, (isLate) => ran.push([ms, isLate]));
  stage.pass(1000);
  schedule.runDue();
  schedule.runDue();
  schedule.reset();
  stage.pass(5000);
  schedule.runDue();
  expect(ran).toEqual([
    [100, true],
    [300, true],
    [900, false],
  ]);
});

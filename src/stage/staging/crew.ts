import type { Pose, Stage } from '../stage.ts';
import { createDirector, type Director } from './director.ts';
import { createEffects, type Effects } from './effects.ts';
import { createSchedule, type Schedule } from './schedule.ts';

/** The camera, the effects and the schedule that a table's stagings share, joined to the stage. */
export interface Crew {
  readonly camera: Director;
  readonly effects: Effects;
  readonly schedule: Schedule;
  /** Ends at once all that is under way. */
  reset(): void;
  dispose(): void;
}

export function createCrew(stage: Stage, pose: Pose): Crew {
  const camera = createDirector(stage);
  const effects = createEffects(stage);
  const schedule = createSchedule(stage.tweens);
  stage.setFrameHooks({
    view(seat, tableArea) {
      schedule.runDue();
      return camera.view(seat, tableArea);
    },
    pose,
    light: effects.light,
  });
  return {
    camera,
    effects,
    schedule,
    reset(): void {
      for (const part of [camera, effects, schedule]) part.reset();
    },
    dispose(): void {
      stage.setFrameHooks(undefined);
      effects.dispose();
    },
  };
}

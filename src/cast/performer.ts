import { Quaternion } from '@babylonjs/core/pure.js';
import type { Stage } from '../stage/stage.ts';
import { easeInOut, easeOut, linear, snap, type Tween } from '../stage/tweens.ts';
import { createBlend } from './blend.ts';
import type { Anchors, Host, Performer } from './contract.ts';
import type { Direction, Gesture, Place } from './direction.ts';
import { performanceOf } from './gestures.ts';
import { createHandOrders, isSamePlace, pointOf } from './hand-orders.ts';
import { blinking, IDLES, talking } from './idles.ts';
import { type BodyPose, clamp, type Layer, ramp } from './pose.ts';
import { HANDS, type Rig } from './rig.ts';
import { createSeat } from './seat.ts';
import { MOODS, STANCES } from './stances.ts';
import { TELLS } from './tells.ts';

/** In seconds. A tell is let go now and then, because a movement is easier to notice than a pose. */
const TELL_CYCLE = { held: 3, every: 4.6, easing: 0.4 };
const ARRIVING: BodyPose = { rise: -0.16, lean: -0.16, bow: 0.35 };
const ROUSED: BodyPose = { roused: 1, swell: 0.04, shrug: 0.02, frown: 0.6, eyes: 0.1 };

function gazingAt(place: Place | undefined): BodyPose {
  if (!place) return {};
  const [x, y, z] = pointOf(place);
  const ahead = Math.max(0.3, z + 1.3);
  const [sideways, down] = [Math.atan2(x, ahead), Math.atan2(0.65 - y, ahead)];
  // Less than the whole way, so that the player still sees the face.
  return { turn: sideways * 0.7, look: sideways * 1.6, bow: clamp(down * 0.42 + 0.06, -0.2, 0.32) };
}

/** A gesture's calm form. */
function faceOnly([{ brows, frown, skew, eyes, smile, smirk, jaw }, weight]: Layer): Layer {
  return [{ brows, frown, skew, eyes, smile, smirk, jaw }, weight];
}

/** Turns a table's orders into layers of poses, and those into a frame. */
export function createPerformer(stage: Stage, host: Host, anchors: Anchors): Performer {
  const { tweens } = stage;
  const [stances, moods, tells] = [
    createBlend(STANCES, tweens),
    createBlend(MOODS, tweens),
    createBlend(TELLS, tweens),
  ];
  const hands = { left: createHandOrders('left', tweens), right: createHandOrders('right', tweens) };
  const [awake, arriving, roused, gazed] = [tweens.tween(0), tweens.tween(0), tweens.tween(0), tweens.tween(1)];
  const alive = tweens.tween(0);
  const seat = createSeat(stage, host, onArrived);
  let direction: Direction = {};
  let gestures: { readonly name: Gesture; readonly progress: Tween }[] = [];
  let earlierGaze: BodyPose = {};
  let shown: ReturnType<Rig['pose']> | undefined;
  /** In ambient seconds. */
  const time = { now: 0, tellBegan: 0, speechEnds: 0 };

  function play(name: Gesture, delay?: number): void {
    const progress = tweens.tween(0);
    progress.play(0, 1, { ms: performanceOf(name).ms, delay, easing: linear });
    gestures = [...gestures.filter((gesture) => gesture.progress.value() < 1), { name, progress }];
  }

  function onArrived(): void {
    // What began while the model was on its way starts again.
    const missed = gestures.filter(({ progress }) => progress.value() < 1).map(({ name }) => name);
    gestures = [];
    for (const name of missed) play(name);
    if (!missed.includes('entrance') && !stage.isCalm()) arriving.play(1, 0, { ms: 500, easing: easeOut });
  }

  function tellLayers(seconds: number): Layer[] {
    const since = seconds && seconds - time.tellBegan;
    const { held, every, easing } = TELL_CYCLE;
    const phase = since % every;
    return tells.layers(
      (tell) => TELLS[tell](since),
      ramp(held + easing, held, phase) + ramp(every - easing, every, phase),
    );
  }

  function gestureLayers(): Layer[] {
    const layers = gestures.flatMap(({ name, progress }) => {
      const played = progress.value();
      // An entrance starts out of sight, and so must not show while it waits for its turn.
      return played > 0 && played < 1 ? performanceOf(name).layers(played) : [];
    });
    return stage.isCalm() ? layers.map(faceOnly) : layers;
  }

  function layersAt(seconds: number, { manner, isHolding }: Rig): Layer[] {
    const telling = tellLayers(seconds);
    // A tell has the body to itself, so that it looks the same whatever else is going on.
    const free =
      1 -
      Math.min(
        1,
        telling.reduce((total, [, weight]) => total + weight, 0),
      );
    return [
      [manner.posture, awake.value()],
      [IDLES[manner.idle](seconds), seconds && alive.value()],
      [{ ...blinking(seconds), stir: 1 }, alive.value()],
      [ROUSED, roused.value()],
      ...stances.layers(
        (stance) =>
          isHolding && stance !== 'beaten' ? { ...STANCES[stance].pose, left: undefined } : STANCES[stance].pose,
        free,
      ),
      ...moods.layers((mood) => MOODS[mood]),
      [earlierGaze, (1 - gazed.value()) * free],
      [gazingAt(direction.gaze), gazed.value() * free],
      ...telling,
      ...gestureLayers(),
      [talking(seconds), seconds && ramp(0, 0.15, time.speechEnds - seconds)],
      [ARRIVING, arriving.value()],
    ];
  }

  // The host has been sitting still, and must not jump.
  awake.to(1, { ms: 500, easing: easeInOut });

  return {
    play,
    prepare: seat.prepare,
    dispose: seat.dispose,

    speaking(seconds): void {
      time.speechEnds = time.now + seconds;
    },

    follow(next): void {
      // A newcomer takes over nothing from the one who has left.
      const isNew = (next.character ?? host.id) !== (direction.character ?? host.id);
      const lasting = (ms: number): number => (isNew ? 0 : ms);
      const { stance = 'watching', mood = STANCES[stance].mood } = next;
      if (isNew) {
        [shown, gestures] = [undefined, []];
        seat.offer(next.character ?? host.id);
      }
      alive.to(Number(stance !== 'beaten'), { ms: 500 });
      stances.choose(stance, lasting(stance === 'beaten' ? 850 : 500));
      moods.choose(mood, lasting(280));
      tells.choose(next.tell, lasting(400));
      roused.to(Number(!!next.isRoused), { ms: lasting(450), delay: lasting(next.isRoused ? 550 : 0), easing: snap });
      if (next.tell && next.tell !== direction.tell) time.tellBegan = time.now;
      if (!isSamePlace(next.gaze, direction.gaze)) {
        earlierGaze = gazingAt(direction.gaze);
        gazed.play(0, 1, { ms: 320, easing: easeInOut });
      }
      for (const hand of HANDS) hands[hand].give(next[hand], shown?.[hand]);
      direction = next;
    },

    pose(seconds): void {
      const rig = seat.rig();
      time.now = seconds;
      if (!rig) return;
      shown = rig.pose(layersAt(seconds, rig), (hand, layered) => hands[hand].steer(layered), seconds);
      anchors.head.position.copyFrom(shown.face);
      for (const hand of HANDS) {
        anchors[hand].position.copyFrom(shown[hand].at);
        anchors[hand].rotationQuaternion = new Quaternion().copyFrom(shown[hand].rotation);
      }
    },
  };
}

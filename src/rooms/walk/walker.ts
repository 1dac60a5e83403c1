// How a person moves. Lengths are metres, angles radians and times seconds.
import { Clamp, Lerp, Vector3 } from '@babylonjs/core/pure.js';
import { directionOf, EYE_HEIGHT, type Ground, yawTowards } from './ground.ts';
import { level, levelDistance } from './obstacles.ts';
import type { Spawn } from './spawn.ts';

const SPEED = { walk: 2.2, run: 4.8, led: 3, least: 0.02 };
const TURNING = { yaw: 2.1, pitch: 1.4 };
/** How long each takes to come most of the way to where it is wanted. */
const EASE = { speed: 0.09, eye: 0.11, turn: 0.06, led: 0.35 };
/** The eye trails the feet by no more than this, so that it stays out of the ceiling on the way down. */
const MOST_LAG = 0.3;
const STEEPEST = 1.4;
/** However slow the frames, the walker takes short steps, and so cannot pass through anything. */
const LONGEST_STEP = 1 / 60;
/** Time that the page spent frozen is not walked. */
const LONGEST_GAP = 1;
const AT_A_CORNER = 0.04;
/** A walker who has been led no nearer for this long gives up. */
const PATIENCE = 1.5;

/** What the player is asking for. Each number is from -1 to 1. */
export interface Intent {
  readonly ahead: number;
  readonly right: number;
  readonly turnRight: number;
  readonly lookUp: number;
  readonly isRunning: boolean;
}

export const AT_REST: Intent = { ahead: 0, right: 0, turnRight: 0, lookUp: 0, isRunning: false };

export interface Stance extends Spawn {
  readonly pitch: number;
}

export interface Walker {
  stance(): Stance;
  eye(): Vector3;
  look(right: number, up: number): void;
  /** Walks from corner to corner, until the player takes a step. Unless they look round, it faces the way. */
  follow(route: readonly Vector3[]): void;
  /** The end of the route that it is following. */
  destination(): Vector3 | undefined;
  /** False once it has come to rest. */
  advance(seconds: number, intent: Intent): boolean;
}

const easing = (seconds: number, ease: number): number => 1 - Math.exp(-seconds / ease);
const shortTurn = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

export function createWalker(ground: Ground, start: Stance): Walker {
  let { feet, yaw, pitch } = start;
  let velocity = Vector3.Zero();
  let turning = 0;
  let height = feet.y;
  let route: Vector3[] = [];
  let facesRoute = false;
  let pace = 0;
  let progress = { nearest: Number.POSITIVE_INFINITY, since: 0 };

  function turn(right: number, up: number): void {
    yaw -= right;
    pitch = Clamp(pitch + up, -STEEPEST, STEEPEST);
  }

  function led(corner: Vector3, seconds: number): Vector3 {
    const left = levelDistance(feet, corner);
    const isNearer = left < progress.nearest - AT_A_CORNER;
    progress = isNearer ? { nearest: left, since: 0 } : { ...progress, since: progress.since + seconds };
    if (left < AT_A_CORNER) follow(route.slice(1));
    else if (progress.since > PATIENCE) follow([]);
    // Straight at a table, the walker would not slide round it.
    const heading = yawTowards(feet, corner) + Clamp((progress.since - 0.15) * 4);
    if (facesRoute && left > 0.6) yaw += shortTurn(heading - yaw) * easing(seconds, EASE.led);
    const wanted = route.length > 1 ? SPEED.led : Math.min(SPEED.led, 0.4 + left * 4);
    // Only its speed is eased: a walker who swung wide of a corner might miss a stair.
    pace = Lerp(pace, wanted, easing(seconds, EASE.speed));
    return directionOf(heading).scale(Math.min(pace, left / seconds));
  }

  function follow(corners: readonly Vector3[]): void {
    route = [...corners];
    progress = { nearest: Number.POSITIVE_INFINITY, since: 0 };
  }

  function asked({ ahead, right, isRunning }: Intent): Vector3 {
    const wanted = directionOf(yaw)
      .scale(ahead)
      .add(directionOf(yaw - Math.PI / 2).scale(right));
    return wanted.scale((isRunning ? SPEED.run : SPEED.walk) / Math.max(1, wanted.length()));
  }

  function step(seconds: number, intent: Intent): void {
    if (intent.ahead || intent.right) route = [];
    if (intent.turnRight) facesRoute = false;
    turning += (intent.turnRight - turning) * easing(seconds, EASE.turn);
    if (!intent.turnRight && Math.abs(turning) < 0.01) turning = 0;
    turn(turning * TURNING.yaw * seconds, intent.lookUp * TURNING.pitch * seconds);

    const wanted = asked(intent);
    velocity = route[0] ? led(route[0], seconds) : Vector3.Lerp(velocity, wanted, easing(seconds, EASE.speed));
    if (!route[0] && wanted.length() === 0 && velocity.length() < SPEED.least) velocity = Vector3.Zero();
    else feet = ground.step(feet, level(velocity).scale(seconds));

    const lag = Clamp((height - feet.y) * (1 - easing(seconds, EASE.eye)), -MOST_LAG, MOST_LAG);
    height = feet.y + (Math.abs(lag) < 0.001 ? 0 : lag);
  }

  return {
    stance: () => ({ feet, yaw, pitch }),
    eye: () => new Vector3(feet.x, height + EYE_HEIGHT, feet.z),
    destination: () => route.at(-1),
    look(right, up): void {
      facesRoute = false;
      turn(right, up);
    },
    follow(corners): void {
      follow(corners);
      [facesRoute, pace] = [true, velocity.length()];
    },
    advance(seconds, intent): boolean {
      const span = Math.min(seconds, LONGEST_GAP);
      const steps = Math.ceil(span / LONGEST_STEP);
      for (let taken = 0; taken < steps; taken++) step(span / steps, intent);
      return route.length > 0 || velocity.length() > 0 || turning !== 0 || height !== feet.y;
    },
  };
}

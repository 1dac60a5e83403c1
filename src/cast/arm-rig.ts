import { type AssetContainer, Matrix, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../play/lists.ts';
import { boneOf, resize, turn } from './bones.ts';
import type { Hand } from './direction.ts';
import { PALM } from './manner.ts';
import { clamp, ramp } from './pose.ts';

/** How much longer an arm grows before the hand stops short. */
const MOST_STRETCH = 1.3;
/** An arm never locks straight, or its elbow would snap. */
const STRAIGHTEST = 0.985;
const OVER_FELT = 0.008;

/** A hand in table space. `at` is the middle of the palm. */
export interface HandState {
  readonly at: Vector3;
  readonly rotation: Quaternion;
  readonly curl: readonly number[];
}

export interface ArmRig {
  readonly rest: HandState;
  /** How far a point lies beyond easy reach. */
  shortfall(chest: Matrix, point: Vector3): number;
  /** Bends the arm to a hand. Returns the hand as it ends up, which may be short of the one asked for. */
  reach(chest: Matrix, wanted: HandState, shrug: number): HandState;
}

const between = (from: Vector3, to: Vector3): Quaternion =>
  Quaternion.FromUnitVectorsToRef(from.normalizeToNew(), to.normalizeToNew(), new Quaternion());

/** The part of `vector` that is square to a direction, at unit length. */
const across = (vector: Vector3, direction: Vector3): Vector3 =>
  vector.subtract(direction.scale(vector.dot(direction))).normalize();

/** How far an elbow there would have to rise to clear the rail. */
const depthInTable = ({ x, y, z }: Vector3): number => Math.max(0, 0.13 - y) * ramp(1.38, 1.22, Math.hypot(x, z));

const palmOffset = (rotation: Quaternion): Vector3 => new Vector3(0, 0, PALM).applyRotationQuaternionInPlace(rotation);

export function createArmRig(model: AssetContainer, hand: Hand, chestAtRest: Matrix): ArmRig {
  const bone = (name: string): ReturnType<typeof boneOf> => boneOf(model, hand + name);
  const [arm, forearm, wrist, thumb, shadow] = [
    bone('Arm'),
    bone('Forearm'),
    bone('Hand'),
    bone('Thumb'),
    bone('Shadow'),
  ];
  const cuff = bone('Cuff');
  const fingers = ['Index', 'Middle', 'Ring'].map((name) => ({ base: bone(name), tip: bone(`${name}Tip`) }));
  const side = hand === 'right' ? 1 : -1;
  const [upper, lower] = [forearm.restAt.length(), wrist.restAt.length()];
  const spanAtRest = forearm.restAt.add(wrist.restAt);
  const elbowWay = across(forearm.restAt, spanAtRest.normalizeToNew());

  function closeFingers(curl: readonly number[]): void {
    turn(thumb, at(curl, 0) * 0.55, side * at(curl, 0) * 0.65, 0);
    for (const [index, { base, tip }] of fingers.entries()) {
      const closed = at(curl, index + 1);
      turn(base, closed * 1.3, 0, 0);
      turn(tip, Math.max(-0.25, closed) * 1.5, 0, 0);
    }
  }

  function castShadow({ x, y, z }: Vector3): void {
    shadow.node.position.set(x, OVER_FELT, z + 0.03);
    resize(shadow, ramp(0.3, 0.08, y) * ramp(1.15, 0.98, Math.hypot(x, z)));
  }

  return {
    rest: {
      at: Vector3.TransformCoordinates(arm.restAt.add(spanAtRest), chestAtRest).add(palmOffset(wrist.restRotation)),
      rotation: wrist.restRotation,
      curl: [0, 0, 0, 0],
    },

    shortfall: (chest, point) =>
      Math.max(0, Vector3.Distance(Vector3.TransformCoordinates(arm.restAt, chest), point) - upper - lower - PALM / 2),

    // Two-bone inverse kinematics, in the chest's space.
    reach(chest, wanted, shrug): HandState {
      const shoulder = arm.node.position.copyFrom(arm.restAt).addInPlaceFromFloats(0, shrug, 0);
      const offset = palmOffset(wanted.rotation);
      const intoChest = Matrix.Invert(chest);
      const span = Vector3.TransformCoordinates(wanted.at.subtract(offset), intoChest).subtract(shoulder);
      const stretch = clamp(span.length() / (upper + lower) / STRAIGHTEST, 1, MOST_STRETCH);
      const [a, b] = [upper * stretch, lower * stretch];
      const distance = clamp(span.length(), Math.abs(a - b) + 0.05, (a + b) * STRAIGHTEST);
      // The elbow drops under a hand that is raised in front, and swings out beside one that goes behind the head.
      const drop = Math.max(0, span.y - spanAtRest.y) * 3 * ramp(0.05, 0.25, span.z);
      const way = span.normalize();
      const along = (a * a - b * b + distance * distance) / (2 * distance);
      const sideways = Math.sqrt(Math.max(0, a * a - along ** 2));
      const elbowTowards = (bend: Vector3): Vector3 => way.scale(along).add(across(bend, way).scale(sideways));
      const bend = elbowWay.add(new Vector3(0, -drop, 0)).normalize();
      const sunk = depthInTable(Vector3.TransformCoordinates(elbowTowards(bend).add(shoulder), chest));
      const elbow = elbowTowards(bend.add(Vector3.TransformNormal(new Vector3(0, sunk * 4.5, 0), intoChest)));
      const end = way.scale(distance);

      arm.rotation.copyFrom(between(forearm.restAt, elbow));
      const intoArm = arm.rotation.conjugate();
      forearm.rotation.copyFrom(between(wrist.restAt, end.subtract(elbow).applyRotationQuaternionInPlace(intoArm)));
      forearm.restAt.scaleToRef(stretch, forearm.node.position);
      wrist.restAt.scaleToRef(stretch, wrist.node.position);
      cuff.node.position.copyFrom(wrist.node.position);
      const chestRotation = new Quaternion();
      chest.decompose(undefined, chestRotation);
      const intoForearm = chestRotation.multiply(arm.rotation).multiply(forearm.rotation).conjugate();
      intoForearm.multiplyToRef(wanted.rotation, wrist.rotation);
      closeFingers(wanted.curl);

      const palm = Vector3.TransformCoordinates(end.add(shoulder), chest).add(offset);
      castShadow(palm);
      return { ...wanted, at: palm };
    },
  };
}

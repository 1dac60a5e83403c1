import { type AssetContainer, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../play/lists.ts';
import { findNode } from '../stage/gltf.ts';
import { createArmRig, type HandState } from './arm-rig.ts';
import { type Bone, boneOf, matrixOf, move, pointIn, resize, turn } from './bones.ts';
import type { Hand } from './direction.ts';
import { createFaceRig } from './face-rig.ts';
import type { Manner, Motion } from './manner.ts';
import { type Channels, type HandPose, type Layer, ramp, sum } from './pose.ts';

export const HANDS: readonly Hand[] = ['left', 'right'];
export const SIDES: Readonly<Record<Hand, number>> = { left: -1, right: 1 };
/** The palm's height when the hand lies on the felt. */
const LOWEST_PALM = 0.045;
const LOWEST_COLLAR = 0.24;

/** Has the last word on a hand, given where the layers put it. */
type Steer = (hand: Hand, layered: HandState) => HandState;

export interface Rig {
  readonly manner: Manner;
  /** Whether its left hand holds something. */
  readonly isHolding: boolean;
  /** Sets every bone. Returns where the hands and the face are. */
  pose(layers: readonly Layer[], steer: Steer, seconds: number): Record<Hand, HandState> & { face: Vector3 };
}

const MOTIONS: Readonly<Record<Motion, (bone: Bone, seconds: number, channels: Channels) => void>> = {
  spin: (bone, seconds) => turn(bone, 0, 0, seconds * 0.45),
  wag: (bone, seconds, { tilt, roll, stir }) =>
    turn(bone, 0, 0, 0.1 * stir * Math.sin(seconds * 2.1) + 0.5 * (tilt + roll)),
  drip(bone, seconds): void {
    const fall = (seconds * 0.6) % 1;
    move(bone, 0, -0.35 * fall ** 4);
    resize(bone, Math.min(1, 0.4 + fall * 2));
  },
  roused: (bone, seconds, { roused, stir }) => resize(bone, roused * stir * (1 + 0.025 * Math.sin(seconds * 5))),
  shed: (bone, _seconds, { roused }) => resize(bone, 1 - roused),
  held: (bone, _seconds, { stowed }) => resize(bone, 1 - stowed),
};

export function mixHands(from: HandState, to: HandState, travel: number, shape = travel): HandState {
  return {
    at: Vector3.Lerp(from.at, to.at, travel),
    rotation: Quaternion.Slerp(from.rotation, to.rotation, shape),
    curl: from.curl.map((closed, finger) => closed + (at(to.curl, finger) - closed) * shape),
  };
}

export const rotationOf = ([pitch, yaw, roll]: HandPose['turn'], hand: Hand): Quaternion =>
  Quaternion.FromEulerAngles(pitch, yaw * SIDES[hand], roll * SIDES[hand]);

/** A second head shows the opposite of what the first feels. */
function contrary(channels: Channels): Channels {
  const { smile, frown, tilt, smirk } = channels;
  return { ...channels, smile: -smile, frown: -frown, tilt: -tilt * 0.5, smirk: -smirk };
}

export function createRig(model: AssetContainer): Rig {
  const manner: Manner = at(model.rootNodes, 0).metadata;
  const [hips, chest, head] = [boneOf(model, 'hips'), boneOf(model, 'chest'), boneOf(model, 'head')];
  const heads = ['', '2']
    .filter((suffix) => findNode(model, `head${suffix}`))
    .map((suffix) => ({ bone: boneOf(model, `head${suffix}`), express: createFaceRig(model, suffix) }));
  const armOf = (hand: Hand): ReturnType<typeof createArmRig> => createArmRig(model, hand, matrixOf(hips, chest));
  const arms = { left: armOf('left'), right: armOf('right') };
  const [chip, cards, ripple] = ['chip', 'cards', 'ripple'].map((name) => findNode(model, name) && boneOf(model, name));
  const looseParts = Object.entries(MOTIONS).flatMap(([motion, animate]) =>
    model.transformNodes
      .filter(({ name }) => name.startsWith(motion))
      .map(({ name }) => ({ bone: boneOf(model, name), animate })),
  );

  function poseBody(channels: Channels): void {
    const { lean, roll, twist, rise, slide, shrug, swell } = channels;
    move(hips, 0, rise, slide);
    turn(hips, lean * 0.75, twist * 0.4, roll * 0.6);
    resize(hips, 1 + swell);
    turn(chest, lean * 0.25, twist * 0.6, roll * 0.4);
    // The table holds up a short character who leans on it.
    const sunk = Math.max(0, LOWEST_COLLAR - matrixOf(hips, chest).getTranslation().y);
    hips.node.position.y += sunk * ramp(0.2, 0.45, lean);
    for (const [index, { bone, express }] of heads.entries()) {
      const own = index === 0 ? channels : contrary(channels);
      move(bone, 0, -shrug * 0.35);
      turn(bone, own.bow, own.turn, own.tilt);
      express(own);
    }
  }

  function originOf(from: HandPose['from'], hand: Hand): Vector3 {
    if (from === 'table') return Vector3.Zero();
    if (from === 'rest') return arms[hand].rest.at.clone();
    const [x, y, z] = manner.landmarks[from];
    return from === 'chin'
      ? pointIn(matrixOf(hips, chest, head), [x, y, z])
      : pointIn(matrixOf(hips, chest), [x * SIDES[hand], y, z]);
  }

  function layered(layers: readonly Layer[], hand: Hand): HandState {
    return layers.reduce((state, [{ [hand]: pose }, weight]) => {
      if (!pose || weight <= 0) return state;
      const point = originOf(pose.from, hand).addInPlaceFromFloats(pose.at[0] * SIDES[hand], pose.at[1], pose.at[2]);
      return mixHands(state, { at: point, rotation: rotationOf(pose.turn, hand), curl: pose.curl }, weight);
    }, arms[hand].rest);
  }

  /** The body follows a hand that is sent far over the table, and the face stays up. */
  function stretchingLayer(hand: Hand, point: Vector3): Layer {
    const far = Math.min(0.45, arms[hand].shortfall(matrixOf(hips, chest), point)) * Number(point.z > -1);
    const side = SIDES[hand];
    return [{ lean: 0.75, slide: 0.2, rise: 0.2, twist: -0.6 * side, bow: -0.62, turn: 0.5 * side }, far];
  }

  return {
    manner,
    isHolding: looseParts.some(({ animate }) => animate === MOTIONS.held),
    pose(layers, steer, seconds) {
      const handOf = (hand: Hand): HandState => steer(hand, layered(layers, hand));
      poseBody(sum(layers));
      const stretches = HANDS.map((hand) => stretchingLayer(hand, handOf(hand).at));
      const [most, total] = [
        Math.max(...stretches.map(([, far]) => far)),
        stretches.reduce((all, [, far]) => all + far, 0),
      ];
      // Two hands that reach need no more lean than one.
      const channels = sum([
        ...layers,
        ...stretches.map(([pose, far]): Layer => [pose, total && (far * most) / total]),
      ]);
      poseBody(channels);
      channels.stowed = ramp(
        0.04,
        0.16,
        Vector3.Distance(handOf('left').at, layered([[manner.posture, 1]], 'left').at),
      );

      for (const [index, { bone, animate }] of looseParts.entries())
        animate(bone, seconds && seconds + index * 0.7, channels);
      if (cards) resize(cards, channels.cards);
      if (ripple) resize(ripple, channels.ripple);
      if (chip) {
        // Past 1, it is tossed.
        const toss = Math.max(0, channels.chip - 1);
        resize(chip, Math.min(1, channels.chip));
        move(chip, 0, -0.22 * toss);
        turn(chip, toss * 2.2, 0, 0);
      }

      function reach(hand: Hand): HandState {
        const wanted = handOf(hand);
        const point = Vector3.Maximize(wanted.at, new Vector3(-Infinity, LOWEST_PALM, -Infinity));
        return arms[hand].reach(matrixOf(hips, chest), { ...wanted, at: point }, channels.shrug);
      }
      const [chinX, chinY, chinZ] = manner.landmarks.chin;
      return {
        left: reach('left'),
        right: reach('right'),
        face: pointIn(matrixOf(hips, chest, head), [chinX, chinY + 0.2, chinZ]),
      };
    },
  };
}

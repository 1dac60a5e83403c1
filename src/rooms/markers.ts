// The nodes and custom properties that a designer marks a room with.
import { type AssetContainer, type Camera, type Matrix, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { findNode, plainName } from '../stage/gltf.ts';
import type { Room } from '../stage/room.ts';
import type { Findings, TourStop } from './loaded-room.ts';
import { CLOSEST, eyeOf, orbitOf, USUAL_FOV } from './viewpoints.ts';

const PLAYER_CAMERA = 'PlayerCamera';
const TOUR_STOP = /^tourstop[ _-]?\d*$/;
const LONGEST_TEXT = 200;
/** Straight up or down, a camera has no way to tell which side of its picture is the top. */
const STEEPEST = 1.55;
const TABLE_MIDDLE = new Vector3(0, 0, -0.4);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Blender's custom properties of an object. */
export function extrasOf(owner: TransformNode | Camera | undefined): unknown {
  return owner?.metadata?.gltf?.extras;
}

/** The first of these sets of custom properties to have this one, in any letter case. */
export function property(name: string, ...sets: readonly unknown[]): unknown {
  const entries = sets.flatMap((extras) => Object.entries(extras ?? {}));
  return entries.find(([key]) => key.trim().toLowerCase() === name)?.[1];
}

export function textProperty(name: string, ...sets: readonly unknown[]): string | undefined {
  const value = property(name, ...sets);
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).trim().slice(0, LONGEST_TEXT) || undefined;
}

function placeOf(node: TransformNode, toTable: Matrix): Vector3 {
  return Vector3.TransformCoordinates(node.computeWorldMatrix(true).getTranslation(), toTable);
}

function upright(eye: Vector3, target: Vector3): Vector3 {
  const orbit = orbitOf({ eye, target });
  return Math.abs(orbit.pitch) > STEEPEST ? eyeOf({ ...orbit, pitch: Math.sign(orbit.pitch) * STEEPEST }) : eye;
}

export function findSeat(container: AssetContainer, toTable: Matrix, { found, assumed }: Findings): Room['seat'] {
  const node = findNode(container, PLAYER_CAMERA);
  const eye = node && placeOf(node, toTable);
  if (!eye || eye.length() < 1) {
    assumed.push(`${eye ? `${PLAYER_CAMERA} is on the table` : `No ${PLAYER_CAMERA}`}: the player has the usual seat.`);
    return undefined;
  }
  found.push(`"${node.name}" is the player's eye.`);
  return { eye: upright(eye, Vector3.Zero()), near: CLOSEST };
}

function stopAt(node: TransformNode, { cameras }: AssetContainer, toTable: Matrix): TourStop {
  // Older exporters hang the camera from a child of the named node.
  const camera = cameras.find(({ parent }) => parent === node || parent?.parent === node);
  const eye = placeOf(node, toTable);
  const caption = textProperty('caption', extrasOf(node), extrasOf(camera));
  if (!camera?.parent) return { eye: upright(eye, TABLE_MIDDLE), target: TABLE_MIDDLE, fov: USUAL_FOV, caption };
  const ahead = Vector3.TransformNormal(Vector3.Backward(), camera.parent.computeWorldMatrix(true).multiply(toTable));
  const target = eye.add(ahead.normalize().scale(Math.max(1, eye.length())));
  return { eye: upright(eye, target), target, fov: camera.fov, caption };
}

export function findStops(container: AssetContainer, toTable: Matrix, { found, assumed }: Findings): TourStop[] {
  const nodes = [...container.transformNodes, ...container.meshes];
  const named = nodes.filter(({ name }) => TOUR_STOP.test(plainName(name)));
  const seat = findNode(container, PLAYER_CAMERA);
  const cameras = nodes.filter(
    (node) => node !== seat && node.parent !== seat && container.cameras.some(({ parent }) => parent === node),
  );
  const stops = (named.length ? named : cameras)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true, sensitivity: 'base' }))
    .map((node) => stopAt(node, container, toTable));
  if (named.length)
    found.push(
      `${counted(stops.length, 'tour stop')}, ${stops.filter(({ caption }) => caption).length} with a caption.`,
    );
  else
    assumed.push(
      `No TourStop: the tour ${stops.length ? `visits the file's ${counted(stops.length, 'camera')}` : 'circles the table'}.`,
    );
  if (stops.length) return stops;
  return [0.8, -0.8].map((yaw) => ({
    eye: eyeOf({ target: TABLE_MIDDLE, yaw, pitch: 0.35, distance: 3.6 }),
    target: TABLE_MIDDLE,
    fov: 0.95,
  }));
}

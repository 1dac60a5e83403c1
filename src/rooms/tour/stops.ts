import { type AssetContainer, type Matrix, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { findNode, plainName } from '../../stage/gltf.ts';
import type { Findings, TourStop } from '../loaded-room.ts';
import { counted, extrasOf, textProperty } from '../markers.ts';
import { eyeOf, USUAL_FOV, upright } from '../viewpoints.ts';

const PLAYER_CAMERA = 'PlayerCamera';
const TOUR_STOP = /^tourstop[ _-]?\d*$/;
const TABLE_MIDDLE = new Vector3(0, 0, -0.4);

function placeOf(node: TransformNode, toTable: Matrix): Vector3 {
  return Vector3.TransformCoordinates(node.computeWorldMatrix(true).getTranslation(), toTable);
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

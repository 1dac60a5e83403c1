// The stops that a designer gave: in the settings, with markers, or by leaving cameras in the file.
import { type AssetContainer, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { findNode, plainName } from '../../stage/gltf.ts';
import { type Frame, type TablePlace, tableToWorld, toWorld } from '../frame.ts';
import type { Findings, TourStop } from '../loaded-room.ts';
import { counted, extrasOf, textProperty } from '../markers.ts';
import type { Layout } from '../model.ts';
import type { RoomSettings, ViewSettings } from '../settings.ts';
import { USUAL_FOV, upright } from '../viewpoints.ts';

const PLAYER_CAMERA = 'PlayerCamera';
const TOUR_STOP = /^tourstop[ _-]?\d*$/;
/** In table space. */
const TABLE_MIDDLE = new Vector3(0, 0, -0.4);

/** It is in the world. */
export interface GivenStop extends TourStop {
  /** As the report calls it. */
  readonly name: string;
}

export interface GivenStops {
  readonly stops: readonly GivenStop[];
  /** False for cameras that merely are in the file, and may have been forgotten there. */
  readonly areMeant: boolean;
}

function stopInSettings(
  { eye, target, fov = USUAL_FOV, caption }: ViewSettings,
  index: number,
  frame: Frame,
): GivenStop {
  const [from, to] = [toWorld(frame, eye), toWorld(frame, target)];
  // A camera that looks at itself has no picture.
  if (from.equalsWithEpsilon(to, 1e-4)) to.z -= 1;
  return { name: `Tour stop ${index + 1}`, eye: upright(from, to), target: to, fov, caption };
}

function stopAt(node: TransformNode, { cameras }: AssetContainer, table: TablePlace): GivenStop {
  // Older exporters hang the camera from a child of the named node.
  const camera = cameras.find(({ parent }) => parent === node || parent?.parent === node);
  const eye = node.computeWorldMatrix(true).getTranslation();
  const ahead = camera?.parent && Vector3.TransformNormal(Vector3.Backward(), camera.parent.computeWorldMatrix(true));
  const target = ahead
    ? eye.add(ahead.normalize().scale(Math.max(table.radius, Vector3.Distance(eye, table.at))))
    : Vector3.TransformCoordinates(TABLE_MIDDLE, tableToWorld(table));
  return {
    name: `"${node.name}"`,
    eye: upright(eye, target),
    target,
    fov: camera?.fov ?? USUAL_FOV,
    caption: textProperty('caption', extrasOf(node), extrasOf(camera)),
  };
}

export function givenStops(
  container: AssetContainer,
  { frame, tables: [table] }: Layout,
  { tour = [] }: RoomSettings,
  { found, assumed }: Findings,
): GivenStops {
  const nodes = [...container.transformNodes, ...container.meshes].sort((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true, sensitivity: 'base' }),
  );
  const meant = tour.length
    ? tour.map((view, index) => stopInSettings(view, index, frame))
    : nodes.filter(({ name }) => TOUR_STOP.test(plainName(name))).map((node) => stopAt(node, container, table));
  if (meant.length) {
    const captions = meant.filter(({ caption }) => caption).length;
    found.push(`${counted(meant.length, 'tour stop')}, ${captions} with a caption.`);
    return { stops: meant, areMeant: true };
  }
  const seat = findNode(container, PLAYER_CAMERA);
  const holders = new Set(container.cameras.map(({ parent }) => parent));
  const cameras = nodes.filter((node) => holders.has(node) && node !== seat && node.parent !== seat);
  const views = cameras.length ? `the file's ${counted(cameras.length, 'camera')}` : 'the most telling views';
  assumed.push(`No TourStop: the tour visits ${views}.`);
  return { stops: cameras.map((node) => stopAt(node, container, table)), areMeant: false };
}

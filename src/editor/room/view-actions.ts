// Moves the editor's camera to a place, and takes places from it.
import { Vector3 } from '@babylonjs/core/pure.js';
import { FileProblem } from '../../play/file-problem.ts';
import type { TablePlace } from '../../rooms/frame.ts';
import { type Frame, tableToWorld, tidy, toModel, toWorld } from '../../rooms/frame.ts';
import { seesTable } from '../../rooms/placement/fit.ts';
import { fromTable, LOW_EYE } from '../../rooms/placement/seat.ts';
import type { SpawnSettings, ViewSettings } from '../../rooms/settings.ts';
import { USUAL_FOV, type Viewpoint } from '../../rooms/viewpoints.ts';
import { directionOf, eyeOver } from '../../rooms/walk/ground.ts';
import { spawnUnder } from '../../rooms/walk/spawn.ts';
import { EYE } from '../../stage/camera.ts';
import { seatOf, withSeat, withSettings } from './changes.ts';
import type { RoomEditor } from './editor.ts';
import { underCeiling } from './scene/floors.ts';
import { allTables, currentTable } from './table-actions.ts';

/** In table space, from the best to the most cramped. */
const TABLE_VIEWS = [
  [2.6, 3.6, 6],
  [-2.6, 3.6, 6],
  [1.8, 2, 4.2],
  [-1.8, 2, 4.2],
  [1.2, 6, 3],
  [4.4, 2, 0.8],
  [-4.4, 2, 0.8],
  [0.6, 1.7, 2.8],
] as const;

export const stopsOf = ({ session }: RoomEditor): readonly ViewSettings[] =>
  session.history.present().settings.tour ?? session.chosen()?.tour ?? [];

export const spawnOf = ({ session }: RoomEditor): SpawnSettings | undefined =>
  session.history.present().settings.spawn ?? session.chosen()?.spawn;

function go(editor: RoomEditor, move: () => void): void {
  editor.setView('edit');
  move();
  editor.setState({ beforeTopDown: undefined });
}

/** It is taken to be, until the model has been measured. */
function isInView(editor: RoomEditor, table: TablePlace, eye: Vector3): boolean {
  const survey = editor.survey();
  // A little above the felt, since the model's own table has a rim.
  return !survey || seesTable(survey, { ...table, at: table.at.add(new Vector3(0, 0.2 * table.radius, 0)) }, eye);
}

/** From the first side that has no wall in the way. */
export function goToTable(editor: RoomEditor): void {
  const table = currentTable(editor);
  const toWorld = table ? tableToWorld(table) : editor.stage.table.computeWorldMatrix(true);
  const target = toWorld.getTranslation();
  const eyes = TABLE_VIEWS.map((eye) => Vector3.TransformCoordinates(Vector3.FromArray(eye), toWorld));
  const isClear = (eye: Vector3): boolean => !!table && isInView(editor, table, eye);
  const eye = (table && (eyes.find(isClear) ?? eyes.at(-1))) ?? Vector3.TransformCoordinates(EYE.scale(1.1), toWorld);
  editor.camera.show({ eye, target });
  editor.setState({ beforeTopDown: undefined });
}

export function goToWhole(editor: RoomEditor): void {
  const survey = editor.survey();
  if (survey) go(editor, () => editor.camera.frame(survey.core));
}

export function toggleTopDown(editor: RoomEditor): void {
  const { camera, state } = editor;
  const [survey, table, before] = [editor.survey(), currentTable(editor), state.beforeTopDown];
  if (before) go(editor, () => camera.show(before));
  if (before || !survey || !table) return;
  const beforeTopDown = camera.viewpoint();
  camera.lookDown(survey.core, underCeiling(survey, table));
  editor.setState({ beforeTopDown });
}

export function goToStop(editor: RoomEditor, frame: Frame, { eye, target, fov = USUAL_FOV }: ViewSettings): void {
  go(editor, () => editor.camera.show({ eye: toWorld(frame, eye), target: toWorld(frame, target), fov }));
}

export function goToSpawn(editor: RoomEditor, frame: Frame, { position, yaw }: SpawnSettings): void {
  const eye = eyeOver(toWorld(frame, position));
  go(editor, () => editor.camera.show({ eye, target: eye.add(directionOf(yaw).scale(3)) }));
}

export function goToSeat(editor: RoomEditor): void {
  const [layout, [table]] = [editor.session.arrangement()?.layout, allTables(editor)];
  if (!layout || !table) return;
  const eye = seatOf(editor.session.history.present(), layout) ?? fromTable(table, table.ownTable ? EYE : LOW_EYE);
  go(editor, () => editor.camera.show({ eye, target: table.at }));
}

/** What the screen shows, in a preview too. */
function viewOnShow({ view, camera, stage }: RoomEditor): Viewpoint {
  const active = stage.scene.activeCamera;
  if (view() === 'edit' || !active) return camera.viewpoint();
  const { width, height } = stage.viewport();
  const [eye, ahead] = [active.position.clone(), active.getDirection(Vector3.Backward())];
  const halfHeight = 1 / (active.getProjectionMatrix().m[5] ?? 1);
  return { eye, target: eye.add(ahead.scale(3)), fov: 2 * Math.atan(halfHeight * Math.min(1, width / height)) };
}

export function takeSeat(editor: RoomEditor): void {
  const [layout, [table], { eye }] = [editor.session.arrangement()?.layout, allTables(editor), viewOnShow(editor)];
  if (!layout || !table) return;
  if (eye.y <= table.at.y)
    throw new FileProblem('The felt cannot be seen from below it. Take the seat from higher up.');
  if (Vector3.Distance(eye, table.at) < table.radius)
    throw new FileProblem('The seat would be on the table. Move back.');
  editor.session.change((design) => withSeat(design, layout, eye));
  const doubt = isInView(editor, table, eye) ? '' : ' Part of the table is hidden from here.';
  editor.say(`The player sits here, and the table has turned to face the seat.${doubt}`);
}

export async function takeSpawn(editor: RoomEditor): Promise<void> {
  const [layout, view, cut] = [editor.session.arrangement()?.layout, viewOnShow(editor), editor.camera.cut()];
  // From Top Down, the floor is the one under the cut, and not the roof.
  const down = new Vector3(0, editor.view() === 'edit' && cut !== undefined ? cut - view.eye.y - 0.3 : 0, 0);
  const [eye, target] = [view.eye.add(down), view.target.add(down)];
  if (!layout) return;
  const taken = await spawnUnder(layout, eye, target);
  if (!taken) throw new FileProblem('Nobody could stand under the camera. Move it over an open floor.');
  const spawn = { position: toModel(layout.frame, taken.feet), yaw: tidy(taken.yaw) };
  editor.session.change((design) => withSettings(design, { spawn }));
  editor.say('A walk begins on the floor under the camera.');
}

export function stopFromView(editor: RoomEditor, frame: Frame): ViewSettings {
  const { eye, target, fov } = viewOnShow(editor);
  return { eye: toModel(frame, eye), target: toModel(frame, target), fov: tidy(Math.min(3, Math.max(0.05, fov))) };
}

/** The first change to the game's tour makes it the designer's. With no stops left, the game chooses again. */
export function changeTour(
  editor: RoomEditor,
  edit: (stops: readonly ViewSettings[]) => ViewSettings[],
  run?: string,
): void {
  const tour = edit(stopsOf(editor));
  editor.session.change((design) => withSettings(design, { tour: tour.length ? tour : undefined }), run);
}

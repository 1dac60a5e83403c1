import { type Ray, Vector3 } from '@babylonjs/core/pure.js';
import type { TablePlace } from '../../rooms/frame.ts';
import { isPerched } from '../../rooms/placement/fit.ts';
import { tableOnFloor } from '../../rooms/placement/seatings.ts';
import type { Survey } from '../../rooms/survey/survey.ts';
import { tablesOf, withoutTable, withTable } from './changes.ts';
import type { RoomEditor } from './editor.ts';
import { feetOf, floorAlong, floorUnder, isRaised, lyingAt, meetsFelt, standingAt } from './scene/floors.ts';

/** In metres. A felt outside these would be taken as a sign of other units. */
export const RADIUS = { least: 0.15, most: 9 };
/** A tap within this many radii is a correction, which leaves the table turned as it was. */
const NUDGE = 2;

export function allTables({ session }: RoomEditor): TablePlace[] {
  const shown = session.arrangement();
  return shown ? tablesOf(session.history.present(), shown.layout) : [];
}

/** The table in use is the one that is being edited. */
export function currentIndex(editor: RoomEditor): number {
  return Math.min(editor.session.arrangement()?.tableIndex ?? 0, allTables(editor).length - 1);
}

export const currentTable = (editor: RoomEditor): TablePlace | undefined => allTables(editor)[currentIndex(editor)];

export async function selectTable({ session, switcher }: RoomEditor, tableIndex: number): Promise<void> {
  await session.settled();
  if ((session.arrangement()?.tableIndex ?? tableIndex) !== tableIndex) await switcher.rearrange({ tableIndex });
}

export function moveTable(editor: RoomEditor, place: TablePlace, run?: string, index = currentIndex(editor)): void {
  const layout = editor.session.arrangement()?.layout;
  const radius = Math.min(RADIUS.most, Math.max(RADIUS.least, place.radius));
  if (layout) editor.session.change((design) => withTable(design, layout, index, { ...place, radius }), run);
}

export function removeTable(editor: RoomEditor): void {
  const layout = editor.session.arrangement()?.layout;
  if (layout) editor.session.change((design) => withoutTable(design, layout, currentIndex(editor)));
}

function tableAt(survey: Survey, point: Vector3, before: TablePlace, isSized: boolean): TablePlace {
  if (before.ownTable && isRaised(survey, point)) return lyingAt(point, before);
  const isNudge = !before.ownTable && Vector3.Distance(point, feetOf(before)) < NUDGE * before.radius;
  if (isNudge) return standingAt(point, before);
  return { ...tableOnFloor(survey, point, isSized ? before.radius : undefined), ownTable: before.ownTable && false };
}

/** Puts the table in use, or a new one, on the floor that a ray meets. */
export async function putTable(editor: RoomEditor, ray: Ray): Promise<void> {
  const { session, state } = editor;
  await session.settled();
  const [survey, before] = [await session.arrangement()?.layout.survey(), currentTable(editor)];
  if (!survey || !before) return;
  const point = floorAlong(survey, ray);
  const tapped = allTables(editor).findIndex((table) => meetsFelt(ray, table, point));
  // On the model's own table, a tap says where its middle is.
  if (tapped >= 0 && !(tapped === currentIndex(editor) && before.ownTable)) return selectTable(editor, tapped);
  if (!point) return editor.say('The table cannot stand there. Choose a level floor.');
  const index = state.isAdding ? allTables(editor).length : currentIndex(editor);
  // A size that the game chose to fit another place is not kept.
  const isSized = !!session.history.present().settings.table || currentIndex(editor) > 0;
  const place = tableAt(survey, point, before, isSized);
  if (!place.ownTable && isPerched(survey, place))
    return editor.say('That is too narrow for the table. Choose a floor.');
  moveTable(editor, place, undefined, index);
  editor.setState({ isAdding: false });
  await selectTable(editor, index);
}

/** If the game's table was standing on the model's, the felt comes down to it. */
export function setOwnTable(editor: RoomEditor, ownTable: boolean): void {
  const [table, survey] = [currentTable(editor), editor.survey()];
  if (!table) return;
  const top = ownTable && survey && floorUnder(survey, table.at, 2 * table.radius);
  const place = { ...table, ownTable };
  moveTable(editor, top && isRaised(survey, top) ? lyingAt(top, place) : place);
}

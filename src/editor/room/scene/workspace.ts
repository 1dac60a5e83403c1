// The scene as the Room tab has it: its camera, the table's gizmo and the markers.

import { type TablePlace, toWorld } from '../../../rooms/frame.ts';
import { bindGestures } from '../../../rooms/gestures.ts';
import type { Layout } from '../../../rooms/model.ts';
import { directionOf } from '../../../rooms/walk/ground.ts';
import { gameElementOf } from '../../../ui/game-element.ts';
import { seatOf, tablesOf } from '../changes.ts';
import type { RoomEditor } from '../editor.ts';
import { currentTable, moveTable, putTable } from '../table-actions.ts';
import { spawnOf, stopsOf } from '../view-actions.ts';
import { resized, slid } from './floors.ts';
import { bindFlying } from './flying.ts';
import { createTableGizmo, type Handle, putAt } from './gizmo.ts';
import { createMarkers, type Marker } from './markers.tsx';

function markersOf(editor: RoomEditor, layout: Layout, inUse: number): Marker[] {
  const design = editor.session.history.present();
  const [tables, seat, spawn] = [tablesOf(design, layout), seatOf(design, layout), spawnOf(editor)];
  const markers: Marker[] = [
    ...tables.map(({ at }, index): Marker => ({ kind: 'table', label: `Table ${index + 1}`, at })).toSpliced(inUse, 1),
    ...stopsOf(editor).map(({ eye, target }, index): Marker => {
      const [at, towards] = [toWorld(layout.frame, eye), toWorld(layout.frame, target)];
      return { kind: 'stop', label: `${index + 1}`, at, towards };
    }),
  ];
  if (seat) markers.push({ kind: 'seat', label: 'Seat', at: seat, towards: tables[0].at });
  if (spawn) {
    const at = toWorld(layout.frame, spawn.position);
    const towards = at.add(directionOf(spawn.yaw));
    markers.push({ kind: 'spawn', label: 'Spawn', at, towards });
  }
  return markers;
}

/** Takes the camera for the editor. Returns what gives it back, and leaves nothing in the scene. */
export function openWorkspace(editor: RoomEditor): () => void {
  const { stage, switcher, session, camera } = editor;
  const open = new AbortController();
  const { signal } = open;
  const fly = bindFlying(gameElementOf(stage.canvas), camera, signal);
  const drawMarkers = createMarkers(stage.canvas, camera, signal);

  function afterDrag(place: TablePlace, handle: Handle): TablePlace {
    const [from, survey] = [currentTable(editor) ?? place, editor.survey()];
    if (handle === 'size') return resized(from, place.radius);
    return handle === 'slide' && survey ? slid(survey, from, place) : place;
  }

  const gizmo = createTableGizmo(
    stage,
    camera,
    {
      // Arranging the room at each step would be too slow, so only the table moves until it is let go.
      onDrag(place, handle): void {
        for (const node of [switcher.room().room.anchor, stage.table]) putAt(node, afterDrag(place, handle));
      },
      onDrop: (place, handle) => moveTable(editor, afterDrag(place, handle)),
    },
    signal,
  );

  function begin(): void {
    camera.refocus(({ origin, direction }) => editor.survey()?.see(origin, direction)?.distance);
  }

  bindGestures(
    stage.canvas,
    {
      begin,
      turn: (across, down) => gizmo.isHeld() || camera.turn(across, down, editor.state.turnsInPlace),
      slide: (across, down) => gizmo.isHeld() || camera.slide(across, down),
      zoom: (factor) => gizmo.isHeld() || camera.zoom(factor),
      tap: (x, y) => editor.attempt(() => putTable(editor, camera.rayThrough(x, y))),
    },
    signal,
  );
  const beforeFrame = stage.scene.onBeforeRenderObservable.add(() => {
    // Download Site borrows the camera for its poster.
    const shown = switcher.isCameraBorrowed() ? undefined : session.arrangement();
    gizmo.show(shown && !editor.state.isAdding ? currentTable(editor) : undefined);
    drawMarkers(shown ? markersOf(editor, shown.layout, shown.tableIndex) : []);
  });
  const unsubscribe = session.subscribe(stage.requestFrame);
  switcher.controlCamera(() => {
    fly();
    return camera.view();
  });
  // Motion runs on the game's clock, which is held meanwhile, and would stop halfway.
  stage.tweens.finish();

  return () => {
    open.abort();
    editor.setState({ isAdding: false });
    unsubscribe();
    beforeFrame.remove();
    switcher.controlCamera(undefined);
  };
}

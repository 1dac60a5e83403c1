// Joins the Room tab to the app.
import starterUrl from '../../../assets/rooms/starter.glb?url';
import type { EditorTab } from '../../editor/panel.tsx';
import { CameraBar } from '../../editor/room/camera-bar.tsx';
import type { RoomEditor, RoomTabState, RoomView } from '../../editor/room/editor.ts';
import { isEnvironmentFile, openEnvironment } from '../../editor/room/files.ts';
import { createEditorCamera } from '../../editor/room/scene/camera.ts';
import { openWorkspace } from '../../editor/room/scene/workspace.ts';
import { createRoomSession } from '../../editor/room/session.ts';
import { RoomTab } from '../../editor/room/tab.tsx';
import { selectTable } from '../../editor/room/table-actions.ts';
import { goToTable } from '../../editor/room/view-actions.ts';
import { causeOf } from '../../play/file-problem.ts';
import type { Survey } from '../../rooms/survey/survey.ts';
import { download } from '../../stage/gltf.ts';
import { gameElementOf } from '../../ui/game-element.ts';
import { leave } from '../state.ts';
import type { Editor, EditorHost } from './host.ts';
import { createRoomKeeper } from './room-keeper.ts';

export interface JoinedRoomTab extends EditorTab, Pick<Editor, 'take'> {
  restore(isReload: boolean): Promise<void>;
  /** Takes up the room on show. While the editor is open, it does so by itself. */
  follow(): void;
  /** Takes the camera. */
  enter(): void;
  /** Gives the game back, at its first table. */
  leave(): void;
}

/** `beforePublishing` brings whatever else the site will hold up to date. */
export function roomTab(host: EditorHost, beforePublishing: () => Promise<void>): JoinedRoomTab {
  const { system, switcher, news, downloads, refresh } = host;
  const { app, stage } = system;
  const complain = (error: unknown): void => news.complain(causeOf(error));
  const session = createRoomSession(switcher, complain);
  const isOpen = (): boolean => app.getSnapshot().matches({ editor: 'open' });
  let state: RoomTabState = { turnsInPlace: false, isAdding: false };
  let survey: Survey | undefined;
  /** Which model the camera was last aimed at, and how it stood. */
  let aimedAt: string | undefined;

  function view(): RoomView {
    const { camera, demo } = app.getSnapshot().value;
    return camera === 'arranging' ? 'edit' : camera === 'onFoot' ? 'walk' : demo === 'on' ? 'tour' : 'seat';
  }

  function giveBack(): void {
    for (const mode of ['demo', 'walk'] as const) leave(app, mode);
    app.send({ type: 'stopArranging' });
  }

  async function preview(what: RoomView): Promise<void> {
    await session.settled();
    if (what !== 'seat') await selectTable(editor, 0);
    if (what === 'tour') host.startDemo();
    if (what === 'walk') await host.startWalk();
    // Keys would otherwise stay with the button that was pressed.
    gameElementOf(stage.canvas).querySelector('main')?.focus();
  }

  function setView(next: RoomView): void {
    if (next === view()) return;
    giveBack();
    if (next === 'edit') app.send({ type: 'arrange', deps: () => openWorkspace(editor) });
    else preview(next).catch(complain);
  }

  const editor: RoomEditor = {
    ...{ stage, switcher, session, view, setView },
    camera: createEditorCamera(stage),
    get state(): RoomTabState {
      return state;
    },
    setState(changes): void {
      state = { ...state, ...changes };
      stage.requestFrame();
      refresh();
    },
    survey: () => survey,
    say: news.say,
    attempt: (action) =>
      Promise.resolve()
        .then(action)
        .then(() => {}, complain),
    take: host.take,
    openStarter: () => editor.attempt(async () => host.take([new File([await download(starterUrl)], 'starter.glb')])),
    saveStarter: downloads.starter,
    downloadSite(): ReturnType<typeof downloads.site> {
      const button = downloads.site('tour');
      return { ...button, onPress: () => session.settled().then(beforePublishing).then(button.onPress, complain) };
    },
  };
  const keeper = createRoomKeeper(host, editor);

  async function follow(): Promise<void> {
    if (keeper.follow()) aimedAt = undefined;
    const layout = session.arrangement()?.layout;
    const standing = JSON.stringify(layout?.frame ?? switcher.room().name);
    const isNew = standing !== aimedAt;
    if (isNew) {
      survey = undefined;
      goToTable(editor);
    }
    const made = await layout?.survey();
    if (layout !== session.arrangement()?.layout) return;
    [survey, aimedAt] = [made, standing];
    // Only now can it tell which views have a wall in the way.
    if (isNew) goToTable(editor);
    refresh();
  }

  session.subscribe(refresh);
  // What was last said is about the step before.
  session.history.subscribe(() => (session.history.canUndo() || session.history.canRedo()) && news.clear());
  switcher.onChange(() => {
    if (isOpen()) follow().catch(complain);
    else survey = undefined;
  });

  return {
    name: 'Room',
    View: () => <RoomTab editor={editor} />,
    Over: () => <CameraBar editor={editor} />,
    get history() {
      return session.arrangement() && session.history;
    },
    restore: (isReload) => keeper.restore(isReload).catch(complain),
    follow: () => void follow().catch(complain),
    enter: () => setView('edit'),
    leave(): void {
      giveBack();
      void editor.attempt(() => selectTable(editor, 0));
    },
    async take(files): Promise<boolean> {
      await session.settled();
      const [map] = files;
      const isMap = files.length === 1 && !!map && isEnvironmentFile(map) && isOpen() && !!session.arrangement();
      if (isMap) await editor.attempt(() => openEnvironment(editor, map));
      return isMap;
    },
  };
}

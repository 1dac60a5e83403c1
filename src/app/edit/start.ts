import { type EditorTab, mountPanel } from '../../editor/panel.tsx';
import { openFreeCamera } from '../../rooms/free-camera.ts';
import { siteName } from '../../site/site-storage.ts';
import { openDrafts } from '../../storage/drafts.ts';
import { gameElementOf } from '../../ui/game-element.ts';
import { leave } from '../state.ts';
import type { System } from '../system.ts';
import { formTabs } from './form-tabs.ts';
import type { Editor, EditorHost, EditorParts } from './host.ts';

const NOT_KEPT =
  'This browser is not keeping your work, so a reload would lose it. Save it as a file before you leave.';

/** Joins the editor's panel and its tabs to the app. */
export function startEditor(system: System, parts: EditorParts): Editor {
  const { app, stage } = system;
  const { news, switcher } = parts;
  const drafts = openDrafts(siteName(), () => news.complain(NOT_KEPT));
  const host: EditorHost = { ...parts, system, drafts, showTab, refresh: () => refresh() };
  const room: EditorTab = { name: 'Room', View: () => null };
  const tabs = [room, ...formTabs(host)];
  let current = room;

  function showTab(name: string): void {
    current = tabs.find((tab) => tab.name === name) ?? room;
    const ignore = (): void => {};
    const deps = (): (() => void) =>
      openFreeCamera(stage, switcher, { onTilted: ignore, onDone: ignore }, news.complain).close;
    leave(app, 'demo');
    app.send(current === room ? { type: 'arrange', deps } : { type: 'stopArranging' });
    refresh();
  }

  const refresh = mountPanel(gameElementOf(stage.canvas), () => ({
    isOpen: app.getSnapshot().matches({ editor: 'open' }),
    ...{ tabs, current },
    news: news.latest(),
    select: showTab,
    dismissNews: news.clear,
    close: () => app.send({ type: 'closeEditor' }),
  }));
  app.subscribe(refresh);

  return {
    refresh,
    open(): void {
      app.send({ type: 'openEditor' });
      showTab(room.name);
    },
  };
}
